"""Stepping through a series with the coach's verdicts."""
