"""What the mover knows, as the network's input.

A card is described by what is still out around it, never by the name of its suit, and seats count from the mover.
Only a forehead deal reads another place's hand.
"""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import ABOVE, BELOW, BIT, CARDS, SUIT_OF, SUITS, WHOLE_PACK, Array, count, listed
from lupaus_gui.ai.deals import Deals
from lupaus_gui.rules.players import TABLE_SIZES

SEATS = max(TABLE_SIZES)
POINT = 0.1  # points go in and come out in tens
CARD_WIDTH, BID_WIDTH, TABLE_WIDTH = 48, 16, 176
_SAMPLE_SCORES = ((0, 0), (1, 1), (3, 3), (1, 2), (2, 0))  # enough to tell any two ways of scoring apart


class Mind(NamedTuple):
    """What each deal's mover cares about."""

    stakes: Array  # by deal and place: what a point to that place is worth to the mover
    heeds: Array  # by deal: whether it pays attention to the others' bids


class Features(NamedTuple):
    table: Array  # by deal
    cards: Array  # by deal and card in hand
    bids: Array | None  # by deal and bid, while bids are made


def places_from(turn: Array, players: int) -> Array:
    """The places clockwise from each mover."""
    places: Array = (turn[:, None] + np.arange(players)) % players
    return places


def sure_tricks(hand: Array, unseen: Array, trumps: int) -> Array:
    """The tricks that the hand's trumps take however it is played: each higher trump can stop only one."""
    cards = listed(hand)
    spare = count(hand[:, None] & ABOVE[cards]) + 1 - count(unseen[:, None] & ABOVE[cards])
    sure: Array = (spare * (BIT[cards] & trumps > 0)).max(1, initial=0)
    return sure


def features(deals: Deals, mind: Mind) -> Features:
    seat = _Seat(deals, mind)
    return Features(seat.table(), seat.cards(), seat.bids() if deals.bidding else None)


def _columns(shape: tuple[int, ...], *values: Array | float) -> Array:
    """The values side by side on a new last axis. Each is written whole first, which is the faster way."""
    columns = np.empty((len(values), *shape), np.float32)
    for number, value in enumerate(values):
        columns[number] = value
    return columns.transpose(*range(1, len(shape) + 1), 0)


class _Seat:
    """The quantities that the three kinds of feature share."""

    def __init__(self, deals: Deals, mind: Mind) -> None:
        self.deals, self.mind, self.terms = deals, mind, deals.terms
        players, self.left = deals.terms.players, deals.tricks_left
        self.places = places_from(deals.turn, players)
        self._flat_places = self.places + players * np.arange(len(deals))[:, None]
        self.forehead = deals.terms.rules.on_forehead(deals.terms.cards)
        self.hand = np.zeros_like(deals.seen) if self.forehead else deals.hand
        self.unseen = WHOLE_PACK & ~(deals.seen | self.hand)
        self.sure = sure_tricks(self.hand, self.unseen, self.terms.trumps)
        self.share = np.minimum(self.left / np.maximum(count(self.unseen), 1), 0.49)  # that a rival holds a given card
        self.in_trick = not deals.bidding and deals.position > 0
        self.later = players - 1 - deals.position  # the seats that move after this one
        self.heard = (self.places < deals.step) & (mind.heeds[:, None] | (np.arange(players) == 0))
        self.bid = self.clockwise(deals.bids)
        self.need = (self.bid - self.clockwise(deals.taken)).astype(np.float32)
        self.wanted = (np.maximum(self.need, 0) * self.heard).sum(1)
        self.void = self.clockwise(deals.void)

    def clockwise(self, by_place: Array) -> Array:
        return by_place.take(self._flat_places)

    def table(self) -> Array:
        deals, terms, left, heard, need = self.deals, self.terms, self.left, self.heard, self.need
        number, players, trumps = len(deals), terms.players, terms.trumps
        led = SUIT_OF[deals.led] * self.in_trick
        winning, chances = self._foreheads() if self.forehead else (deals.winner[:, None] == self.places, (0.0, 0.0))
        seats = _columns(
            (number, players),
            1,
            heard,
            heard * (terms.points[self.bid, self.bid] * POINT - 1).clip(max=3),
            heard * need.clip(-1, 6) / 3,
            heard & (need == 0),
            heard & (need == 1),
            heard & (need > 1),
            heard & ((need < 0) | (need > left)),
            heard & (need == left),
            heard * (need / left).clip(0, 1),
            np.arange(players) <= self.later,
            winning & (self.in_trick or self.forehead),
            np.arange(players) == players - 1,
            self.clockwise(self.mind.stakes) * 2 * (np.arange(players) > 0),
            self.void & trumps > 0,
            self.void & led[:, None] > 0,
            count(self.void) / 26,
            count(self.clockwise(deals.played) & trumps) / 2,
        )
        surplus = self.wanted - left * heard.sum(1) / players
        settled = self.mind.heeds & (not deals.bidding)
        lacking = (SUITS * (self.hand[:, None] & SUITS == 0)).sum(1) & ~trumps
        whole = _columns(
            (number,),
            deals.bidding,
            *(players == size for size in TABLE_SIZES),
            *(left == tricks for tricks in (1, 2, 3, 4)),
            left / 6,
            terms.cards / 8,
            deals.position == 0,
            self.later == 0,
            self.later / 3,
            self.mind.heeds,
            surplus.clip(-5, 5) / 2,
            *(settled & ((self.wanted - left).clip(-2, 2) == over) for over in range(-2, 3)),
            terms.rules.hooks(terms.cards) and deals.bidding,
            terms.rules.first_leader((0, 1)) * deals.bidding,
            trumps == 0,
            *(terms.rules.points(*score) * POINT for score in _SAMPLE_SCORES),
            led & trumps > 0,
            (BIT[deals.best] & trumps > 0) & self.in_trick,
            self.in_trick / (1 + count(self.unseen & ABOVE[deals.best])),
            count(self.unseen & ABOVE[deals.best]) / 6 * self.in_trick,
            count(self.unseen & led) / 8,
            self.hand & led > 0,
            count(self.hand & trumps) / 2,
            count(self.unseen & trumps) / 8,
            count(self.unseen & trumps) * self.share / 2,
            self.sure / 2,
            heard[:, 0] & (need[:, 0] == self.sure),
            heard[:, 0] & (need[:, 0] < self.sure),
            self.share * 4,
            count(lacking) / 26,
            count(self.unseen & lacking) / count(self.unseen).clip(min=1),
            self.forehead,
            *chances,
        )
        table = np.zeros((number, TABLE_WIDTH), np.float32)
        table[:, : whole.shape[1]] = whole
        table[:, -SEATS * seats.shape[2] :][:, : seats[0].size] = seats.reshape(number, -1)
        return table

    def _foreheads(self) -> tuple[Array, tuple[Array, Array]]:
        """Who shows the best card, and the mover's chance to beat it if it leads and if it does not."""
        deals, strength, pack = self.deals, self.terms.strength, np.array(list(CARDS))
        others = self.clockwise(deals.hands)[:, 1:]
        shown = listed(others.ravel()).reshape(len(deals), -1)
        possible = BIT[pack] & (self.unseen & ~others.sum(1))[:, None] > 0
        led = shown[np.arange(len(deals)), self.places[:, 1:].argmin(1)][:, None]
        best = strength[led, shown].max(1, keepdims=True)
        leading = strength[pack, pack] > strength[pack, shown[:, :, None]].max(1)
        first, later = ((wins & possible).sum(1) / possible.sum(1) for wins in (leading, strength[led, pack] > best))
        return np.pad(strength[led, shown] == best, ((0, 0), (1, 0))), (3 * first, 3 * later)

    def cards(self) -> Array:
        deals, terms, players = self.deals, self.terms, self.terms.players
        if self.forehead:
            return np.zeros((len(deals), 1, CARD_WIDTH), np.float32)
        hand, unseen, share = self.hand[:, None], self.unseen[:, None], self.share[:, None]
        cards = listed(self.hand)
        bit, suit, higher, lower = BIT[cards], SUIT_OF[cards], ABOVE[cards], BELOW[cards]
        legal = beats = np.ones(cards.shape, bool)
        if self.in_trick:
            led, legal = deals.led[:, None], deals.choices()[1]
            beats = legal & (terms.strength[led, cards] > terms.strength[led, deals.best[:, None]])
        winners, losers = ((bit * chosen).sum(1, keepdims=True) for chosen in (beats, legal & ~beats))
        above, below = count(unseen & higher), count(unseen & lower)
        mine_above, mine_below = count(hand & higher), count(hand & lower)
        slots = np.arange(cards.size).reshape(cards.shape)
        top, bottom = slots + mine_above.astype(int), slots - mine_below.astype(int)
        missing = np.log1p(-share)  # the log of the chance that one rival lacks one card
        nobody = np.log1p(-np.minimum(share * (players - 1), 0.99))
        rivals: list[Array | float] = []
        for seat in range(1, players):
            void = self.void[:, seat, None]
            likely = unseen & ~(void | self.clockwise(deals.doubted)[:, seat, None])
            rivals += [
                void & bit > 0,
                np.exp(missing * count(likely & higher)),
                np.exp(missing * count(likely & lower)),
            ]
        return np.ascontiguousarray(
            _columns(
                cards.shape,
                bit & terms.trumps > 0,
                legal & (not deals.bidding),
                beats & self.in_trick,
                (suit == SUIT_OF[deals.led][:, None]) & self.in_trick,
                beats & (winners & lower == 0) & self.in_trick,
                legal & ~beats & (losers & higher == 0),
                above / 4 - 1,
                below / 4 - 1,
                above == 0,
                above == 1,
                below == 0,
                below / (above + below).clip(min=1),
                mine_above / 2,
                mine_below / 2,
                mine_above == 0,
                mine_below == 0,
                top == bottom,
                (mine_below - above).clip(-3, 1) / 2,
                above <= mine_above,
                above.take(top) / 4 - 1,
                below.take(bottom) / 4 - 1,
                np.exp(nobody * above),
                np.exp(nobody * below),
                np.exp(missing * (above + below)),
                beats * np.exp(np.log1p(-np.minimum(share * self.later, 0.99)) * above),
                self.left / 6,
                deals.bidding,
                deals.position == 0,
                self.need[:, :1] > 0,
                (self.need[:, :1] == 0) & (not deals.bidding),
                *rivals,
                *[0] * 3 * (SEATS - players),
            )
        )

    def bids(self) -> Array:
        terms = self.terms
        bids = np.arange(terms.cards + 1)
        spare = bids - self.sure[:, None]
        surplus = (self.wanted[:, None] + bids - terms.cards) * self.mind.heeds[:, None]
        highest = (self.bid * self.heard).max(1, keepdims=True)
        return np.ascontiguousarray(
            _columns(
                spare.shape,
                bids / 2 - 1,
                bids / terms.cards,
                (bids - terms.cards / terms.players) / 2,
                *(bids == bid for bid in (0, 1, 2, 3)),
                spare < 0,
                spare == 0,
                spare / 2,
                surplus.clip(-6, 6) / 3,
                surplus > 0,
                (surplus == 0) & self.mind.heeds[:, None],
                (terms.points[bids, bids] * POINT).clip(max=6),
                (bids > highest) * terms.rules.first_leader((0, 1)),
                bids == terms.cards,
            )
        )
