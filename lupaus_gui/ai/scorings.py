"""Points as tables. The network has learnt the named scorings, so a table's own is played as the likest of them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.arrays import Floats
from lupaus_gui.rules.house import MOST_CARDS, HouseRules
from lupaus_gui.rules.scoring import NAMED_POINTS, Points

MOST_BIDS = MOST_CARDS + 1
_BIDS, _TRICKS = np.indices((MOST_BIDS, MOST_BIDS))
_LIKELY = 0.3 ** abs(_BIDS - _TRICKS)  # roughly, by bid and tricks
_LIKELY /= _LIKELY.sum(1, keepdims=True)
_USUAL = 0.5 ** np.arange(MOST_BIDS)  # and by bid


def _table(points: Points) -> Floats:
    return np.array(np.vectorize(points.of)(_BIDS, _TRICKS), np.float32)


SCORES = np.array([_table(points) for points in NAMED_POINTS.values()])
"""By named scoring, bid and tricks."""
OWN = len(SCORES)  # the row of a table's own scoring


class Scores(NamedTuple):
    tables: Floats  # SCORES, and the table's own if it has one
    row: int
    stand_in: int  # the named scoring under which a hand is played most alike
    stake: float  # what one of that scoring's points is worth in this one


def scores_of(rules: HouseRules) -> Scores:
    return _scores(rules.formula)


@cache
def _scores(points: Points) -> Scores:
    named = list(NAMED_POINTS.values())
    if points in named:
        return Scores(SCORES, named.index(points), named.index(points), 1)
    own = _table(points)
    shared, spread = _together(SCORES, own) @ _USUAL, _together(SCORES, SCORES) @ _USUAL
    alike = np.array([_overtricks(one) == _overtricks(points) for one in named])
    likest = int(np.where(alike, shared / spread**0.5, -np.inf).argmax())
    return Scores(np.array([*SCORES, own]), OWN, likest, float(shared[likest] / spread[likest]))


def _overtricks(points: Points) -> int:
    """Whether one who has missed wants tricks (1), shuns those beyond the bid (-1) or does not care (0)."""
    return -1 if points.off > points.taken else int(points.taken > 0)


def _mean(table: Floats) -> Floats:
    means: Floats = (table * _LIKELY).sum(-1)
    return means


def _together(one: Floats, other: Floats) -> Floats:
    """By bid: the covariance of two scorings over the ways in which a deal may go. Only that bears on the play."""
    return _mean(one * other) - _mean(one) * _mean(other)


def conversion(named: Floats, own: Floats) -> tuple[Floats, Floats]:
    """By bid: the factor and the addend that turn expected points under one table into those under the other."""
    factors = _together(named, own) / _together(named, named)
    return factors, _mean(own) - factors * _mean(named)
