"""Many deals that step together, each with its own size and rules. Training, search and play all run on them.

Seats are places here: 0 bids first and the dealer is last. Every deal has room for the largest table.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np

from lupaus_gui.ai.arrays import Flags, Floats, Ints, arange, array_module, per_row, rows_of, where
from lupaus_gui.ai.bits import (
    WHOLE_PACK,
    above,
    beaters,
    below,
    code,
    every_card,
    lowest,
    mask,
    playable,
    suit_mask,
    suits_of,
)
from lupaus_gui.ai.scorings import SCORES, scores_of
from lupaus_gui.rules.cards import PACK, Suit
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import TABLE_SIZES
from lupaus_gui.rules.table import View, place_of

SEATS = max(TABLE_SIZES)
SHARED = "slots", "scores"


class Terms(NamedTuple):
    """By deal: its size and its rules."""

    players: Ints
    cards: Ints
    trumps: Ints  # the trump suit's mask, or 0
    turns_a_card: Flags
    hook: Flags
    bidder_leads: Flags
    forehead: Flags
    must_trump: Flags
    left_out: Ints  # the cards that are not in the pack
    scoring: Ints  # as in `Scores`: its row,
    stand_in: Ints
    stake: Floats

    @property
    def duty(self) -> Ints:
        """The mask of the suit that must be played for want of the suit led, or 0."""
        return self.trumps * self.must_trump

    @staticmethod
    def of(rules: HouseRules, players: int, cards: int, number: int = 0, copies: int = 1) -> "Terms":
        """Of the deal of that number in a series, before a card is turned."""
        pack, scores = rules.pack(players), scores_of(rules)
        return Terms(
            players=np.full(copies, players),
            cards=np.full(copies, cards),
            trumps=np.full(copies, suit_mask(rules.trump_suit(number, None))),
            turns_a_card=np.full(copies, rules.turns_a_card and players * cards < len(pack)),
            hook=np.full(copies, rules.hooks(cards)),
            bidder_leads=np.full(copies, rules.first_leader((0, 1)) == 1),
            forehead=np.full(copies, rules.on_forehead(cards)),
            must_trump=np.full(copies, rules.duty(Suit.SPADES) is not None),
            left_out=np.full(copies, WHOLE_PACK - mask(pack) if len(pack) < len(PACK) else 0),
            scoring=np.full(copies, scores.row),
            stand_in=np.full(copies, scores.stand_in),
            stake=np.full(copies, scores.stake, np.float32),
        )


class Clues(NamedTuple):
    """What a place's cards have shown, as masks."""

    played: Ints
    leads: Ints  # played as a lead
    off_suit: Ints  # played for want of the suit led
    eager: Ints  # played while it was off its bid, and so wanted tricks
    void: Ints  # the suits that it has failed to follow, or to trump with where it must
    unlikely: Ints  # cards that it would probably have played by now, if it held them


def _clues[Masks: (int, Ints)](
    card: Masks, led: Masks, best: Masks, trumps: Masks, duty: Masks, eager: Masks
) -> tuple[Masks, ...]:
    """The `Clues` of one card, played to a trick that is still empty if `led` is 0. `eager` is 0 or 1."""
    suit, winners = suits_of(card), beaters(best, trumps)
    wins, loses = card & winners != 0, card & ~winners != 0
    # Who wants no more tricks sheds the highest card that loses. Anyone else wins, or else plays low.
    ducking = below(best) * wins | (above(card) & ~winners) * loses
    trying = (below(card) | winners) * loses
    unlikely = (ducking ^ (ducking ^ trying) * eager) & suit
    lacks = (led != 0) & (led != suit) & (card != 0)
    return card, card * (led == 0), card * lacks, card * eager, (led | duty & ~suit) * lacks, unlikely


class Deals(NamedTuple):
    # By deal:
    terms: Terms
    step: Ints  # the moves made
    seen: Ints  # the turned card, those played, and those left out of the pack
    leader: Ints
    trick: Ints  # the cards of the trick under way,
    led: Ints  # its suit,
    best: Ints  # its best card,
    winner: Ints  # and who played that
    # By deal and place:
    hands: Ints
    bids: Ints  # 0 until made
    taken: Ints
    clues: Clues
    # SHARED by all:
    slots: int  # the length of a row of choices
    scores: Floats  # `Scores.tables`, in the memory that the deals are in

    @staticmethod
    def start(terms: Terms, hands: Ints, turned: Ints, slots: int, scores: Floats = SCORES) -> "Deals":
        return Deals(
            **dict.fromkeys(("step", "leader", "trick", "led", "best", "winner"), 0 * turned),
            **dict.fromkeys(("bids", "taken"), 0 * hands),
            terms=terms._replace(trumps=terms.trumps | suits_of(turned)),
            seen=turned | terms.left_out,
            hands=hands,
            clues=Clues._make(0 * hands for _ in Clues._fields),
            slots=slots,
            scores=array_module(hands).asarray(scores, device=hands.device),
        )

    @staticmethod
    def dealt(rules: HouseRules, players: int, cards: int, number: int, keys: Floats) -> "Deals":
        """`shuffled`, all under the same rules. They may have a scoring of their own."""
        return Deals.shuffled(Terms.of(rules, players, cards, number, len(keys)), keys, scores_of(rules).tables)

    @staticmethod
    def shuffled(terms: Terms, keys: Floats, scores: Floats = SCORES) -> "Deals":
        """Fresh deals. `keys` has a random number for each deal and card, by which the pack is sorted."""
        pack = every_card(terms.cards).reshape(-1)
        in_use = pack & terms.left_out[:, None] == 0
        packs, order = pack[where(in_use, keys, np.inf).argsort(1)], arange(len(PACK), keys)
        dealt = order < (terms.players * terms.cards)[:, None]
        hands = [(packs * (dealt & (order % terms.players[:, None] == place))).sum(1) for place in range(SEATS)]
        turned = per_row(packs, cast(Ints, in_use.sum(1)) - 1) * terms.turns_a_card
        return Deals.start(terms, array_module(keys).stack(hands, 1), turned, int(terms.cards.max()) + 1, scores)

    @staticmethod
    def seen_from(view: View) -> "Deals":
        """One deal as it stands, in which the hidden hands are empty. It is worked out in plain numbers, for speed."""
        table, trumps, duty = view.table, suit_mask(view.table.trump), suit_mask(view.table.duty)
        terms = Terms.of(table.rules, table.players, table.cards)._replace(trumps=np.array([trumps]))
        places = [place_of(table.dealer, seat, table.players) for seat in range(table.players)]
        hands, taken, clues = [0] * SEATS, [0] * SEATS, np.zeros((SEATS, len(Clues._fields)), np.int64)
        bids = [*table.bids, *[0] * (SEATS - len(table.bids))]
        for seat, card in enumerate(view.foreheads):
            hands[places[seat]] = mask([card])
        hands[places[view.seat]] = mask(view.hand)
        for leader, cards in [*((trick.leader, trick.cards) for trick in table.tricks), (table.leader, table.trick)]:
            led = best = winner = 0
            for seat, card in enumerate(cards, leader):
                place, bit = places[seat % table.players], code(card)
                clues[place] |= _clues(bit, led, best, trumps, duty, bids[place] != taken[place])
                led = led or suits_of(bit)
                if bit & beaters(best, trumps):
                    best, winner = bit, place
            taken[winner] += len(cards) == table.players
        seen = mask([table.turned, *table.plays]) | int(terms.left_out[0])
        stage = {"step": len(table.moves), "seen": seen, "leader": places[table.leader]}
        trick = {"trick": mask(table.trick), "led": led, "best": best, "winner": winner}
        by_place = {"hands": hands, "bids": bids, "taken": taken}
        return Deals(
            **{name: np.array([part]) for name, part in (stage | trick | by_place).items()},
            terms=terms,
            clues=Clues._make(clues.T[:, None]),
            slots=table.cards - len(table.tricks) + 1,
            scores=scores_of(table.rules).tables,
        )

    def take(self, rows: Ints | Flags) -> "Deals":
        return rows_of(self, rows, SHARED)

    def known_to_mover(self, row: int) -> "Deals":
        """That one deal, with the hands that its mover cannot see left empty."""
        known = self.take(np.array([row]))
        return known._replace(hands=known.hands * (known.mover ^ known.terms.forehead[:, None]))

    def filled(self, hidden: Ints) -> "Deals":
        """This one deal once for each row of hidden hands."""
        return self.take(np.zeros(len(hidden), int))._replace(hands=self.hands | hidden)

    @property
    def bidding(self) -> Flags:
        return self.step < self.terms.players

    @property
    def position(self) -> Ints:
        """How many have moved before the mover, in the bidding or in the trick under way."""
        return self.step % self.terms.players

    @property
    def tricks_left(self) -> Ints:
        return self.terms.cards + 1 - self.step // self.terms.players - 1 * self.bidding

    @property
    def turn(self) -> Ints:
        return (self.leader + self.step) % self.terms.players

    @property
    def mover(self) -> Flags:
        """By deal and place: whether it is to move."""
        return arange(SEATS, self.step) == self.turn[:, None]

    @property
    def seated(self) -> Flags:
        """By deal and place: whether anybody sits there."""
        return arange(SEATS, self.step) < self.terms.players[:, None]

    @property
    def clockwise(self) -> Ints:
        """By deal: the places from the mover's on. Beyond the size of the table they go round again."""
        return (self.turn[:, None] + arange(SEATS, self.step)) % self.terms.players[:, None]

    @property
    def hand(self) -> Ints:
        """The mover's."""
        return per_row(self.hands, self.turn)

    @property
    def unseen(self) -> Ints:
        """The cards that the mover does not see and has not seen."""
        in_sight = (self.hands * (self.mover ^ self.terms.forehead[:, None])).sum(1)
        return cast(Ints, WHOLE_PACK & ~(self.seen | in_sight))

    @property
    def points(self) -> Floats:
        """By deal and place, once the deals are over."""
        return self.scores[self.terms.scoring[:, None], self.bids, self.taken] * self.seated

    def choices(self) -> tuple[Ints, Flags]:
        """By deal and slot: every bid, or every card of the mover's from the lowest bit up. And which are legal."""
        terms, bidding = self.terms, self.bidding[:, None]
        bids = arange(self.slots, self.step)
        barred = where(terms.hook & (self.step == terms.players - 1), terms.cards - self.bids.sum(1), -1)
        rests = [self.hand]
        for _ in range(self.slots - 1):
            rests.append(rests[-1] & rests[-1] - 1)
        cards = lowest(array_module(bids).stack(rests, 1))
        allowed = playable(rests[0], self.led, terms.duty)[:, None]
        legal = where(bidding, (bids <= terms.cards[:, None]) & (bids != barred[:, None]), cards & allowed != 0)
        return where(bidding, bids, cards), legal

    def play_alike(self, moves: Ints, others: Ints) -> Flags:
        """Whether they are cards with nothing that matters between them. Deals are the last axis."""
        xp = array_module(moves)
        low, high = xp.minimum(moves, others), xp.maximum(moves, others)
        touching: Flags = (suits_of(low) == suits_of(high)) & (high - low & (self.unseen | self.best) == 0)
        return touching & ~self.bidding

    def after(self, moves: Ints) -> "Deals":
        """The deals after one legal move in each. One that is over takes a move of 0, and stays as it is."""
        terms, bidding, mover = self.terms, self.bidding, self.mover
        card, bids = moves * ~bidding, self.bids + mover * (moves * bidding)[:, None]
        eager = cast(Ints, (mover & (self.bids != self.taken)).any(1))
        marks = _clues(card, self.led, self.best, terms.trumps, terms.duty, eager)
        wins, last = card & beaters(self.best, terms.trumps) != 0, self.position == terms.players - 1
        winner = where(wins, self.turn, self.winner)
        return self._replace(
            step=self.step + (self.tricks_left > 0),
            seen=self.seen | card,
            leader=where(last, where(bidding, bids.argmax(1) * terms.bidder_leads, winner), self.leader),
            trick=(self.trick | card) * ~last,
            led=where(self.led != 0, self.led, suits_of(card)) * ~last,
            best=where(wins, card, self.best) * ~last,
            winner=winner * ~last,
            hands=self.hands & ~card[:, None],
            bids=bids,
            taken=self.taken + ((arange(SEATS, moves) == winner[:, None]) & (last & ~bidding)[:, None]),
            clues=Clues(*[old | mover * new[:, None] for old, new in zip(self.clues, marks, strict=True)]),
        )

    def played_out(self, pick: Callable[["Deals", Ints], Ints]) -> "Deals":
        """The deals at their end, on NumPy. `pick` gives a slot for each of the deals with a choice, and their rows."""
        deals = self
        while deals.tricks_left.any():
            moves, legal = deals.choices()
            picks, rows = legal.argmax(1), np.flatnonzero(legal.sum(1) > 1)
            if len(rows):
                picks[rows] = pick(deals.take(rows), rows)
            deals = deals.after(per_row(moves, picks))
        return deals
