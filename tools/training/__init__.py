"""Training the opponents' network. Run it with `python -m tools.training`."""
