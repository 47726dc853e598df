"""What the mover knows, as the network's input.

A card is described by what is still out around it, never by the name of its suit, and seats count from the mover.
Only a forehead deal reads another place's hand. The weights rest on the order and the scale of the inputs.
"""

from itertools import chain
from typing import NamedTuple, cast

from lupaus_gui.ai.arrays import (
    Array,
    Flags,
    Floats,
    Ints,
    anywhere,
    arange,
    array_module,
    columns,
    count_cards,
    joined,
    per_row,
    softmax,
    where,
)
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
from lupaus_gui.ai.deals import SEATS, Clues, Deals
from lupaus_gui.ai.goals import Goal, series_log_odds
from lupaus_gui.rules.players import TABLE_SIZES

POINT = 0.1  # points go in and come out in tens
TABLE_WIDTH, SUIT_WIDTH, CHOICE_WIDTH = 224, 112, 64
_SAMPLE_SCORES = ((0, 0), (1, 1), (3, 3), (1, 2), (2, 0))  # enough to tell any two ways of scoring apart
Block = tuple[Array | float, ...]  # related inputs


class Features(NamedTuple):
    """By deal."""

    table: Floats
    suits: Floats  # and by suit. The first two say whether it is trump, and whether it was led
    choices: Floats  # and by slot
    suit_of: Flags  # and by slot and suit: whether the choice is a card of it
    legal: Flags  # and by slot


def sure_tricks(hand: Ints, unseen: Ints, trumps: Ints) -> Floats:
    """The tricks that the hand's trumps take however it is played: each higher trump can stop only one."""
    tops = trumps[:, None] & -(lowest(trumps)[:, None] << arange(RANKS, hand))
    most: Floats = array_module(hand).amax(count_cards(hand[:, None] & tops) - count_cards(unseen[:, None] & tops), 1)
    return most.clip(min=0)


def _histogram(held: Flags, rivals: Floats, length: int) -> Ints:
    """On a new last axis: how many of the held ranks have no rival card, how many have one, and so on."""
    xp = array_module(held)
    packed: Ints = (held * (1 << 4 * xp.asarray(rivals, dtype=xp.int64))).sum(-1)  # four bits for each count
    return packed[..., None] >> 4 * arange(length, held) & 15


def features(deals: Deals, goal: Goal) -> Features:
    mover, (moves, legal) = _Mover(deals, goal), deals.choices()
    cards = moves * ~(mover.bidding | mover.forehead)
    bids = [mover.bids(moves * mover.bidding)] if anywhere(mover.bidding) else []
    choices = joined(CHOICE_WIDTH, mover.cards(cards, legal), mover.holders(cards), *bids)
    return Features(mover.table(), mover.suits(), choices, cards[:, :, None] & every_suit(cards) != 0, legal)


class _Mover:
    """The quantities that the blocks of features share. What is by deal alone is a column, so that it broadcasts."""

    def __init__(self, deals: Deals, goal: Goal) -> None:
        self.xp, self.deals, self.goal, terms = array_module(deals.step), deals, goal, deals.terms
        self.places, self.seated, self.seat = deals.clockwise, deals.seated, arange(SEATS, deals.step)
        self.players, self.size, self.trumps = terms.players[:, None], terms.cards[:, None], terms.trumps[:, None]
        self.bidding, self.forehead = deals.bidding[:, None], terms.forehead[:, None]
        self.position, self.left = deals.position[:, None], deals.tricks_left[:, None]
        self.led, self.best, self.heeds_bids = deals.led[:, None], deals.best[:, None], goal.heeds_bids[:, None]
        self.hand, self.unseen = (deals.hand * ~terms.forehead)[:, None], deals.unseen[:, None]
        self.sure = sure_tricks(self.hand[:, 0], self.unseen[:, 0], terms.trumps)[:, None]
        self.share = (self.left / count_cards(self.unseen).clip(min=1)).clip(max=0.49)  # that a rival holds a card
        self.later = self.players - 1 - self.position  # the seats that move after this one
        self.winners = beaters(self.best, self.trumps) * (self.led != 0)
        self.heard = self.seated & (self.places < deals.step[:, None]) & (self.heeds_bids | (self.seat == 0))
        self.bid, self.taken = self.clockwise(deals.bids), self.clockwise(deals.taken)
        self.need = self.bid - self.taken
        self.wanted = (self.need.clip(min=0) * self.heard).sum(1)[:, None]
        self.clues = Clues._make(map(self.clockwise, deals.clues))

    def clockwise[Numbers: (Ints, Floats)](self, by_place: Numbers) -> Numbers:
        return per_row(by_place, self.places) * self.seated

    def points(self, bids: Ints | int, tricks: Ints | int) -> Floats:
        return cast(Floats, self.deals.scores[self.deals.terms.scoring[:, None], bids, tricks])

    def table(self) -> Floats:
        shows_best, *chances = self._foreheads() if anywhere(self.forehead) else (self.forehead, 0, 0)
        blocks = self._stage(), self._goal(), self._bidding(), self._trick(), self._hand(), (self.forehead, *chances)
        whole, seats = columns(self.bidding, *chain(*blocks)), self._seats(shows_best)
        return joined(TABLE_WIDTH, whole[:, 0], seats.reshape(-1, SEATS * seats.shape[2]))

    def _stage(self) -> Block:
        table_size = [self.players == size for size in TABLE_SIZES]
        length: Block = *[self.left == tricks for tricks in (1, 2, 3, 4)], self.left / 6, self.size / 8
        return *table_size, *length, self.position == 0, self.later == 0, self.later / 3

    def _goal(self) -> Block:
        for_series, after = self.goal.for_series[:, None], self.goal.deals_after[:, None]
        series_end = for_series / (1.0 + after) ** 0.5, for_series & (after == 0)
        return self.heeds_bids, self.goal.for_margin[:, None], for_series, *series_end

    def _bidding(self) -> Block:
        """How far the table is overbid, and the rules that bear on a bid."""
        terms, surplus = self.deals.terms, self.wanted - self.left * self.heard.sum(1)[:, None] / self.players
        over, settled = (self.wanted - self.left).clip(-2, 2), self.heeds_bids & ~self.bidding
        overbid = surplus.clip(-5, 5) / 2, *[settled & (over == tricks) for tricks in range(-2, 3)]
        rules = terms.hook[:, None] & self.bidding, terms.bidder_leads[:, None] & self.bidding, self.trumps == 0
        return *overbid, *rules, *[self.points(bid, tricks) * POINT for bid, tricks in _SAMPLE_SCORES]

    def _trick(self) -> Block:
        higher = count_cards(self.unseen & above(self.best))
        trumped = self.led & self.trumps != 0, self.best & self.trumps != 0
        suit_led = count_cards(self.unseen & self.led) / 8, self.hand & self.led != 0
        return *trumped, (self.led != 0) / (1 + higher), higher / 6, *suit_led

    def _hand(self) -> Block:
        out, has_bid, need = count_cards(self.unseen & self.trumps), self.heard[:, :1], self.need[:, :1]
        trumps = count_cards(self.hand & self.trumps) / 2, out / 8, out * self.share / 2
        sure = self.sure / 2, has_bid & (need == self.sure), has_bid & (need < self.sure)
        in_void_suits = count_cards(self.unseen & ~suits_of(self.hand) & ~self.trumps)
        return *trumps, *sure, self.share * 4, in_void_suits / count_cards(self.unseen).clip(min=1)

    def _seats(self, shows_best: Flags) -> Floats:
        heard, need, left, void = self.heard, self.need, self.left, self.clues.void
        prize, dealer = heard * self.points(self.bid, self.bid), self.seated & (self.places == self.players - 1)
        bid = heard, heard * (prize * POINT - 1).clip(max=3)
        needs: Block = heard * need.clip(-1, 6) / 3, *[heard & (need == tricks) for tricks in (0, 1, 2)]
        reach = heard & ((need < 0) | (need > left)), heard & (need == left), heard * (need / left).clip(0, 1)
        so_far = heard & (self.bid == 0), self.taken.clip(max=6) / 3
        winning = self.seated & (self.places == self.deals.winner[:, None]) & (self.led != 0) | shows_best
        order = self.seat <= self.later, winning, self.seat == self.players - 1, dealer
        voids = void & self.trumps != 0, void & self.led != 0, count_cards(void) / 26
        trumps_played = count_cards(self.clues.played & self.trumps) / 2
        return columns(self.seated, *bid, *needs, *reach, *so_far, *order, *voids, trumps_played, *self._series(prize))

    def _series(self, prize: Floats) -> Block:
        """By seat: its chance of the series, or of being the one to beat, and its lead now and if all bids are made."""
        totals, own, left = self.clockwise(self.goal.totals), self.seat == 0, self.goal.deals_after + 1.0
        odds, cares = series_log_odds(totals, own, self.seated, left), self.goal.for_series[:, None] & self.seated
        chance = where(own, softmax(odds), softmax(odds - 1e4 * own))
        lead, nearness = totals - totals[:, :1], cares / left[:, None]
        leads = nearness * (lead / 8).clip(-2, 2), nearness * ((lead + prize - prize[:, :1]) / 4).clip(-1, 1)
        return cares * chance * 2, cares * (odds - odds[:, :1]).clip(-4, 4) / 2, *leads

    def _foreheads(self) -> tuple[Flags, Floats, Floats]:
        """Who shows the best card, and the mover's chance to beat it if it leads and if it does not."""
        shown = self.clockwise(self.deals.hands) * (self.forehead & (self.seat > 0))
        all_shown = shown.sum(1)[:, None]
        led = suits_of((shown * (self.places == 1 * (self.places[:, :1] == 0))).sum(1)[:, None])
        trumped, beaten = all_shown & self.trumps != 0, downward(all_shown)
        best = all_shown & ~(beaten >> 1) & where(trumped, self.trumps, led)
        leading = self.unseen & ~beaten & where(trumped, self.trumps, WHOLE_PACK) * self.forehead
        scale = 3 / count_cards(self.unseen).clip(min=1)
        return shown & best != 0, count_cards(leading) * scale, count_cards(leading & (led | self.trumps)) * scale

    def suits(self) -> Floats:
        suit, card, winners = every_suit(self.hand), every_card(self.hand), self.winners
        hand, unseen = self.hand & suit, self.unseen & suit
        length, out = count_cards(hand), count_cards(unseen)
        role = self.trumps & suit != 0, self.led & suit != 0, self.best & suit != 0
        held: Block = length / 3, *[length == cards for cards in (0, 1, 2)]
        still_out = out / 6 - 1, out == 0, out * self.share / 2, self.xp.exp(-out * self.share)
        in_trick = count_cards(hand & winners) / 2, hand & winners != 0, hand & ~winners != 0
        threats, own_played = count_cards(unseen & winners) / 6, count_cards(self.clues.played[:, :1] & suit) / 2
        whole = columns(*role, *held, *still_out, *in_trick, threats, own_played)
        ranks, higher = hand[:, :, None] & card != 0, count_cards(unseen[:, :, None] & above(card))
        own_ranks = _histogram(ranks, higher, 9), _histogram(ranks, out[:, :, None] - higher, 8)
        rivals = self._rivals_in_suit(suit[:, None], unseen[:, :, None]).reshape(*hand.shape, -1)
        return joined(SUIT_WIDTH, whole, *own_ranks, unseen[:, :, None] & card != 0, rivals)

    def _rivals_in_suit(self, suit: Ints, unseen: Ints) -> Floats:
        """By suit and rival: what its cards have shown."""
        played, leads, off_suit, eager, void, unlikely = [clue[:, None, 1:] & suit for clue in self.clues]
        covered, ducked = downward(unseen), played & ~eager
        facts = void != 0, count_cards(played) / 2, leads != 0, off_suit != 0
        lacks_ends = unlikely & covered & ~(covered >> 1) != 0, unlikely & lowest(unseen) != 0
        beyond = (eager, lowest(eager) - 1), (ducked, ~downward(ducked)), (leads, -leads)
        out_beyond = [(cards != 0) * (1 + count_cards(unseen & ranks)) / 6 for cards, ranks in beyond]
        return columns(*facts, count_cards(unseen & unlikely) / 4, *lacks_ends, *out_beyond)

    def cards(self, card: Ints, legal: Flags) -> Floats:
        """By slot. All is 0 where there is no card."""
        exp, log1p, hand, unseen, need = self.xp.exp, self.xp.log1p, self.hand, self.unseen, self.need[:, :1]
        held, suit, higher, lower = card != 0, suits_of(card), above(card), below(card)
        beats, loses = legal & (card & self.winners != 0), legal & (card & ~self.winners != 0) & (self.led != 0)
        over, under = count_cards(unseen & higher), count_cards(unseen & lower)
        mine_over, mine_under = count_cards(hand & higher), count_cards(hand & lower)
        # The log of the chance that one card is with none of the others, and with none who are yet to play.
        nobody, no_later = [log1p(-(self.share * seats).clip(max=0.99)) for seats in (self.players - 1, self.later)]
        role = held, card & self.trumps != 0, beats, loses, card & self.led != 0
        narrowest = beats & (hand & self.winners & lower == 0), loses & (hand & ~self.winners & higher == 0)
        rank = held * (over / 4 - 1), held * (under / 4 - 1)
        ends = held & (over == 0), over == 1, held & (under == 0), under == 1, under / (over + under).clip(min=1)
        in_hand = mine_over / 2, mine_under / 2, held & (mine_over == 0), held & (mine_under == 0)
        guards = hand & suit == card + ~held, (mine_under - over).clip(-3, 1) / 2, held & (over <= mine_over)
        chances = [held * exp(log) for log in (nobody * over, nobody * under, log1p(-self.share) * (over + under))]
        stage = held * self.left / 6, held & (self.position == 0), held & (need > 0), held & (need == 0)
        holds_up = beats * exp(no_later * over)
        return columns(*role, *narrowest, *rank, *ends, *in_hand, *guards, *chances, holds_up, *stage)

    def holders(self, card: Ints) -> Floats:
        """By slot: each rival's being void in the card's suit, and its chances to hold nothing higher or lower."""
        card, void = card[:, :, None], self.clues.void[:, None, 1:]
        likely = self.unseen[:, :, None] & ~(void | self.clues.unlikely[:, None, 1:])
        counts, missing = (card != 0) & self.seated[:, None, 1:], self.xp.log1p(-self.share)[:, :, None]
        lacks = [counts * self.xp.exp(missing * count_cards(likely & side)) for side in (above(card), below(card))]
        return columns(void & card != 0, *lacks).reshape(*card.shape[:2], -1)

    def bids(self, bids: Ints) -> Floats:
        """By slot. All is 0 once the bidding is over."""
        spare, surplus = bids - self.sure, (self.wanted + bids - self.size) * self.heeds_bids
        highest = self.xp.amax(self.bid * self.heard, 1)[:, None]
        size = bids >= 0, bids / 2 - 1, bids / self.size, (bids - self.size / self.players) / 2
        small = [bids == bid for bid in (0, 1, 2, 3)]
        over_sure = spare < 0, spare == 0, spare / 2
        overbid = surplus.clip(-6, 6) / 3, surplus > 0, (surplus == 0) & self.heeds_bids
        prize = (self.points(bids, bids) * POINT).clip(max=6)
        leads = (bids > highest) & self.deals.terms.bidder_leads[:, None]
        return self.bidding[:, :, None] * columns(*size, *small, *over_sure, *overbid, prize, leads, bids == self.size)
