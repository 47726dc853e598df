"""How a weaker player sees a deal. It then plays sensibly on what it believes, and so errs as a person does."""

from lupaus_gui.ai.arrays import Flags, Ints, per_row
from lupaus_gui.ai.deals import Clues, Deals
from lupaus_gui.ai.features import sure_tricks


def forgetting(deals: Deals, cards: Ints) -> Deals:
    """The deals with no memory of those cards in earlier tricks, nor of what they showed."""
    forgotten = cards & deals.clues.played.sum(1) & ~deals.trick
    kept = ~forgotten[:, None]
    clues = Clues(*[mark & kept for mark in deals.clues])
    clues = clues._replace(void=deals.clues.void * (clues.off_suit != 0), unlikely=clues.unlikely & ~cards[:, None])
    return deals._replace(seen=deals.seen & ~forgotten, clues=clues)


def hurrying(deals: Deals, hasty: Flags) -> Deals:
    """The deals with each hasty mover set on one trick too many, so that it takes tricks as they come.

    Anybody can plan two tricks, and can see when sure trumps will bring all that is needed.
    """
    need, left = per_row(deals.bids - deals.taken, deals.turn), deals.tricks_left
    hurries = hasty & (left > 2) & (need < left) & (need > sure_tricks(deals.hand, deals.unseen, deals.terms.trumps))
    return deals._replace(bids=deals.bids + deals.mover * hurries[:, None])
