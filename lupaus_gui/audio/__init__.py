"""The table's sounds."""
