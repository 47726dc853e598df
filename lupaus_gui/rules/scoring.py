"""Scoring, as a few whole numbers. The named ways are choices of them."""

from dataclasses import dataclass
from enum import StrEnum

from lupaus_gui.rules.errors import ImpossibleRules

# Series codes rest on these, so they can never change.
BOUNDS = {"bonus": range(51), "each": range(21), "zero": range(51), "taken": range(11), "off": range(21)}
_USUAL_TRICKS = range(4)


class Scoring(StrEnum):
    LUPAUS = "lupaus"
    EXACT_ONLY = "exact-only"
    PLUMP = "plump"
    PENALTY = "penalty"
    SQUARES = "squares"


@dataclass(frozen=True)
class Points:
    # For a made bid
    bonus: int = 10
    each: int = 1  # for each trick bid
    squared: bool = False  # or for the bid times itself
    zero: int = 10  # in place of the bonus, for a bid of 0
    # For a missed one
    taken: int = 1  # for each trick
    off: int = 0  # lost for each trick over or short

    def of(self, bid: int, tricks: int) -> int:
        if bid != tricks:
            return self.taken * tricks - self.off * abs(bid - tricks)
        return self.bonus + self.each * bid * (bid if self.squared else 1) if bid else self.zero

    @property
    def pointless_bid(self) -> int | None:
        """An everyday bid that it does not pay to make."""
        return next((bid for bid in _USUAL_TRICKS if self.of(bid, bid) <= self.of(bid, bid + 1)), None)

    def check(self) -> None:
        """Raises ImpossibleRules."""
        for name, bounds in BOUNDS.items():
            if getattr(self, name) not in bounds:
                raise ImpossibleRules(f"`{name}` is from 0 to {bounds[-1]}")
        if self.pointless_bid is not None:
            raise ImpossibleRules(f"a made bid of {self.pointless_bid} must score more than a miss")


NAMED_POINTS = {
    Scoring.LUPAUS: Points(),
    Scoring.EXACT_ONLY: Points(taken=0),
    Scoring.PLUMP: Points(zero=5, taken=0),
    Scoring.PENALTY: Points(taken=0, off=1),
    Scoring.SQUARES: Points(squared=True),
}
