"""A plain sampling player, as a yardstick: it tries each move in sampled deals and plays them out at random.

It takes deals of one size and rules that are at the same step, and carries only what random play needs, for speed.
"""

from math import comb

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Array, count_cards, per_row
from lupaus_gui.ai.bits import RANKS, beaters, playable, suits_of
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.worlds import hidden_cards

WORLDS = 100
_TOGETHER = 40  # deals, whose worlds then fit the processor's cache
_NTH = np.array([sorted(range(RANKS), key=lambda rank: ~held >> rank & 1) for held in range(2**RANKS)], np.int8)
_WAYS = np.array([[comb(cards, some) for some in range(18)] for cards in range(53)], float)


def decide(deals: Deals, rng: Generator) -> Array:
    """Each mover's slot among `deals.choices()`."""
    known = deals._replace(hands=deals.hands * (deals.mover ^ deals.terms.forehead[:, None]))
    batches = np.array_split(np.arange(len(deals.step)), -(-len(deals.step) // _TOGETHER))
    return np.concatenate([_pick(known.take(rows), rng) for rows in batches])


def _pick(known: Deals, rng: Generator) -> Array:
    (moves, legal), (hands, weights) = known.choices(), _worlds(known, rng)
    points = _bids(known, hands, rng) if known.bidding[0] else _cards(known, hands, moves, legal, rng)
    return np.where(legal, (points * weights[:, None]).sum(2), -np.inf).argmax(1)


def _any_card(cards: Array, rng: Generator) -> Array:
    """One of each mask's cards, or 0 for an empty one."""
    nth, start = (rng.random(len(cards), np.float32) * np.bitwise_count(cards)).astype(np.int8), 0
    for bits in (32, 16):
        lower = np.bitwise_count(cards >> start & (1 << bits) - 1).view(np.int8)
        beyond = nth >= lower
        nth, start = nth - lower * beyond, start + bits * beyond
    return cards & 1 << start + _NTH[cards >> start & 2**RANKS - 1, nth]


def _worlds(known: Deals, rng: Generator) -> tuple[Array, Array]:
    """By deal and world: the hands by place, and weights that make every lie of the cards equally likely."""
    rows, players = np.arange(len(known.step)).repeat(WORLDS), known.terms.players[0]
    room = (known.terms.cards[:, None] - count_cards(known.hands | known.clues.played)).astype(int)[rows, :players]
    hands, pool, weights, void = known.hands[rows, :players], known.unseen[rows], 1.0, known.clues.void[rows]
    for place in np.argsort(-count_cards(void[:, :players]), 1).T:  # those with the least choice first
        allowed, wanted = pool & ~per_row(void, place), per_row(room, place)
        weights, left = weights * _WAYS[np.bitwise_count(allowed), wanted], allowed
        for dealt in range(wanted.max()):
            left = left ^ _any_card(left, rng) * (dealt < wanted)
        hands[np.arange(len(rows)), place] |= allowed ^ left
        pool = pool ^ allowed ^ left
    hands, weights = hands.reshape(-1, WORLDS, players), weights.reshape(-1, WORLDS)
    for row in np.flatnonzero((weights == 0).any(1)):  # a hand ran out of cards that it may hold
        hidden, weights[row] = hidden_cards(known.take(np.array([row])), WORLDS, rng)
        hands[row] = (hidden | known.hands[row])[:, :players]
    return hands, weights


def _bids(known: Deals, hands: Array, rng: Generator) -> Array:
    """By deal, bid and world: the mover's points. Random play depends on the bids only through the first lead."""
    place, rows, bids = known.step[0], np.arange(len(known.step)), np.arange(known.slots)[:, None]
    if not known.terms.bidder_leads[0]:
        tricks = _played_out(known, rows, hands, 0, None, rng)[:, None]
    else:
        others = rng.integers(known.terms.cards[0] + 1, size=hands.shape)
        others[:, :, :place], others[:, :, place] = known.bids[:, None, :place], -1
        leading, following = (
            _played_out(known, rows, hands, lead, None, rng) for lead in (place, others.argmax(2).ravel())
        )
        leads = bids >= (others + (np.arange(hands.shape[2]) < place)).max(2)[:, None]
        tricks = np.where(leads, leading[:, None], following[:, None])
    return known.scores[known.terms.scoring[0]][bids, tricks]


def _cards(known: Deals, hands: Array, moves: Array, legal: Array, rng: Generator) -> Array:
    """By deal, slot and world: the mover's points."""
    rows, points = legal.nonzero()[0], np.zeros((*legal.shape, WORLDS))
    tricks = _played_out(known, rows, hands[rows], known.turn[rows].repeat(WORLDS), moves[legal].repeat(WORLDS), rng)
    bids, taken = (per_row(by_place, known.turn)[rows, None] for by_place in (known.bids, known.taken))
    points[legal] = known.scores[known.terms.scoring[0]][bids, taken + tricks]
    return points


def _played_out(known: Deals, rows: Array, hands: Array, turn: Array, first: Array | None, rng: Generator) -> Array:
    """By row and world: the further tricks of the mover. `first` is the next card, if it is not left to chance."""
    rows, players, hands, tricks = rows.repeat(WORLDS), known.terms.players[0], hands.flatten(), 0
    trumps, mover, starts = known.terms.trumps[rows], known.turn[rows], np.arange(len(rows)) * players
    led, best, winner, duty = known.led[rows], known.best[rows], known.winner[rows], known.terms.duty[rows]
    for step in range(max(known.step[0], players), players * (known.terms.cards[0] + 1)):
        hand = hands[seats := starts + turn]
        card, first = _any_card(playable(hand, led, duty), rng) if first is None else first, None
        hands[seats] = hand ^ card
        if step % players == 0:
            led, best, winner = suits_of(card), card, turn
        else:
            wins = card & beaters(best, trumps) != 0
            best, winner = np.where(wins, card, best), np.where(wins, turn, winner)
        if step % players == players - 1:
            turn, led, tricks = winner, 0, tricks + (winner == mover)
        else:
            turn = (turn + 1) * (turn + 1 < players)
    return tricks.reshape(-1, WORLDS)
