"""The table across evenings with real cards."""
