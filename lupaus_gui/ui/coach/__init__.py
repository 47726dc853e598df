"""The coach: hints, the review, statistics and the guided game."""
