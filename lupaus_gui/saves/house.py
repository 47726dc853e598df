"""House rules as a save holds them. A rule added later has a default that plays as before it."""

from dataclasses import asdict
from typing import Any

from lupaus_gui.rules.house import LUPAUS, HouseRules

# Every save states these. Never add to them: the files that exist would lack the new one.
FIRST_RULES = ("order", "largest_hand", "one_card_per_player", "trump", "hook", "lead", "forehead", "scoring")


def written_rules(rules: HouseRules) -> dict[str, Any]:
    """A later rule is left out at its default, so that a series without it is the same in every release."""
    return {name: value for name, value in asdict(rules).items() if name in FIRST_RULES or value != vars(LUPAUS)[name]}
