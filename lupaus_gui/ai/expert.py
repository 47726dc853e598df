"""The expert: the network's choice, checked by a search in the last tricks."""

import numpy as np

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.lots import Lots
from lupaus_gui.ai.mind import Mind
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.search import Effort, try_moves

EFFORT = Effort(positions=1500, tricks=3)  # the search begins when that many are left, and so sees the deal out
NEAR = 6.0  # it tries the cards whose logits are this near the best one
DOUBT = 1.5  # in standard errors. The network knows the others' habits better than the search does


def decide(deals: Deals, aim: Mind, lots: Lots, *, search: bool) -> Array:
    """Each mover's slot among `deals.choices()`."""
    logits = shipped()(deals, aim).logits
    slots = logits.argmax(1)
    # In a series' last deal the totals can ask for a card that would be folly in any other.
    last_deal = aim.ambitious & (aim.deals_after == 0)
    near = deals.choices()[1] & ((logits > logits.max(1, keepdims=True) - NEAR) | last_deal[:, None])
    late = ~deals.bidding & (deals.tricks_left <= EFFORT.tricks)
    for row in np.flatnonzero(search & late & (near.sum(1) > 1)).tolist():
        tried = np.flatnonzero(near[row]).tolist()
        trial = try_moves(deals.known_to_mover(row), aim.take([row]), tried, EFFORT, lots)
        slots[row] = tried[trial.ranked(tried.index(slots[row]), DOUBT)[1]]
    return slots
