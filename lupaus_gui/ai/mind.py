"""What a mover plays for: its own points, its margin over the others, or winning the series."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.arrays import Array, library, softmax
from lupaus_gui.ai.deals import Deals

SPREAD = 3.3  # in points: the lead that one deal of luck makes worth odds of e to 1
WIN, MARGIN = 4.0, 0.2  # the weights of the series' chance, in spreads, and of the margin, for one who plays to win


class Mind(NamedTuple):
    """By deal."""

    heeds: Array  # whether the mover pays attention to the others' bids
    keen: Array  # whether their points count against it
    ambitious: Array  # whether it plays to win the series
    totals: Array  # and by place
    deals_after: Array

    def take(self, rows: Array) -> "Mind":
        return Mind(*[part[rows] for part in self])


def plain_mind(deals: Deals, heeds: bool = True) -> Mind:
    """Of a mover who minds only its own score, as most people do."""
    never = np.zeros(len(deals.step), bool)
    return Mind(never | heeds, never, never, np.zeros(deals.hands.shape), np.zeros(len(deals.step)))


def keen_mind(deals: Deals) -> Mind:
    """Of a mover who plays for its points less its rivals' mean."""
    mind = plain_mind(deals)
    return mind._replace(keen=mind.heeds)


def series_mind(deals: Deals, totals: Array, deals_after: int) -> Mind:
    mind = keen_mind(deals)
    return mind._replace(ambitious=mind.keen, totals=totals, deals_after=mind.deals_after + deals_after)


def edge(players: Array) -> Array:
    """In points a deal: what the expert expects to gain on the others. It follows its margins against tree search."""
    return 6 / players - 0.45


def standing(totals: Array, own: Array, seated: Array, deals_left: Array) -> Array:
    """By deal and place: the log of its odds to win the series. `own` marks the expert's place."""
    left = deals_left[:, None]
    expected = totals + own * left * edge(seated.sum(1)[:, None])
    return library(totals).where(seated, expected / (SPREAD * left**0.5 + 0.25), -1e4)


def margin(points: Array, own: Array, players: Array) -> Array:
    """The points of the place that `own` marks, less the mean of the others'. Places are the last axis."""
    return ((points * own).sum(-1) * players - points.sum(-1)) / (players - 1)


def reward(points: Array, own: Array, deals: Deals, mind: Mind) -> Array:
    """By deal, in points: what those points by place are worth to the place that `own` marks."""
    xp, seated, left = library(own), deals.seated, mind.deals_after
    before, after = standing(mind.totals, own, seated, left + 1), standing(mind.totals + points, own, seated, left)
    gain = ((softmax(after) - softmax(before)) * own).sum(1) * SPREAD * (left + 1) ** 0.5
    lead = margin(points, own, deals.terms.players)
    return xp.where(mind.ambitious, WIN * gain + MARGIN * lead, xp.where(mind.keen, lead, (points * own).sum(1)))
