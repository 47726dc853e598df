"""What a player who does not remember every card believes of a deal."""

from lupaus_gui.ai.arrays import Ints
from lupaus_gui.ai.deals import Clues, Deals


def forgetting(deals: Deals, cards: Ints) -> Deals:
    """The deals with no memory of those cards in earlier tricks, nor of what they showed."""
    forgotten = cards & deals.clues.played.sum(1) & ~deals.trick
    kept = ~forgotten[:, None]
    clues = Clues(*[mark & kept for mark in deals.clues])
    clues = clues._replace(void=deals.clues.void * (clues.off_suit != 0), unlikely=clues.unlikely & ~cards[:, None])
    return deals._replace(seen=deals.seen & ~forgotten, clues=clues)
