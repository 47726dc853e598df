"""What the mover knows, as the network's input.

A card is described by what is still out around it, never by the name of its suit, and seats count from the mover.
Only a forehead deal reads another place's hand.
"""

from typing import NamedTuple

from lupaus_gui.ai.arrays import Array, anywhere, at, columns, count, counting, joined, library, softmax
from lupaus_gui.ai.bits import (
    RANKS,
    WHOLE_PACK,
    above,
    beaters,
    below,
    downward,
    every_card,
    every_suit,
    lowest,
    suits_of,
)
from lupaus_gui.ai.deals import SEATS, Deals, Trail
from lupaus_gui.ai.mind import Mind, standing
from lupaus_gui.rules.players import TABLE_SIZES

POINT = 0.1  # points go in and come out in tens
TABLE_WIDTH, SUIT_WIDTH, CHOICE_WIDTH = 224, 112, 64
_SAMPLE_SCORES = ((0, 0), (1, 1), (3, 3), (1, 2), (2, 0))  # enough to tell any two ways of scoring apart


class Features(NamedTuple):
    """By deal."""

    table: Array
    suits: Array  # and by suit. The first two say whether it is trump, and whether it was led
    choices: Array  # and by slot
    suit_of: Array  # and by slot and suit: whether the choice is a card of it
    legal: Array  # and by slot


def sure_tricks(hand: Array, unseen: Array, trumps: Array) -> Array:
    """The tricks that the hand's trumps take however it is played: each higher trump can stop only one."""
    tops = trumps[:, None] & -(lowest(trumps)[:, None] << counting(RANKS, hand))
    return library(hand).amax(count(hand[:, None] & tops) - count(unseen[:, None] & tops), 1).clip(min=0)


def tally(held: Array, rivals: Array, length: int) -> Array:
    """On a new last axis: how many of the held ranks have no rival card, how many have one, and so on."""
    xp = library(held)
    packed = (held * (1 << 4 * xp.asarray(rivals, dtype=xp.int64))).sum(-1)  # four bits for each count
    return packed[..., None] >> 4 * counting(length, held) & 15


def features(deals: Deals, mind: Mind) -> Features:
    seat, (moves, legal) = _Seat(deals, mind), deals.choices()
    cards = moves * ~(seat.bidding | seat.forehead)
    bids = [seat.bids(moves * seat.bidding)] if anywhere(seat.bidding) else []
    choices = joined(CHOICE_WIDTH, seat.cards(cards, legal), seat.holders(cards), *bids)
    return Features(seat.table(), seat.suits(), choices, cards[:, :, None] & every_suit(cards) != 0, legal)


class _Seat:
    """The quantities that the kinds of feature share. What is by deal alone is a column, so that it broadcasts."""

    def __init__(self, deals: Deals, mind: Mind) -> None:
        self.xp, self.deals, self.mind, terms = library(deals.step), deals, mind, deals.terms
        self.places, self.seated, self.seat = deals.clockwise, deals.seated, counting(SEATS, deals.step)
        self.players, self.size, self.trumps = terms.players[:, None], terms.cards[:, None], terms.trumps[:, None]
        self.bidding, self.forehead = deals.bidding[:, None], terms.forehead[:, None]
        self.position, self.left = deals.position[:, None], deals.tricks_left[:, None]
        self.led, self.best, self.heeds = deals.led[:, None], deals.best[:, None], mind.heeds[:, None]
        hand, unseen = deals.hand * ~terms.forehead, deals.unseen
        self.hand, self.unseen, self.sure = (
            hand[:, None],
            unseen[:, None],
            sure_tricks(hand, unseen, terms.trumps)[:, None],
        )
        self.share = (self.left / count(self.unseen).clip(min=1)).clip(max=0.49)  # that a rival holds a given card
        self.later = self.players - 1 - self.position  # the seats that move after this one
        self.winners = beaters(self.best, self.trumps) * (self.led != 0)
        self.heard = self.seated & (self.places < deals.step[:, None]) & (self.heeds | (self.seat == 0))
        self.bid, self.taken = self.clockwise(deals.bids), self.clockwise(deals.taken)
        self.need = self.bid - self.taken
        self.wanted = (self.need.clip(min=0) * self.heard).sum(1)[:, None]
        self.trail = Trail(*[self.clockwise(mark) for mark in deals.trail])

    def clockwise(self, by_place: Array) -> Array:
        return at(by_place, self.places) * self.seated

    def points(self, bids: Array, tricks: Array) -> Array:
        return self.deals.scores[self.deals.terms.scoring[:, None], bids, tricks]

    def table(self) -> Array:
        terms, mind, left, heard, need = self.deals.terms, self.mind, self.left, self.heard, self.need
        hand, unseen, trumps, led, bidding = self.hand, self.unseen, self.trumps, self.led, self.bidding
        prize, void, in_trick = heard * self.points(self.bid, self.bid), self.trail.void, led != 0
        best_shown, *chances = self._foreheads() if anywhere(self.forehead) else (False, 0, 0)
        seats = columns(
            self.seated,
            heard,
            heard * (prize * POINT - 1).clip(max=3),
            heard * need.clip(-1, 6) / 3,
            heard & (need == 0),
            heard & (need == 1),
            heard & (need == 2),
            heard & ((need < 0) | (need > left)),
            heard & (need == left),
            heard * (need / left).clip(0, 1),
            heard & (self.bid == 0),
            self.taken.clip(max=6) / 3,
            self.seat <= self.later,
            self.seated & (self.places == self.deals.winner[:, None]) & in_trick | best_shown,
            self.seat == self.players - 1,
            self.seated & (self.places == self.players - 1),
            void & trumps != 0,
            void & led != 0,
            count(void) / 26,
            count(self.trail.played & trumps) / 2,
            *self._standings(prize),
        )
        surplus = self.wanted - left * heard.sum(1)[:, None] / self.players
        over, settled = (self.wanted - left).clip(-2, 2), self.heeds & ~bidding
        lacking, higher = unseen & ~suits_of(hand) & ~trumps, count(unseen & above(self.best))
        ambitious, after = mind.ambitious[:, None], mind.deals_after[:, None]
        whole = columns(
            bidding,
            *[self.players == size for size in TABLE_SIZES],
            *[left == tricks for tricks in (1, 2, 3, 4)],
            left / 6,
            self.size / 8,
            self.position == 0,
            self.later == 0,
            self.later / 3,
            self.heeds,
            mind.keen[:, None],
            ambitious,
            ambitious / (1.0 + after) ** 0.5,
            ambitious & (after == 0),
            surplus.clip(-5, 5) / 2,
            *[settled & (over == tricks) for tricks in range(-2, 3)],
            terms.hook[:, None] & bidding,
            terms.bidder_leads[:, None] & bidding,
            trumps == 0,
            *[self.points(bid, tricks) * POINT for bid, tricks in _SAMPLE_SCORES],
            led & trumps != 0,
            self.best & trumps != 0,
            in_trick / (1 + higher),
            higher / 6,
            count(unseen & led) / 8,
            hand & led != 0,
            count(hand & trumps) / 2,
            count(unseen & trumps) / 8,
            count(unseen & trumps) * self.share / 2,
            self.sure / 2,
            heard[:, :1] & (need[:, :1] == self.sure),
            heard[:, :1] & (need[:, :1] < self.sure),
            self.share * 4,
            count(lacking) / count(unseen).clip(min=1),
            self.forehead,
            *chances,
        )
        return joined(TABLE_WIDTH, whole[:, 0], seats.reshape(-1, SEATS * seats.shape[2]))

    def _standings(self, prize: Array) -> tuple[Array, ...]:
        """By seat: its chance of the series, or of being the one to beat, and its lead now and if all bids are made."""
        totals, own, left = self.clockwise(self.mind.totals), self.seat == 0, self.mind.deals_after + 1.0
        odds, cares = standing(totals, own, self.seated, left), self.mind.ambitious[:, None] & self.seated
        chance = self.xp.where(own, softmax(odds), softmax(odds - 1e4 * own))
        lead, nearness = totals - totals[:, :1], cares / left[:, None]
        narrowly = ((lead + prize - prize[:, :1]) / 4).clip(-1, 1)
        return (
            cares * chance * 2,
            cares * (odds - odds[:, :1]).clip(-4, 4) / 2,
            nearness * (lead / 8).clip(-2, 2),
            nearness * narrowly,
        )

    def _foreheads(self) -> tuple[Array, Array, Array]:
        """Who shows the best card, and the mover's chance to beat it if it leads and if it does not."""
        shown = self.clockwise(self.deals.hands) * (self.forehead & (self.seat > 0))
        all_shown = shown.sum(1)[:, None]
        led = suits_of((shown * (self.places == 1 * (self.places[:, :1] == 0))).sum(1)[:, None])
        trumped, beaten = all_shown & self.trumps != 0, downward(all_shown)
        best = all_shown & ~(beaten >> 1) & self.xp.where(trumped, self.trumps, led)
        leading = self.unseen & ~beaten & self.xp.where(trumped, self.trumps, WHOLE_PACK) * self.forehead
        scale = 3 / count(self.unseen).clip(min=1)
        return shown & best != 0, count(leading) * scale, count(leading & (led | self.trumps)) * scale

    def suits(self) -> Array:
        suit, card = every_suit(self.hand), every_card(self.hand)
        hand, unseen = self.hand & suit, self.unseen & suit
        length, out = count(hand), count(unseen)
        whole = columns(
            self.trumps & suit != 0,
            self.led & suit != 0,
            self.best & suit != 0,
            length / 3,
            *[length == cards for cards in (0, 1, 2)],
            out / 6 - 1,
            out == 0,
            out * self.share / 2,
            self.xp.exp(-out * self.share),
            count(hand & self.winners) / 2,
            hand & self.winners != 0,
            hand & ~self.winners != 0,
            count(unseen & self.winners) / 6,
            count(self.trail.played[:, :1] & suit) / 2,
        )
        held, higher = hand[:, :, None] & card != 0, count(unseen[:, :, None] & above(card))
        tallies = tally(held, higher, 9), tally(held, out[:, :, None] - higher, 8)
        played, opened, shed, hungry, void, doubted = [mark[:, None, 1:] & suit[:, None] for mark in self.trail]
        unseen, covered = unseen[:, :, None], downward(unseen)[:, :, None]
        ducked = played & ~hungry
        rivals = columns(
            void != 0,
            count(played) / 2,
            opened != 0,
            shed != 0,
            count(unseen & doubted) / 4,
            doubted & covered & ~(covered >> 1) != 0,
            doubted & lowest(unseen) != 0,
            (hungry != 0) * (1 + count(unseen & lowest(hungry) - 1)) / 6,
            (ducked != 0) * (1 + count(unseen & ~downward(ducked))) / 6,
            (opened != 0) * (1 + count(unseen & -opened)) / 6,
        )
        return joined(SUIT_WIDTH, whole, *tallies, unseen & card != 0, rivals.reshape(*hand.shape, -1))

    def cards(self, card: Array, legal: Array) -> Array:
        """By slot. All is 0 where there is no card."""
        exp, log1p, hand, unseen = self.xp.exp, self.xp.log1p, self.hand, self.unseen
        held, suit, higher, lower = card != 0, suits_of(card), above(card), below(card)
        beats, loses = legal & (card & self.winners != 0), legal & (card & ~self.winners != 0) & (self.led != 0)
        over, under = count(unseen & higher), count(unseen & lower)
        mine_over, mine_under = count(hand & higher), count(hand & lower)
        # The log of the chance that one card is with none of the others, and with none who are yet to play.
        nobody, no_later = [log1p(-(self.share * seats).clip(max=0.99)) for seats in (self.players - 1, self.later)]
        return columns(
            held,
            card & self.trumps != 0,
            beats,
            loses,
            card & self.led != 0,
            beats & (hand & self.winners & lower == 0),
            loses & (hand & ~self.winners & higher == 0),
            held * (over / 4 - 1),
            held * (under / 4 - 1),
            held & (over == 0),
            over == 1,
            held & (under == 0),
            under == 1,
            under / (over + under).clip(min=1),
            mine_over / 2,
            mine_under / 2,
            held & (mine_over == 0),
            held & (mine_under == 0),
            hand & suit == card + ~held,
            (mine_under - over).clip(-3, 1) / 2,
            held & (over <= mine_over),
            held * exp(nobody * over),
            held * exp(nobody * under),
            held * exp(log1p(-self.share) * (over + under)),
            beats * exp(no_later * over),
            held * self.left / 6,
            held & (self.position == 0),
            held & (self.need[:, :1] > 0),
            held & (self.need[:, :1] == 0),
        )

    def holders(self, card: Array) -> Array:
        """By slot: each rival's being void in the card's suit, and its chances to hold nothing higher or lower."""
        card, void = card[:, :, None], self.trail.void[:, None, 1:]
        likely = self.unseen[:, :, None] & ~(void | self.trail.doubted[:, None, 1:])
        counts, missing = (card != 0) & self.seated[:, None, 1:], self.xp.log1p(-self.share)[:, :, None]
        lacks = [counts * self.xp.exp(missing * count(likely & side)) for side in (above(card), below(card))]
        return columns(void & card != 0, *lacks).reshape(*card.shape[:2], -1)

    def bids(self, bids: Array) -> Array:
        """By slot. All is 0 once the bidding is over."""
        spare, surplus = bids - self.sure, (self.wanted + bids - self.size) * self.heeds
        highest = self.xp.amax(self.bid * self.heard, 1)[:, None]
        return self.bidding[:, :, None] * columns(
            bids >= 0,
            bids / 2 - 1,
            bids / self.size,
            (bids - self.size / self.players) / 2,
            *[bids == bid for bid in (0, 1, 2, 3)],
            spare < 0,
            spare == 0,
            spare / 2,
            surplus.clip(-6, 6) / 3,
            surplus > 0,
            (surplus == 0) & self.heeds,
            (self.points(bids, bids) * POINT).clip(max=6),
            (bids > highest) & self.deals.terms.bidder_leads[:, None],
            bids == self.size,
        )
