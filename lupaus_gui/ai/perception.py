"""How a weaker player sees a deal. It then plays sensibly on what it believes, and so errs as a person does."""

from lupaus_gui.ai.arrays import Array, at
from lupaus_gui.ai.deals import Deals, Trail
from lupaus_gui.ai.features import sure_tricks


def forgetting(deals: Deals, cards: Array) -> Deals:
    """The deals with no memory of those cards in earlier tricks, nor of what they showed."""
    forgotten = cards & deals.trail.played.sum(1) & ~deals.trick
    kept = ~forgotten[:, None]
    trail = Trail(*[mark & kept for mark in deals.trail])
    trail = trail._replace(void=deals.trail.void * (trail.shed != 0), doubted=trail.doubted & ~cards[:, None])
    return deals._replace(seen=deals.seen & ~forgotten, trail=trail)


def hurrying(deals: Deals, hasty: Array) -> Deals:
    """The deals with each hasty mover set on one trick too many, so that it takes tricks as they come.

    Anybody can plan two tricks, and can see when sure trumps will bring all that is needed.
    """
    need, left = at(deals.bids - deals.taken, deals.turn), deals.tricks_left
    hurries = hasty & (left > 2) & (need < left) & (need > sure_tricks(deals.hand, deals.unseen, deals.terms.trumps))
    return deals._replace(bids=deals.bids + deals.mover * hurries[:, None])
