"""House rules: one frozen value that answers every question on which tables differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from lupaus_gui.rules.cards import PACK, Card, Suit
from lupaus_gui.rules.errors import BarredBid, BidOutOfRange, ImpossibleDeal
from lupaus_gui.rules.players import REAL_TABLE_SIZES


class Order(StrEnum):
    DOWN_UP = "down-up"
    UP_DOWN = "up-down"
    DOWN = "down"
    UP = "up"


class Trump(StrEnum):
    TURNED = "turned"
    ROTATING = "rotating"
    SPADES = "spades"
    NONE = "none"


class Hook(StrEnum):
    ON = "on"
    OFF = "off"
    NOT_ON_ONE_CARD = "not-on-one-card"


class Lead(StrEnum):
    DEALERS_LEFT = "dealers-left"
    HIGHEST_BIDDER = "highest-bidder"


class Scoring(StrEnum):
    LUPAUS = "lupaus"
    EXACT_ONLY = "exact-only"
    PLUMP = "plump"
    PENALTY = "penalty"
    SQUARES = "squares"


_ROTATION = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, None)


def most_cards(players: int) -> int:
    """The largest hand that the pack can deal."""
    return min(17, len(PACK) // players)


def usual_cards(players: int) -> int:
    """The largest hand of a series, where the table has not chosen one."""
    return min(10, most_cards(players))


@dataclass(frozen=True)
class HouseRules:
    order: Order = Order.DOWN_UP
    largest_hand: int | None = None  # None leaves it to the size of the table
    one_card_per_player: bool = False
    trump: Trump = Trump.TURNED
    hook: Hook = Hook.ON
    lead: Lead = Lead.DEALERS_LEFT
    forehead: bool = False
    scoring: Scoring = Scoring.LUPAUS

    def check_table(self, players: int) -> None:
        """Raises ImpossibleDeal if that many cannot play."""
        if players not in REAL_TABLE_SIZES:
            raise ImpossibleDeal(f"the game is for 2 to 10 players, not {players}")

    def most_cards(self, players: int) -> int:
        return most_cards(players)

    def hand_sizes(self, players: int) -> tuple[int, ...]:
        """The size of each deal. Raises ImpossibleDeal for a table that the pack cannot serve."""
        self.check_table(players)
        largest = usual_cards(players) if self.largest_hand is None else self.largest_hand
        if not 1 <= largest <= most_cards(players):
            raise ImpossibleDeal(f"{players} players can have 1 to {most_cards(players)} cards each, not {largest}")
        up = list(range(1, largest + 1))
        down = up[::-1]
        sizes = {Order.DOWN_UP: down + up[1:], Order.UP_DOWN: up + down[1:], Order.DOWN: down, Order.UP: up}
        ones = players if self.one_card_per_player else 1
        return tuple(size for size in sizes[self.order] for _ in range(ones if size == 1 else 1))

    def fitted(self, players: int) -> "HouseRules":
        """These rules, with the largest hand lowered to what the pack can deal to that many."""
        return replace(self, largest_hand=self.largest_hand and min(self.largest_hand, most_cards(players)))

    @property
    def turns_a_card(self) -> bool:
        return self.trump is Trump.TURNED

    @property
    def lists_trumps(self) -> bool:
        """Whether trump changes in a way that is known beforehand, and so belongs on the sheet."""
        return self.trump is Trump.ROTATING

    def trump_suit(self, number: int, turned: Card | None) -> Suit | None:
        """Trump in the deal of that number, counted from 0."""
        match self.trump:
            case Trump.TURNED:
                return turned.suit if turned else None
            case Trump.ROTATING:
                return _ROTATION[number % len(_ROTATION)]
            case Trump.SPADES:
                return Suit.SPADES
            case Trump.NONE:
                return None

    def on_forehead(self, cards: int) -> bool:
        """Whether each player sees every card but their own."""
        return self.forehead and cards == 1

    def hooks(self, cards: int) -> bool:
        return self.hook is Hook.ON or (self.hook is Hook.NOT_ON_ONE_CARD and cards > 1)

    def barred_bid(self, players: int, cards: int, bids: Sequence[int]) -> int | None:
        """The bid that may not follow `bids`. Only the dealer, who bids last, can have one."""
        if len(bids) == players - 1 and self.hooks(cards) and sum(bids) <= cards:
            return cards - sum(bids)
        return None

    def check_bid(self, players: int, cards: int, bids: Sequence[int], bid: int) -> None:
        """Raise unless `bid` may follow `bids`."""
        if not 0 <= bid <= cards:
            raise BidOutOfRange(f"a bid is from 0 to {cards}, not {bid}")
        if bid == self.barred_bid(players, cards, bids):
            raise BarredBid(f"the dealer may not bid {bid}")

    def first_leader(self, bids: Sequence[int]) -> int:
        """Who leads the first trick, as a place in the order of bidding."""
        return bids.index(max(bids)) if self.lead is Lead.HIGHEST_BIDDER else 0

    def points(self, bid: int, tricks: int) -> int:
        made = bid == tricks
        match self.scoring:
            case Scoring.LUPAUS:
                return 10 + bid if made else tricks
            case Scoring.EXACT_ONLY:
                return 10 + bid if made else 0
            case Scoring.PLUMP:
                return (10 + bid if bid else 5) if made else 0
            case Scoring.PENALTY:
                return 10 + bid if made else -abs(bid - tricks)
            case Scoring.SQUARES:
                return 10 + bid * bid if made else tricks


LUPAUS = HouseRules()
PLUMP = HouseRules(one_card_per_player=True, trump=Trump.NONE, lead=Lead.HIGHEST_BIDDER, scoring=Scoring.PLUMP)
PRESETS = {"lupaus": LUPAUS, "plump": PLUMP}
