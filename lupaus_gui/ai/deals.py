"""Many deals that step together, each with its own size and rules. Training, search and play all run on them.

Seats are places here: 0 bids first and the dealer is last. Every deal has room for the largest table.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.arrays import Array, at, counting, library
from lupaus_gui.ai.bits import WHOLE_PACK, above, beaters, below, code, every_card, lowest, mask, suit_mask, suits_of
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import HouseRules, Scoring, most_cards
from lupaus_gui.rules.players import TABLE_SIZES
from lupaus_gui.rules.table import View, place_of

SEATS = max(TABLE_SIZES)
MOST_BIDS = most_cards(min(TABLE_SIZES)) + 1
SCORES = np.array(
    [np.vectorize(HouseRules(scoring=scoring).points)(*np.indices((MOST_BIDS, MOST_BIDS))) for scoring in Scoring],
    np.float32,
)
"""By scoring, bid and tricks."""


class Terms(NamedTuple):
    """A deal's size and rules as numbers, or those of many deals as arrays."""

    players: Array
    cards: Array
    trumps: Array  # the trump suit's mask, or 0
    turns_a_card: Array
    hook: Array
    bidder_leads: Array
    forehead: Array
    scoring: Array  # its row of SCORES

    @staticmethod
    def of(rules: HouseRules, players: int, cards: int, number: int = 0) -> "Terms":
        """Of the deal of that number, before a card is turned."""
        return Terms(
            players,
            cards,
            suit_mask(rules.trump_suit(number, None)),
            rules.turns_a_card and players * cards < len(PACK),
            rules.hooks(cards),
            rules.first_leader((0, 1)) == 1,
            rules.on_forehead(cards),
            list(Scoring).index(rules.scoring),
        )

    def times(self, number: int) -> "Terms":
        return Terms(*(np.array([term] * number) for term in self))


class Trail(NamedTuple):
    """What a place's cards have shown, as masks."""

    played: Array
    opened: Array  # played as a lead
    shed: Array  # played for want of the suit led
    hungry: Array  # played while it was off its bid, and so wanted tricks
    void: Array  # the suits that it has failed to follow
    doubted: Array  # cards that it would probably have played by now, if it held them

    @staticmethod
    def of(card: Array, led: Array, best: Array, trumps: Array, hungry: Array) -> "Trail":
        """Of one card, played to a trick that is still empty if `led` is 0."""
        suit, winners = suits_of(card), beaters(best, trumps)
        wins, loses = card & winners != 0, card & ~winners != 0
        # Who wants no more tricks sheds the highest card that loses. Anyone else wins, or else plays low.
        ducking = wins * below(best) | loses * (above(card) & ~winners)
        trying = loses * (below(card) | winners)
        doubted = (ducking ^ (ducking ^ trying) * hungry) & suit
        lacks = (led != 0) & (led != suit) & (card != 0)
        return Trail(card, card * (led == 0), card * lacks, card * hungry, led * lacks, doubted)


class Deals(NamedTuple):
    # By deal:
    terms: Terms
    step: Array  # the moves made
    seen: Array  # the turned card and those played
    leader: Array
    trick: Array  # the cards of the trick under way,
    led: Array  # its suit,
    best: Array  # its best card,
    winner: Array  # and who played that
    # By deal and place:
    hands: Array
    bids: Array  # 0 until made
    taken: Array
    trail: Trail
    # For all:
    slots: int  # the length of a row of choices
    scores: Array  # SCORES, in the memory that the deals are in

    @staticmethod
    def start(terms: Terms, hands: Array, turned: Array, slots: int) -> "Deals":
        xp = library(hands)
        step, *trick = (xp.zeros_like(turned) for _ in range(6))
        bids, taken, *trail = (xp.zeros_like(hands) for _ in range(2 + len(Trail._fields)))
        terms, scores = terms._replace(trumps=terms.trumps | suits_of(turned)), xp.asarray(SCORES, device=hands.device)
        return Deals._make((terms, step, turned, *trick, hands, bids, taken, Trail(*trail), slots, scores))

    @staticmethod
    def shuffled(terms: Terms, lots: Array) -> "Deals":
        """Fresh deals. `lots` has a random number for each deal and card."""
        packs, order = every_card(lots).reshape(-1)[lots.argsort(1)], counting(len(PACK), lots)
        dealt = order < (terms.players * terms.cards)[:, None]
        hands = [(packs * (dealt & (order % terms.players[:, None] == place))).sum(1) for place in range(SEATS)]
        turned = packs[:, -1] * terms.turns_a_card
        return Deals.start(terms, library(lots).stack(hands, 1), turned, int(terms.cards.max()) + 1)

    @staticmethod
    def seen_from(view: View) -> "Deals":
        """One deal as it stands, in which the hidden hands are empty. It is worked out in plain numbers, for speed."""
        table, trumps = view.table, suit_mask(view.table.trump)
        places = [place_of(table.dealer, seat, table.players) for seat in range(table.players)]
        hands, taken, trails = [0] * SEATS, [0] * SEATS, [[0] * SEATS for _ in Trail._fields]
        bids = [*table.bids, *[0] * (SEATS - len(table.bids))]
        for seat, card in enumerate(view.foreheads):
            hands[places[seat]] = mask([card])
        hands[places[view.seat]] = mask(view.hand)
        for leader, cards in [*((trick.leader, trick.cards) for trick in table.tricks), (table.leader, table.trick)]:
            led = best = winner = 0
            for seat, card in enumerate(cards, leader):
                place, bit = places[seat % table.players], code(card)
                for trail, mark in zip(
                    trails, Trail.of(bit, led, best, trumps, bids[place] != taken[place]), strict=True
                ):
                    trail[place] |= mark
                led = led or suits_of(bit)
                if bit & beaters(best, trumps):
                    best, winner = bit, place
            taken[winner] += len(cards) == table.players
        terms = Terms.of(table.rules, table.players, table.cards)._replace(trumps=trumps).times(1)
        seen = mask([table.turned, *table.plays])
        by_deal = np.array([len(table.moves), seen, places[table.leader], mask(table.trick), led, best, winner])[
            :, None
        ]
        by_place = np.array([hands, bids, taken, *trails])[:, None]
        slots = table.cards - len(table.tricks) + 1
        return Deals._make((terms, *by_deal, *by_place[:3], Trail(*by_place[3:]), slots, SCORES))

    def take(self, rows: Array) -> "Deals":
        terms, trail = Terms(*[term[rows] for term in self.terms]), Trail(*[mark[rows] for mark in self.trail])
        return Deals._make((terms, *[part[rows] for part in self[1:-3]], trail, self.slots, self.scores))

    def known_to_mover(self, row: int) -> "Deals":
        """That one deal, with the hands that its mover cannot see left empty."""
        known = self.take(np.array([row]))
        return known._replace(hands=known.hands * (known.mover ^ known.terms.forehead[:, None]))

    def filled(self, hidden: Array) -> "Deals":
        """This one deal once for each row of hidden hands."""
        return self.take(np.zeros(len(hidden), int))._replace(hands=self.hands | hidden)

    @property
    def bidding(self) -> Array:
        return self.step < self.terms.players

    @property
    def position(self) -> Array:
        """How many have moved before the mover, in the bidding or in the trick under way."""
        return self.step % self.terms.players

    @property
    def tricks_left(self) -> Array:
        return self.terms.cards + 1 - self.step // self.terms.players - 1 * self.bidding

    @property
    def turn(self) -> Array:
        return (self.leader + self.step) % self.terms.players

    @property
    def mover(self) -> Array:
        """By deal and place: whether it is to move."""
        return counting(SEATS, self.step) == self.turn[:, None]

    @property
    def seated(self) -> Array:
        """By deal and place: whether anybody sits there."""
        return counting(SEATS, self.step) < self.terms.players[:, None]

    @property
    def clockwise(self) -> Array:
        """By deal: the places from the mover's on. Beyond the size of the table they go round again."""
        return (self.turn[:, None] + counting(SEATS, self.step)) % self.terms.players[:, None]

    @property
    def hand(self) -> Array:
        """The mover's."""
        return at(self.hands, self.turn)

    @property
    def unseen(self) -> Array:
        """The cards that the mover does not see and has not seen."""
        return WHOLE_PACK & ~(self.seen | (self.hands * (self.mover ^ self.terms.forehead[:, None])).sum(1))

    @property
    def points(self) -> Array:
        """By deal and place, once the deals are over."""
        return self.scores[self.terms.scoring[:, None], self.bids, self.taken] * self.seated

    def choices(self) -> tuple[Array, Array]:
        """By deal and slot: every bid, or every card of the mover's from the lowest bit up. And which are legal."""
        xp, terms, bidding = library(self.step), self.terms, self.bidding[:, None]
        bids = counting(self.slots, self.step)
        barred = xp.where(terms.hook & (self.step == terms.players - 1), terms.cards - self.bids.sum(1), -1)
        rests = [self.hand]
        for _ in range(self.slots - 1):
            rests.append(rests[-1] & rests[-1] - 1)
        cards = lowest(xp.stack(rests, 1))
        playable = xp.where(rests[0] & self.led != 0, self.led, WHOLE_PACK)[:, None]
        legal = xp.where(bidding, (bids <= terms.cards[:, None]) & (bids != barred[:, None]), cards & playable != 0)
        return xp.where(bidding, bids, cards), legal

    def play_alike(self, moves: Array, others: Array) -> Array:
        """Whether they are cards with nothing that matters between them. Deals are the last axis."""
        xp = library(moves)
        low, high = xp.minimum(moves, others), xp.maximum(moves, others)
        return ~self.bidding & (suits_of(low) == suits_of(high)) & (high - low & (self.unseen | self.best) == 0)

    def after(self, moves: Array) -> "Deals":
        """The deals after one legal move in each. One that is over takes a move of 0, and stays as it is."""
        xp, terms, bidding, mover = library(moves), self.terms, self.bidding, self.mover
        card, bids = moves * ~bidding, self.bids + mover * (moves * bidding)[:, None]
        marks = Trail.of(card, self.led, self.best, terms.trumps, (mover & (self.bids != self.taken)).any(1))
        wins, last = card & beaters(self.best, terms.trumps) != 0, self.position == terms.players - 1
        winner = xp.where(wins, self.turn, self.winner)
        return self._replace(
            step=self.step + (self.tricks_left > 0),
            seen=self.seen | card,
            leader=xp.where(last, xp.where(bidding, bids.argmax(1) * terms.bidder_leads, winner), self.leader),
            trick=(self.trick | card) * ~last,
            led=xp.where(self.led != 0, self.led, suits_of(card)) * ~last,
            best=xp.where(wins, card, self.best) * ~last,
            winner=winner * ~last,
            hands=self.hands & ~card[:, None],
            bids=bids,
            taken=self.taken + ((counting(SEATS, moves) == winner[:, None]) & (last & ~bidding)[:, None]),
            trail=Trail(*[old | mover * new[:, None] for old, new in zip(self.trail, marks, strict=True)]),
        )

    def played_out(self, pick: Callable[["Deals", Array], Array]) -> "Deals":
        """The deals at their end, on NumPy. `pick` gives a slot for each of the deals with a choice, and their rows."""
        deals = self
        while deals.tricks_left.any():
            moves, legal = deals.choices()
            picks, rows = legal.argmax(1), np.flatnonzero(legal.sum(1) > 1)
            if len(rows):
                picks[rows] = pick(deals.take(rows), rows)
            deals = deals.after(at(moves, picks))
        return deals
