"""The theme, and painting that knows no widget."""
