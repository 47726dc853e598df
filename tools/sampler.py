"""A plain sampling player, as a yardstick: it tries each move in sampled deals and plays them out at random."""

import numpy as np

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals, best_of
from lupaus_gui.ai.worlds import hidden_cards

WORLDS = 100


def decide(deals: Deals, rng: np.random.Generator) -> Array:
    """Each mover's pick among `deals.choices()`."""
    return np.array([_pick(deals.known_to_mover(row), rng) for row in range(len(deals))])


def _pick(known: Deals, rng: np.random.Generator) -> int:
    (moves,), (legal,) = known.choices()
    picks, place = np.flatnonzero(legal), known.turn[0]
    hidden, weights = hidden_cards(known, WORLDS, rng)
    deals = known.filled(hidden.repeat(len(picks), 0))
    deals.play(np.tile(moves[picks], WORLDS))
    deals.play_out(lambda _deals, legal, _rows: best_of(rng.random(legal.shape), legal))
    return picks[(weights @ deals.points[:, place].reshape(WORLDS, -1)).argmax()]
