"""The player's rating, from the points that their choices lose. docs/coach-method.md tells how it was fitted."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from lupaus_gui.rules.players import Level
from lupaus_gui.saves.form import Form, Forms
from lupaus_gui.saves.summary import Summary

RECENT = 20  # the series behind a rating
LEAST_DEALS = 8  # standard ones. With fewer, the doubt would span the whole scale
EVEN, PER_POINT = 1500, 200  # the rating that draws level with skilled opponents, and what a point a deal adds
LEVEL_MARKS = {Level.BEGINNER: 1140, Level.CASUAL: 1280, Level.SKILLED: 1500, Level.EXPERT: 1610}
_FLAWLESS, _SLOPE = 0.56, 1.09  # the margin of one who loses nothing, and what each point lost takes from it
_SPREAD = 3.2  # the variance of a deal's loss, for each point of its mean
_LEAST_LOSS = 0.5  # for that: a few flawless deals prove little


class Rating(NamedTuple):
    value: float
    error: float  # the true value is this near in 19 cases of 20

    @property
    def shown(self) -> int:
        """To the nearest ten, as it is never surer than that."""
        return int(round(self.value, -1))

    @property
    def margin(self) -> float:
        """What it predicts among three skilled opponents: the points a deal over their mean."""
        return (self.value - EVEN) / PER_POINT

    @staticmethod
    def of(lost: float, deals: float) -> Rating:
        """From the points lost in so many standard deals."""
        rate = lost / deals
        error = (_SPREAD * max(rate, _LEAST_LOSS) / deals) ** 0.5
        return Rating(max(0, EVEN + PER_POINT * (_FLAWLESS - _SLOPE * rate)), 1.96 * PER_POINT * _SLOPE * error)


class Rated(NamedTuple):
    series: Summary
    rating: Rating  # after it, over the latest RECENT series
    alone: Rating  # of this series


@cache
def standard_deals(players: int, cards: int) -> float:
    """How much there is to lose in a deal. The mean deal of the default series for four counts as 1."""
    return float((4 / players) ** 0.75) * (cards - 0.7) / 5.04


def rated_series(summaries: Iterable[Summary], forms: Forms) -> list[tuple[Summary, Form]]:
    """The judged series that were played unassisted, the earliest first."""
    own = (one for one in summaries if one.played and not one.counts_apart and one.identity in forms)
    return [(one, forms[one.identity]) for one in sorted(own, key=lambda one: one.sequence)]


def ratings(summaries: Iterable[Summary], forms: Forms) -> list[Rated]:
    """The rating over time: an entry for each series that counts, once there is enough to go by."""
    series = rated_series(summaries, forms)
    losses = [sum(filter(None, form.behind)) for _, form in series]
    lengths = [_length(*pair) for pair in series]
    lost, deals = ([0.0, *accumulate(parts)] for parts in (losses, lengths))
    spans = ((max(0, end - RECENT), end) for end in range(1, len(series) + 1))
    return [
        Rated(
            series[end - 1][0],
            Rating.of(lost[end] - lost[start], deals[end] - deals[start]),
            Rating.of(losses[end - 1], lengths[end - 1]),
        )
        for start, end in spans
        if deals[end] - deals[start] >= LEAST_DEALS
    ]


def _length(summary: Summary, form: Form) -> float:
    players, deals = len(summary.names), zip(summary.sizes, form.behind, strict=True)
    return sum(standard_deals(players, cards) for cards, lost in deals if lost is not None)
