"""Start-up, the command line, one running copy, and the self-test."""
