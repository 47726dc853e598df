"""What a point to each place is worth to the mover: a stake of 1 on its own, and -1 shared among its rivals."""

import numpy as np

from lupaus_gui.ai.bits import Array

SPREAD = 4.0  # in points: about how far one deal moves a total


def own_points(turn: Array, players: int) -> Array:
    """The stakes of a mover who minds nobody else's score."""
    stakes: Array = np.eye(players, dtype=np.float32)[turn]
    return stakes


def for_the_series(turn: Array, totals: Array, deals_left: int) -> Array:
    """Each rival counts by its chance of being the one to beat. `totals` is by deal and place.

    With equal totals this is the mover's points less its rivals' mean. `deals_left` includes the deal under way.
    """
    own = own_points(turn, totals.shape[1])
    lead = np.where(own, -np.inf, totals / (SPREAD * deals_left**0.5))
    threat = np.exp(lead - lead.max(1, keepdims=True))
    stakes: Array = own - threat / threat.sum(1, keepdims=True)
    return stakes


def against_the_mean(turn: Array, players: int) -> Array:
    return for_the_series(turn, np.zeros((len(turn), players)), 1)
