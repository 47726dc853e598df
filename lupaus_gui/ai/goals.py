"""What a mover plays for: its own points, its margin over the others, or winning the series."""

from typing import NamedTuple, cast

import numpy as np

from lupaus_gui.ai.arrays import Flags, Floats, Ints, rows_of, softmax, where
from lupaus_gui.ai.deals import Deals

SPREAD = 3.3  # in points: the lead that one deal of luck makes worth odds of e to 1
WIN_WEIGHT, MARGIN_WEIGHT = 4.0, 0.2  # for one who plays to win: of the series' chance, in spreads, and of the margin


class Goal(NamedTuple):
    """By deal."""

    heeds_bids: Flags  # whether the mover pays attention to the others' bids
    for_margin: Flags  # whether their points count against it
    for_series: Flags  # whether it plays to win the series
    totals: Floats  # and by place
    deals_after: Floats

    @property
    def last_deal(self) -> Flags:
        """Whether the mover plays for a series that this deal ends."""
        return self.for_series & np.equal(self.deals_after, 0)

    def take(self, rows: Ints | Flags) -> "Goal":
        return rows_of(self, rows)


def points_goal(deals: Deals, heeds_bids: bool = True) -> Goal:
    """Of a mover who minds only its own score, as most people do."""
    never = np.zeros(len(deals.step), bool)
    return Goal(never | heeds_bids, never, never, np.zeros(deals.hands.shape), np.zeros(len(deals.step)))


def margin_goal(deals: Deals) -> Goal:
    """Of a mover who plays for its points less its rivals' mean."""
    goal = points_goal(deals)
    return goal._replace(for_margin=goal.heeds_bids)


def series_goal(deals: Deals, totals: Floats, deals_after: int) -> Goal:
    goal = margin_goal(deals)
    return goal._replace(for_series=goal.for_margin, totals=totals, deals_after=goal.deals_after + deals_after)


def expected_gain(players: Ints) -> Floats:
    """In points a deal: what the expert expects to gain on the others. It follows its margins against tree search."""
    return 6 / players - 0.45


def series_log_odds(totals: Floats, own: Flags, seated: Flags, deals_left: Floats) -> Floats:
    """By deal and place: the log of its odds to win the series. `own` marks the expert's place."""
    left = deals_left[:, None]
    expected = totals + own * left * expected_gain(seated.sum(1)[:, None])
    return where(seated, expected / (SPREAD * left**0.5 + 0.25), -1e4)


def margin(points: Floats, own: Flags, players: Ints) -> Floats:
    """The points of the place that `own` marks, less the mean of the others'. Places are the last axis."""
    return cast(Floats, ((points * own).sum(-1) * players - points.sum(-1)) / (players - 1))


def reward(points: Floats, own: Flags, deals: Deals, goal: Goal) -> Floats:
    """By deal, in points: what those points by place are worth to the place that `own` marks."""
    seated, left, stake = deals.seated, goal.deals_after, deals.terms.stake
    before, after = (
        series_log_odds(goal.totals / stake[:, None], own, seated, left + 1),
        series_log_odds((goal.totals + points) / stake[:, None], own, seated, left),
    )
    gain = ((softmax(after) - softmax(before)) * own).sum(1) * SPREAD * (left + 1) ** 0.5 * stake
    lead = margin(points, own, deals.terms.players)
    in_deal = where(goal.for_margin, lead, (points * own).sum(1))
    return where(goal.for_series, WIN_WEIGHT * gain + MARGIN_WEIGHT * lead, in_deal)
