"""A series being played or kept: turns, pacing, the worker thread and autosave."""
