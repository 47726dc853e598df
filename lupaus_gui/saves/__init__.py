"""The saved-series format and the folder that holds the saves."""
