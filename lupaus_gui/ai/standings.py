"""What the mover plays for: a stake of 1 on its own points and, if it is keen, -1 shared among its rivals'."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import Mind

SPREAD = 4.0  # in points: about how far one deal moves a total


class Standings(NamedTuple):
    totals: Array  # by deal and place
    deals_left: int | None  # with the one under way; None outside a series

    def stakes(self, turn: Array) -> Array:
        """By deal and place. Each rival counts by its chance of being the one to beat."""
        own = np.eye(self.totals.shape[1])[turn]
        lead = np.where(own, -np.inf, self.totals / (SPREAD * (self.deals_left or 1) ** 0.5))
        threat = np.exp(lead - lead.max(1, keepdims=True))
        stakes: Array = own - threat / threat.sum(1, keepdims=True)
        return stakes


def shares_of_the_win(totals: Array) -> Array:
    """Of final totals whose last axis is the place."""
    winners = totals == totals.max(-1, keepdims=True)
    shares: Array = winners / winners.sum(-1, keepdims=True)
    return shares


def keen_mind(deals: Deals, standings: Standings | None = None) -> Mind:
    """Of a mover who plays for the standings, or without them for its points less its rivals' mean."""
    standings = standings or Standings(np.zeros(deals.hands.shape), None)
    return Mind(standings.stakes(deals.turn), np.ones(len(deals), bool))


def plain_mind(deals: Deals, heeds: bool = True) -> Mind:
    """Of a mover who minds only its own score, as most people do."""
    return Mind(np.eye(deals.terms.players)[deals.turn], np.full(len(deals), heeds))
