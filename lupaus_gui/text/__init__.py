"""The game's phrases, and the table of languages."""
