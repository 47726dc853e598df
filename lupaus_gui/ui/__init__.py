"""Windows, dialogs and the table."""
