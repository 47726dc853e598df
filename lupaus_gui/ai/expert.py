"""The expert: the network's choice, kept from blunders by rules and by a search in the last tricks."""

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Ints
from lupaus_gui.ai.blunders import keeping_the_bid, undominated
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import Goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.search import Effort, confirmed_trial
from lupaus_gui.ai.situation import Situation

EFFORT = Effort(positions=2000, tricks=3)  # the search begins when that many are left, and so sees the deal out


def decide(deals: Deals, goal: Goal, rng: Generator, *, search: bool = True) -> Ints:
    """Each mover's slot among `deals.choices()`. Without the search it is the network's choice, unchecked."""
    logits = shipped()(deals, goal).logits
    slots: Ints = logits.argmax(1)
    for row, now in enumerate(Situation.of(deals) if search else []):
        if deals.bidding[row] or len(now.legal) < 2:
            continue
        known, own_goal = deals.known_to_mover(row), goal.take(np.array([row]))
        cards = undominated(known, own_goal, now)
        options, safe = ([now.slot(card) for card in some] for some in (cards, keeping_the_bid(known, now, cards, rng)))
        wish, slots[row] = (some[logits[row, some].argmax()] for some in (options, safe))
        # It gives up its bid only where the search shows the gain.
        if len(options) > 1 and (now.left <= EFFORT.tricks or wish != slots[row]):
            favourite = options.index(slots[row])
            trial = confirmed_trial(known, own_goal, np.array(options), favourite, EFFORT, rng)
            slots[row] = options[trial.ranked(favourite)[1]]
    return slots
