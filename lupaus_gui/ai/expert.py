"""The expert: the network's choice, checked for blunders by a search in the last tricks."""

import numpy as np

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.lots import Lots
from lupaus_gui.ai.mind import Mind
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.search import Effort, challenge

EFFORT = Effort(positions=2000, tricks=3)  # the search begins when that many are left, and so sees the deal out


def decide(deals: Deals, aim: Mind, lots: Lots, *, search: bool) -> Array:
    """Each mover's slot among `deals.choices()`."""
    slots = shipped()(deals, aim).logits.argmax(1)
    late = np.flatnonzero(~deals.bidding & (deals.tricks_left <= EFFORT.tricks)).tolist() if search else []
    for row in late:
        known = deals.known_to_mover(row)
        legal = np.flatnonzero(known.choices()[1]).tolist()
        favourite = legal.index(slots[row])
        trial = challenge(known, aim.take([row]), legal, favourite, EFFORT, lots)
        slots[row] = legal[trial.ranked(favourite)[1]]
    return slots
