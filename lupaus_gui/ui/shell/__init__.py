"""The window, its menus, and the one place that builds screens."""
