"""A plain sampling player, as a yardstick: it tries each move in sampled deals and plays them out at random."""

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.worlds import hidden_cards

WORLDS = 100


def decide(deals: Deals, rng: Generator) -> Array:
    """Each mover's slot among `deals.choices()`."""
    return np.array([_pick(deals.known_to_mover(row), rng) for row in range(len(deals.step))])


def _pick(known: Deals, rng: Generator) -> int:
    def at_random(deals: Deals, _rows: Array) -> Array:
        return (deals.choices()[1] * rng.random((len(deals.step), deals.slots))).argmax(1)

    (moves,), (legal,) = known.choices()
    slots, (hidden, weights) = np.flatnonzero(legal), hidden_cards(known, WORLDS, rng)
    finished = known.filled(hidden.repeat(len(slots), 0)).after(np.tile(moves[slots], WORLDS)).played_out(at_random)
    return slots[(weights @ finished.points[:, known.turn[0]].reshape(WORLDS, -1)).argmax()]
