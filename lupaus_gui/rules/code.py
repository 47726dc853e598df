"""The series code: the table size, the house rules and the seed, short enough to read aloud."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import permutations
from typing import Any, NamedTuple

from lupaus_gui.rules.digits import read_spelt, spelt
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules, Lead, Order, Trump
from lupaus_gui.rules.scoring import BOUNDS, Points, Scoring

SEEDS = range(2**64)
SHORT_SEED_BITS = 30  # a seed of this size fills a code of twelve characters

# Each choice is one digit of a mixed-radix number. Codes are forever: never reorder or resize these.
_CHOICES: dict[str, Sequence[Any]] = {
    "players": (3, 4, 5, 6, 7),
    "largest_hand": (None, *range(1, 18)),
    "order": (Order.DOWN_UP, Order.UP_DOWN, Order.DOWN, Order.UP),
    "one_card_per_player": (False, True),
    "trump": (Trump.TURNED, Trump.ROTATING, Trump.SPADES, Trump.NONE),
    "hook": (Hook.ON, Hook.OFF, Hook.NOT_ON_ONE_CARD),
    "lead": (Lead.DEALERS_LEFT, Lead.HIGHEST_BIDDER),
    "forehead": (False, True),
    "scoring": (Scoring.LUPAUS, Scoring.EXACT_ONLY, Scoring.PLUMP, Scoring.PENALTY, Scoring.SQUARES),
    "edition": (0, 1, 2, 3),  # room for later releases to add rules
}
# Edition 1 has these digits too, and then those of the table's own points if it has any.
_LATER_CHOICES: dict[str, Sequence[Any]] = {
    "largest_per_player": (False, True),
    "short_pack": (False, True),
    "must_trump": (False, True),
    "rotation": ["".join(order) for trumps in ("HDCS-", "HDCS") for order in permutations(trumps)],
    "hook_from": range(1, 18),
    "own_points": (False, True),
}
_POINTS: dict[str, Sequence[Any]] = {**BOUNDS, "squared": (False, True)}
UNCODED_RULES = sorted(vars(LUPAUS).keys() - _CHOICES.keys() - _LATER_CHOICES.keys())  # a test keeps it empty


def _packed(number: int, digits: dict[str, Sequence[Any]], chosen: dict[str, Any]) -> int:
    for name, choices in reversed(digits.items()):
        number = number * len(choices) + choices.index(chosen[name])
    return number


def _unpacked(number: int, digits: dict[str, Sequence[Any]]) -> tuple[int, dict[str, Any]]:
    """What is left of the number, and the choices."""
    chosen = {}
    for name, choices in digits.items():
        number, digit = divmod(number, len(choices))
        chosen[name] = choices[digit]
    return number, chosen


class SeriesCode(NamedTuple):
    rules: HouseRules
    players: int
    seed: int

    def __str__(self) -> str:
        chosen, number = asdict(self.rules), self.seed
        if dropped := [name for name in UNCODED_RULES if chosen[name] != vars(LUPAUS)[name]]:
            raise ValueError(f"a series code cannot carry {dropped}")
        edition = int(any(chosen[name] != vars(LUPAUS)[name] for name in _LATER_CHOICES))
        if own := chosen["own_points"]:
            number = _packed(number, _POINTS, own)
        if edition:
            number = _packed(number, _LATER_CHOICES, chosen | {"own_points": bool(own)})
        return spelt(_packed(number, _CHOICES, chosen | {"players": self.players, "edition": edition}), 12)

    @staticmethod
    def parse(text: str) -> "SeriesCode":
        """Read a code, whatever its letter case, spaces and dashes. Raises ValueError if it is mistyped."""
        number, chosen = _unpacked(read_spelt(text, range(12, 28)), _CHOICES)
        players, edition = chosen.pop("players"), chosen.pop("edition")
        if edition == 1:
            number, later = _unpacked(number, _LATER_CHOICES)
            if later.pop("own_points"):
                number, points = _unpacked(number, _POINTS)
                later["own_points"] = Points(**points)
            chosen |= later
        if edition > 1 or number not in SEEDS:
            raise ValueError("the series code is from a newer version")
        rules = HouseRules(**chosen)
        rules.hand_sizes(players)
        return SeriesCode(rules, players, number)
