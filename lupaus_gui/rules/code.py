"""The series code: the table size, the house rules and the seed, short enough to read aloud."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lupaus_gui.rules.digits import read_spelt, spelt
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules, Lead, Order, Scoring, Trump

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
UNCODED_RULES = sorted(vars(LUPAUS).keys() - _CHOICES.keys())  # a test fails until a new rule has its edition


class SeriesCode(NamedTuple):
    rules: HouseRules
    players: int
    seed: int

    def __str__(self) -> str:
        if dropped := [name for name in UNCODED_RULES if vars(self.rules)[name] != vars(LUPAUS)[name]]:
            raise ValueError(f"a series code cannot carry {dropped}")
        chosen = {**vars(self.rules), "players": self.players, "edition": 0}
        number = self.seed
        for name, choices in reversed(_CHOICES.items()):
            number = number * len(choices) + choices.index(chosen[name])
        return spelt(number, 12)

    @staticmethod
    def parse(text: str) -> "SeriesCode":
        """Read a code, whatever its letter case, spaces and dashes. Raises ValueError if it is mistyped."""
        number = read_spelt(text, range(12, 20))
        chosen = {}
        for name, choices in _CHOICES.items():
            number, digit = divmod(number, len(choices))
            chosen[name] = choices[digit]
        players = chosen.pop("players")
        if chosen.pop("edition") or number not in SEEDS:
            raise ValueError("the series code is from a newer version")
        rules = HouseRules(**chosen)
        rules.hand_sizes(players)
        return SeriesCode(rules, players, number)
