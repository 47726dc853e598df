"""Tables whose moves are not kept."""
