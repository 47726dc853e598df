"""A plain sampling player, as a yardstick: it tries each move in sampled deals and plays them out at random."""

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.worlds import random_playouts

WORLDS = 100


def decide(deals: Deals, rng: Generator) -> Array:
    """Each mover's slot among `deals.choices()`."""
    return np.array([_pick(deals.known_to_mover(row), rng) for row in range(len(deals.step))])


def _pick(known: Deals, rng: Generator) -> int:
    (moves,), (legal,) = known.choices()
    finished, weights = random_playouts(known, moves[legal], WORLDS, rng)
    return np.flatnonzero(legal)[(weights @ finished.points[:, known.turn[0]].reshape(WORLDS, -1)).argmax()]
