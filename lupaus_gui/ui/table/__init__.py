"""The card table. A `Moment` is laid out as card poses and pieces, and the scene moves to match."""
