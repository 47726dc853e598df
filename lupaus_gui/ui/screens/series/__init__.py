"""A series against computers."""
