"""How a weaker player sees a deal. It then plays sensibly on what it believes, and so errs as a person does."""

from dataclasses import replace

import numpy as np

from lupaus_gui.ai.bits import BIT, SUITS, WHOLE_PACK, Array, mask
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import sure_tricks
from lupaus_gui.rules.cards import ACE, PACK

_PLAIN = mask(card for card in PACK if card.rank in (2, 3, ACE))


def forgetting(deals: Deals, share: float, rng: np.random.Generator) -> Deals:
    """The deals with that share of the played cards forgotten, and of what each player's cards have shown."""
    forgotten = (BIT * (rng.random((len(deals), len(BIT))) < share)).sum(1) & deals.played.sum(1) & ~deals.trick
    recalled = rng.random(deals.void.shape) >= share
    return replace(
        deals,
        seen=deals.seen & ~forgotten,
        played=deals.played & ~forgotten[:, None],
        void=deals.void * recalled,
        doubted=deals.doubted * recalled,
    )


def misjudging(deals: Deals, ranks: Array) -> Deals:
    """The deals with each mover's cards taken for that many ranks higher or lower, by deal and suit.

    A card never passes a seen card or another of the hand, so the choices keep their order and their standing in
    the trick. Nobody misjudges an ace, a two or a three, or trumps that hold a sure trick.
    """
    hand, trumps = deals.hand, deals.terms.trumps
    plain = _PLAIN | trumps * (sure_tricks(hand, deals.unseen, trumps) > 0)
    for step in range(int(np.abs(ranks).max())):
        free = WHOLE_PACK & ~(deals.seen | hand)
        rising = hand & free >> 1 & ~plain & (ranks > step) @ SUITS
        sinking = hand & free << 1 & ~plain & (ranks < -step) @ SUITS
        hand = hand ^ (rising | rising << 1 | sinking | sinking >> 1)
    hands = deals.hands.copy()
    hands[np.arange(len(deals)), deals.turn] = hand
    return replace(deals, hands=hands)
