"""What everyone at the table knows of a deal, and what one seat knows besides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lupaus_gui.rules.cards import Card, Move, Suit, best_card, playable
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.house import HouseRules


def seat_at(dealer: int, place: int, players: int) -> int:
    """The seat that is dealt to and bids in that place. Place 0 is on the dealer's left."""
    return (dealer + 1 + place) % players


def place_of(dealer: int, seat: int, players: int) -> int:
    return (seat - dealer - 1) % players


class Trick(NamedTuple):
    """A finished trick, its cards in the order played."""

    leader: int
    cards: tuple[Card, ...]
    taker: int


@dataclass(frozen=True)
class Table:
    """The public state of a deal. Seats count clockwise from 0."""

    rules: HouseRules
    players: int
    dealer: int
    cards: int
    turned: Card | None
    trump: Suit | None
    bids: tuple[int, ...] = ()  # in the order made
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Card, ...] = ()  # the one under way

    @property
    def bidding(self) -> bool:
        return len(self.bids) < self.players

    @property
    def over(self) -> bool:
        return len(self.tricks) == self.cards

    @property
    def leader(self) -> int:
        """Who leads the trick under way. While bids are made, who bid first."""
        if self.tricks:
            return self.tricks[-1].taker
        return seat_at(self.dealer, 0 if self.bidding else self.rules.first_leader(self.bids), self.players)

    @property
    def turn(self) -> int:
        return (self.leader + len(self.bids if self.bidding else self.trick)) % self.players

    @property
    def led(self) -> Suit | None:
        return self.trick[0].suit if self.trick else None

    @property
    def pack(self) -> tuple[Card, ...]:
        return self.rules.pack(self.players)

    @property
    def duty(self) -> Suit | None:
        return self.rules.duty(self.trump)

    def playable(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        return playable(hand, self.led, self.duty)

    @property
    def plays(self) -> tuple[Card, ...]:
        return (*(card for trick in self.tricks for card in trick.cards), *self.trick)

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.bids, *self.plays)

    @property
    def barred_bid(self) -> int | None:
        return self.rules.barred_bid(self.players, self.cards, self.bids)

    @property
    def open_bidder(self) -> int | None:
        """The seat that may still change its bid: the latest bidder, until somebody has moved after it."""
        if self.bids and not self.trick and not self.tricks:
            return seat_at(self.dealer, len(self.bids) - 1, self.players)
        return None

    def bid_of(self, seat: int) -> int | None:
        place = place_of(self.dealer, seat, self.players)
        return self.bids[place] if place < len(self.bids) else None

    def taken_by(self, seat: int) -> int:
        return [trick.taker for trick in self.tricks].count(seat)

    def points_of(self, seat: int) -> int:
        """Once the deal is over."""
        return self.rules.points(self.bid_of(seat) or 0, self.taken_by(seat))

    def rivals_mean(self, seat: int) -> float:
        return sum(self.points_of(other) for other in range(self.players) if other != seat) / (self.players - 1)

    def after(self, move: Move) -> "Table":
        """The table after the next move. Only `Deal`, which knows the hands, can check a card."""
        if self.over or isinstance(move, Card) == self.bidding:
            raise OutOfTurn(f"this is not the time for {move}")
        if not isinstance(move, Card):
            self.rules.check_bid(self.players, self.cards, self.bids, move)
            return self._with((*self.bids, move), (), ())
        cards = (*self.trick, move)
        if len(cards) < self.players:
            return self._with(self.bids, self.tricks, cards)
        taker = (self.leader + cards.index(best_card(cards, self.trump))) % self.players
        return self._with(self.bids, (*self.tricks, Trick(self.leader, cards, taker)), ())

    def _with(self, bids: tuple[int, ...], tricks: tuple[Trick, ...], trick: tuple[Card, ...]) -> "Table":
        """Quicker than `replace`: every saved move passes here when its file is read."""
        return Table(self.rules, self.players, self.dealer, self.cards, self.turned, self.trump, bids, tricks, trick)


@dataclass(frozen=True)
class View:
    """All that one seat may know. Opponents and the coach are given this and nothing else."""

    table: Table
    seat: int
    hand: tuple[Card, ...]  # what is left of it; empty in a forehead deal
    foreheads: tuple[Card | None, ...] = ()  # in a forehead deal, the others' unplayed cards by seat
    totals: tuple[int, ...] = ()  # by seat, before this deal; empty for a deal outside a series
    deals_after: tuple[int, ...] = ()  # the sizes of the deals to come

    def legal_moves(self) -> tuple[Move, ...]:
        """The seat's choices on its turn. A card on a forehead plays itself, and is not among them."""
        if self.table.bidding:
            return tuple(bid for bid in range(self.table.cards + 1) if bid != self.table.barred_bid)
        return self.table.playable(self.hand)
