"""Long runs that try to break the game or lose a series. docs/testing.md has the commands."""
