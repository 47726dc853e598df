"""The sparring partner: a small network that mimics the tree search of other Oh Hell programs."""

from functools import cache
from pathlib import Path

import numpy as np

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.lots import Lots
from lupaus_gui.ai.mind import plain_mind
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


def habits(deals: Deals) -> Array:
    """By deal and slot: the logit of the partner's making that choice."""
    return _partner()(deals, plain_mind(deals)).logits * SHARPNESS


def decide(deals: Deals, lots: Lots) -> Array:
    """Each mover's slot among `deals.choices()`."""
    return draw(habits(deals), lots)


def luck(lots: Lots, *shape: int) -> Array:
    """Added to logits, it makes the highest a fair draw by their odds."""
    return -np.log(-np.log(lots.even(*shape)))


def draw(logits: Array, lots: Lots) -> Array:
    """A slot for each row, by those odds."""
    return (logits + luck(lots, *logits.shape)).argmax(1)
