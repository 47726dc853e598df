"""The player's progress."""
