"""Choosing house rules, and reading the rules in force."""

from lupaus_gui.ui.house.dialog import HouseRulesDialog

__all__ = ["HouseRulesDialog"]
