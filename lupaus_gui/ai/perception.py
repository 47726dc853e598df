"""How a weaker player sees a deal. It then plays sensibly on what it believes, and so errs as a person does."""

import numpy as np

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.bits import WHOLE_PACK, every_suit, mask
from lupaus_gui.ai.deals import Deals, Trail
from lupaus_gui.ai.features import sure_tricks
from lupaus_gui.rules.cards import ACE, PACK

_PLAIN = mask(card for card in PACK if card.rank in (2, 3, ACE))


def forgetting(deals: Deals, cards: Array) -> Deals:
    """The deals with no memory of those cards in earlier tricks, nor of what they showed."""
    forgotten = cards & deals.trail.played.sum(1) & ~deals.trick
    kept = ~forgotten[:, None]
    trail = Trail(*[mark & kept for mark in deals.trail])
    trail = trail._replace(void=deals.trail.void * (trail.shed != 0), doubted=trail.doubted & ~cards[:, None])
    return deals._replace(seen=deals.seen & ~forgotten, trail=trail)


def misjudging(deals: Deals, ranks: Array) -> Deals:
    """The deals with each mover's cards taken for that many ranks higher or lower, by deal and suit.

    A card never passes a seen card or another of the hand, so the choices keep their order and their standing in
    the trick. Nobody misjudges an ace, a two or a three, or trumps that hold a sure trick.
    """
    hand, trumps, suits = deals.hand, deals.terms.trumps, every_suit(ranks)
    plain = _PLAIN | trumps * (sure_tricks(hand, deals.unseen, trumps) > 0) | WHOLE_PACK * deals.terms.forehead
    for step in range(int(np.abs(ranks).max())):
        free = WHOLE_PACK & ~(deals.seen | hand)
        rising = hand & free >> 1 & ~plain & (ranks > step) @ suits
        sinking = hand & free << 1 & ~plain & (ranks < -step) @ suits
        hand = hand ^ (rising | rising << 1 | sinking | sinking >> 1)
    return deals._replace(hands=np.where(deals.mover, hand[:, None], deals.hands))
