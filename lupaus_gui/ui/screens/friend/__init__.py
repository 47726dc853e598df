"""A friend's finished series, beside the player's own with the same cards."""
