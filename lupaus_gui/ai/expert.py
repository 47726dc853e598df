"""The expert: the network's choice, checked for blunders by a search in the last tricks."""

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Ints
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import Goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.search import Effort, confirmed_trial

EFFORT = Effort(positions=2000, tricks=3)  # the search begins when that many are left, and so sees the deal out


def decide(deals: Deals, goal: Goal, rng: Generator, *, search: bool) -> Ints:
    """Each mover's slot among `deals.choices()`."""
    slots: Ints = shipped()(deals, goal).logits.argmax(1)
    late = np.flatnonzero(~deals.bidding & (deals.tricks_left <= EFFORT.tricks)).tolist() if search else []
    for row in late:
        known = deals.known_to_mover(row)
        legal = np.flatnonzero(known.choices()[1])
        favourite = int(legal.searchsorted(slots[row]))
        trial = confirmed_trial(known, goal.take(np.array([row])), legal, favourite, EFFORT, rng)
        slots[row] = legal[trial.ranked(favourite)[1]]
    return slots
