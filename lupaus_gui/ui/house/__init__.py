"""Choosing house rules, and reading the rules in force."""
