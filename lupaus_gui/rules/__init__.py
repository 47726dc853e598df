"""The game itself. Immutable values, with no Qt, NumPy or I/O."""
