"""One folder a screen. None imports another, or the shell."""
