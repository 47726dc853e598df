"""What the menus can do with a series, whichever screen shows it."""
