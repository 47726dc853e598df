"""People play with real cards, and the computer keeps the sheet."""
