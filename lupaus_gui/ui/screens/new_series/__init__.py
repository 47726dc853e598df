"""Setting the table for a series against computers."""
