"""The deck and the portraits, as vectors that are sharp at any scale."""
