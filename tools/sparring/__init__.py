"""The sparring partner: a small network that mimics the tree search of other Oh Hell programs."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.goals import points_goal
from lupaus_gui.ai.network import Network

PARTNER = Path(__file__).with_name("partner.npz")
SHARPNESS = 1.2  # on its logits: its doubt over the search's move would make it play worse than the search
RECORD = np.dtype(
    [("players", "i1"), ("cards", "i1"), ("turned", "i1"), ("hands", "<i8", SEATS), ("moves", "i1", (56, 2))]
)
"""A recorded deal. Cards are the numbers of their bits. Each step has the move that was chosen and the one made."""


@cache
def _partner() -> Network:
    return Network(PARTNER)


def move_logits(deals: Deals) -> Array:
    """By deal and slot: the logit of the partner's making that choice."""
    return _partner()(deals, points_goal(deals)).logits * SHARPNESS


def decide(deals: Deals, rng: Generator) -> Array:
    """Each mover's slot among `deals.choices()`."""
    return draw(move_logits(deals), rng)


def draw(logits: Array, rng: Generator) -> Array:
    """A slot for each row, by those odds."""
    return (logits + rng.gumbel(size=logits.shape)).argmax(1)
