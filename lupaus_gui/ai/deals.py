"""Many deals of one size that step together. Training, search and play all run on them.

Seats are places here: 0 bids first and the dealer is last.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import ABOVE, BELOW, BIT, CARDS, SUIT_OF, SUITS, WHOLE_PACK, Array, code, listed, mask
from lupaus_gui.rules.cards import PACK, Suit, strength
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.table import View, place_of


class Terms(NamedTuple):
    """What a batch of deals has in common, with the rules read into tables."""

    rules: HouseRules
    players: int
    cards: int
    trumps: int  # the trump suit's mask, or 0
    strength: Array  # by the card led and the card played
    points: Array  # by bid and tricks
    barred: Array  # by the sum of the bids before the dealer's; -1 for none


@cache
def terms(rules: HouseRules, players: int, cards: int, trump: Suit | None) -> Terms:
    counts = range(cards + 1)
    points = np.array([[rules.points(bid, tricks) for tricks in counts] for bid in counts], np.float32)
    barred = [rules.barred_bid(players, cards, [total] + [0] * (players - 2)) for total in range(players * cards + 1)]
    trumps = 0 if trump is None else int(SUITS[trump])
    barred_bids = np.array([-1 if bid is None else bid for bid in barred])
    return Terms(rules, players, cards, trumps, _strengths(trump), points, barred_bids)


def fresh_terms(rules: HouseRules, players: int, cards: int, number: int = 0) -> Terms:
    """For deals that are yet to be shuffled. No suit is special, so a turned card may as well be a spade."""
    return terms(rules, players, cards, rules.trump_suit(number, PACK[-1] if players * cards < len(PACK) else None))


@cache
def _strengths(trump: Suit | None) -> Array:
    table = np.zeros((64, 64), np.int64)
    for led, first in CARDS.items():
        table[led, list(CARDS)] = [strength(card, first.suit, trump) for card in CARDS.values()]
    return table


def best_of(scores: Array, legal: Array) -> Array:
    """Each row's legal choice with the highest score."""
    picks: Array = np.where(legal, scores, -np.inf).argmax(1)
    return picks


@dataclass
class Deals:
    terms: Terms
    step: int  # the moves made
    moves: Array  # by deal and step
    # By deal and place:
    hands: Array
    bids: Array  # 0 until made
    taken: Array
    played: Array
    void: Array  # the suits that the place has failed to follow
    doubted: Array  # cards that it would probably have played by now, if it held them
    # By deal:
    seen: Array  # the turned card and those played
    leader: Array
    trick: Array  # the cards of the trick under way,
    led: Array  # its first card,
    best: Array  # its best card,
    winner: Array  # and who played that

    @staticmethod
    def start(terms: Terms, hands: Array, turned: Array) -> "Deals":
        moves = np.zeros((len(hands), terms.players * (terms.cards + 1)), np.int8)
        by_place = {name: np.zeros_like(hands) for name in ("bids", "taken", "played", "void", "doubted")}
        by_deal = {name: np.zeros_like(turned) for name in ("leader", "trick", "led", "best", "winner")}
        return Deals(terms, 0, moves, hands.copy(), seen=turned.copy(), **by_place, **by_deal)

    @staticmethod
    def shuffled(terms: Terms, number: int, rng: np.random.Generator) -> "Deals":
        """Fresh deals. Where a card is turned, it is of the terms' trump suit."""
        packs = rng.permuted(np.tile(BIT[list(CARDS)], (number, 1)), axis=1)
        turned = np.zeros(number, np.int64)
        if terms.rules.turns_a_card and terms.trumps:
            turned = BIT[rng.choice(listed(np.array([terms.trumps]))[0], number)]
            packs = packs[packs != turned[:, None]].reshape(number, -1)
        hands = packs[:, : terms.players * terms.cards].reshape(number, terms.players, -1).sum(2)
        return Deals.start(terms, hands, turned)

    @staticmethod
    def seen_from(view: View) -> "Deals":
        """One deal as it stands, in which the hidden hands are empty."""
        table = view.table
        hands = [0] * table.players
        known = [(view.seat, card) for card in view.hand] + list(enumerate(view.foreheads))
        for leader, cards in [*((trick.leader, trick.cards) for trick in table.tricks), (table.leader, table.trick)]:
            known += enumerate(cards, leader)
        for seat, card in known:
            hands[place_of(table.dealer, seat, table.players)] |= mask([card] if card else [])
        shared = terms(table.rules, table.players, table.cards, table.trump)
        deals = Deals.start(shared, np.array([hands]), np.array([mask([table.turned] if table.turned else [])]))
        for move in table.moves:
            deals.play(np.array([code(move)]))
        return deals

    def __len__(self) -> int:
        return len(self.hands)

    def __getitem__(self, rows: Array) -> "Deals":
        """A copy of those rows."""
        arrays = {name: value.take(rows, 0) for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        return Deals(self.terms, self.step, **arrays)

    def known_to_mover(self, row: int) -> "Deals":
        """That one deal, with the hands that its mover cannot see left empty."""
        known = self[np.array([row])]
        own = np.arange(self.terms.players) == known.turn[0]
        known.hands *= ~own if self.terms.rules.on_forehead(self.terms.cards) else own
        return known

    def filled(self, hidden: Array) -> "Deals":
        """This one deal once for each row of hidden hands."""
        deals = self[np.zeros(len(hidden), int)]
        deals.hands |= hidden
        return deals

    def as_dealt(self) -> "Deals":
        """The deals before their first bid."""
        return Deals.start(self.terms, self.hands | self.played, self.seen & ~self.played.sum(1))

    @property
    def bidding(self) -> bool:
        return self.step < self.terms.players

    @property
    def position(self) -> int:
        """How many have moved before the mover, in the bidding or in the trick under way."""
        return self.step % self.terms.players

    @property
    def tricks_left(self) -> int:
        return self.terms.cards - max(0, self.step // self.terms.players - 1)

    @property
    def turn(self) -> Array:
        turn: Array = (self.leader + self.position) % self.terms.players
        return turn

    @property
    def hand(self) -> Array:
        """The mover's."""
        hand: Array = self.hands[np.arange(len(self)), self.turn]
        return hand

    @property
    def unseen(self) -> Array:
        """The cards that the mover has neither held nor seen."""
        unseen: Array = WHOLE_PACK & ~(self.seen | self.hand)
        return unseen

    @property
    def points(self) -> Array:
        """By place, once the deals are over."""
        points: Array = self.terms.points[self.bids, self.taken]
        return points

    def choices(self) -> tuple[Array, Array]:
        """Every bid, or every card in the mover's hand, and which of them are legal."""
        if self.bidding:
            bids = np.tile(np.arange(self.terms.cards + 1), (len(self), 1))
            barred = self.terms.barred[self.bids.sum(1, keepdims=True)]
            return bids, (bids != barred) | (self.position < self.terms.players - 1)
        hand = self.hand
        cards = listed(hand)
        following = hand & SUIT_OF[self.led] * (self.position > 0)
        return cards, (BIT[cards] & np.where(following, following, hand)[:, None]) > 0

    def play_out(self, pick: Callable[["Deals", Array, Array], Array]) -> None:
        """Finish the deals. `pick` is given those with a choice, their legal choices and their rows."""
        while self.tricks_left:
            moves, legal = self.choices()
            picks, rows = legal.argmax(1), np.flatnonzero(legal.sum(1) > 1)
            if len(rows):
                picks[rows] = pick(self[rows], legal[rows], rows)
            self.play(moves[np.arange(len(self)), picks])

    def play(self, moves: Array) -> None:
        """Make one legal move in each deal."""
        self.moves[:, self.step] = moves
        last = self.position == self.terms.players - 1
        if self.bidding:
            self.bids[:, self.step] = moves
            if last:
                self.leader = np.array([self.terms.rules.first_leader(bids) for bids in self.bids.tolist()])
        else:
            self._play_cards(moves)
            if last:
                self.taken[np.arange(len(self)), self.winner] += 1
                self.leader, self.trick = self.winner, np.zeros_like(self.trick)
        self.step += 1

    def _play_cards(self, cards: Array) -> None:
        turn, bits = self.turn, BIT[cards]
        mover = np.arange(len(self)), turn
        self.hands[mover] &= ~bits
        self.played[mover] |= bits
        self.seen |= bits
        self.trick |= bits
        if not self.position:
            self.led, self.best, self.winner = cards, cards, turn
            return
        beats = self.terms.strength[self.led, cards] > self.terms.strength[self.led, self.best]
        self.void[mover] |= SUIT_OF[self.led] & ~SUIT_OF[cards]
        # Who wants no more tricks sheds the highest card that loses. Anyone else wins, or else plays low.
        winners = ABOVE[self.best]
        ducking = np.where(beats, BELOW[self.best], ABOVE[cards] & ~winners)
        trying = np.where(beats, 0, BELOW[cards] | winners)
        self.doubted[mover] |= np.where(self.bids[mover] == self.taken[mover], ducking, trying) & SUIT_OF[cards]
        self.best, self.winner = np.where(beats, cards, self.best), np.where(beats, turn, self.winner)
