"""What the coach found in one position, in plain numbers. It loads no NumPy, so a stored review shows at once."""

from enum import Enum, auto
from typing import NamedTuple

from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.errors import RuleError

LEAST_MISTAKE = 1.0  # in points. The network's outlook errs a little too, which no sampling shows
AS_GOOD = 0.5  # a move that surely loses less is as good as the best
STANDARD_ERRORS = 2.5
CLEAR = 2.0  # the lead of a puzzle's answer


class Verdict(Enum):
    BEST = auto()
    AS_GOOD = auto()
    UNSURE = auto()  # the sampling cannot tell it from the best
    SLIP = auto()  # surely worse, but by a point at most
    MISTAKE = auto()


class Option(NamedTuple):
    move: Move
    lost: float  # against the best move, in the deal's points less the rivals' mean. Never negative
    error: float  # the standard error of `lost`
    chance: float  # of making the bid
    wins: float  # for a card: the chance that it takes this trick
    points: tuple[float, ...]  # by seat: its expected score in the deal

    @property
    def surely_worse(self) -> bool:
        return self.verdict in (Verdict.SLIP, Verdict.MISTAKE)

    @property
    def verdict(self) -> Verdict:
        """Unless it is the best move."""
        doubt = STANDARD_ERRORS * self.error
        if self.lost + doubt < AS_GOOD:
            return Verdict.AS_GOOD
        if self.lost <= doubt:
            return Verdict.UNSURE
        return Verdict.MISTAKE if self.lost > LEAST_MISTAKE else Verdict.SLIP


class Weighing(NamedTuple):
    options: tuple[Option, ...]  # in the order of `View.legal_moves`
    best: Move
    takes: tuple[float, ...]  # by card of the hand: how often it takes a trick, after the best move
    top_trumps: int  # how many of the hand's trumps outrank every trump that it has not seen
    behind: tuple[float, ...] = ()  # by option: its loss against the expert's own choice, which may be negative

    def of(self, move: Move) -> Option:
        for option in self.options:
            if option.move == move:
                return option
        raise RuleError(f"{move} is not a legal move here")

    def plays_like_the_best(self, move: Move) -> bool:
        """Such cards are weighed as one, and no other move is free of error."""
        return self.of(move).error == 0

    @property
    def lead(self) -> float:
        """Of the best move over the next one that differs from it."""
        return min((one.lost for one in self.options if not self.plays_like_the_best(one.move)), default=0)

    def verdict(self, move: Move) -> Verdict:
        return Verdict.BEST if move == self.best else self.of(move).verdict
