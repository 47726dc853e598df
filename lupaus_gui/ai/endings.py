"""Every way in which the last two tricks can fall, over every lie of the unseen cards."""

from itertools import product

import numpy as np

from lupaus_gui.ai.arrays import Flags, Ints, count_cards
from lupaus_gui.ai.bits import above, beaters, each_card, every_suit, suits_of
from lupaus_gui.ai.deals import SEATS, Deals


def endings(known: Deals) -> Deals | None:
    """For a mover with two legal cards, its last: pairs of deals with their tricks all counted, one for each card.

    There is a pair for each way in which a lie can share out the tricks. None unless the mover plays last, or both of
    its cards lose: otherwise those who play after it would answer the two cards differently. Where some do play after
    it, any of them may take the trick, so there can be pairs that no lie gives.
    """
    me, players, cards = int(known.turn[0]), int(known.terms.players[0]), each_card(int(known.hand[0]))
    later = known.clockwise[0, 1 : players - known.position[0]].tolist()
    first, second = (
        me if card & beaters(known.best, known.terms.trumps)[0] else int(known.winner[0]) for card in cards
    )
    if later and me in (first, second):
        return None
    takers = [
        (leader, last)
        for leaders in [(first, second), *((place, place) for place in later)]
        for lasts in _last_takers(known, cards[::-1], leaders)
        for leader, last in zip(leaders, lasts, strict=True)
    ]
    tricks = (np.array(takers)[:, :, None] == np.arange(SEATS)).sum(1)
    return known.take(np.zeros(len(tricks), int))._replace(taken=known.taken + tricks)


def _last_takers(known: Deals, kept: list[int], leaders: tuple[int, int]) -> list[list[int]]:
    """The pairs of places that can take the last trick in one and the same lie: by the mover's card and the leader.

    All that matters of a lie is the suit of each rival's card, who has the top card of each suit, and whether that
    beats the mover's. So each top card is the highest unseen one, or else the highest below a card of the mover's.
    """
    players, packs = int(known.terms.players[0]), every_suit(known.hand)
    mover = known.mover[0, :players]
    options = [[0] if own else packs[packs & void == 0] for own, void in zip(mover, known.clues.void[0], strict=False)]
    suits = np.array(list(product(*options)))  # by lie and place
    wanted, pairs = (suits[:, :, None] == packs).sum(1), np.zeros((players, players), bool)
    for stock in {0, above(kept[0]), above(kept[1]), above(kept[0]) | above(kept[1])}:
        pool = int(known.unseen[0]) & ~stock
        lies = suits[(wanted <= count_cards(pool & packs)).all(1)]
        (suit, one), (other_suit, other) = (
            _contenders(lies + mover * suits_of(card), leader, known.terms.trumps, mover, not pool & above(card))
            for card, leader in zip(kept, leaders, strict=True)
        )
        one_card = (suit == other_suit) & ~(one | other)[:, mover][:, 0]  # the same rival's card takes both
        pairs |= np.diag(one[one_card].any(0)) | one[~one_card].T @ other[~one_card]
    return [pair.tolist() for pair in np.argwhere(pairs)]


def _contenders(suits: Ints, leader: int, trumps: Ints, mover: Flags, on_top: bool) -> tuple[Ints, Flags]:
    """By lie: the suit that takes the trick, and the places that can. `on_top`: no rival outranks the mover's card."""
    suit = np.where((suits == trumps).any(1), trumps, suits[:, leader])
    holders = suits == suit[:, None]
    mover_takes = (holders & mover).any(1) & (on_top | (holders.sum(1) == 1))
    return suit, np.where(mover_takes[:, None], mover, holders & ~mover)
