"""House rules: one frozen value that answers every question on which tables differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from lupaus_gui.rules.cards import ACE, PACK, Card, Suit
from lupaus_gui.rules.errors import BarredBid, BidOutOfRange, ImpossibleDeal, ImpossibleRules
from lupaus_gui.rules.players import REAL_TABLE_SIZES
from lupaus_gui.rules.scoring import NAMED_POINTS, Points, Scoring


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


_TRUMPS = {"C": Suit.CLUBS, "D": Suit.DIAMONDS, "H": Suit.HEARTS, "S": Suit.SPADES, "-": None}
_SHORT_HAND = 8
MOST_CARDS = 17

Rotation = Sequence[Suit | None]


def written_rotation(trumps: Rotation) -> str:
    letters = {suit: letter for letter, suit in _TRUMPS.items()}
    return "".join(letters[suit] for suit in trumps)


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
    largest_per_player: bool = False
    short_pack: bool = False
    must_trump: bool = False
    rotation: str = "HDCS-"  # of a rotating trump: each suit's letter once, and perhaps a dash for no trump
    hook_from: int = 1  # the smallest hand that has the hook, if `hook` is on
    own_points: Points | None = None  # in place of `scoring`

    def __post_init__(self) -> None:
        if "".join(sorted(self.rotation)) not in ("CDHS", "-CDHS"):
            raise ImpossibleRules("a rotation has each of CDHS once, and at most one dash")
        if not 1 <= self.hook_from <= MOST_CARDS:
            raise ImpossibleRules(f"the hook starts from 1 to {MOST_CARDS} cards")
        self.formula.check()

    @property
    def most_players(self) -> int:
        return len(PACK) // _SHORT_HAND if self.short_pack else max(REAL_TABLE_SIZES)

    def check_table(self, players: int) -> None:
        """Raises ImpossibleDeal if that many cannot play."""
        if not min(REAL_TABLE_SIZES) <= players <= self.most_players:
            pack = "short pack" if self.short_pack else "game"
            raise ImpossibleDeal(f"the {pack} is for 2 to {self.most_players} players, not {players}")

    def pack(self, players: int) -> tuple[Card, ...]:
        return _top_cards(_SHORT_HAND * players) if self.short_pack else PACK

    def most_cards(self, players: int) -> int:
        """The largest hand that the pack can deal."""
        return min(MOST_CARDS, len(self.pack(players)) // players)

    def usual_cards(self, players: int) -> int:
        """The largest hand of a series, where the table has not chosen one."""
        return min(10, self.most_cards(players))

    def hand_sizes(self, players: int) -> tuple[int, ...]:
        """The size of each deal. Raises ImpossibleDeal for a table that the pack cannot serve."""
        self.check_table(players)
        largest, most = (
            self.usual_cards(players) if self.largest_hand is None else self.largest_hand,
            self.most_cards(players),
        )
        if not 1 <= largest <= most:
            raise ImpossibleDeal(f"{players} players can have 1 to {most} cards each, not {largest}")
        up = list(range(1, largest + 1))
        down = up[::-1]
        sizes = {Order.DOWN_UP: down + up[1:], Order.UP_DOWN: up + down[1:], Order.DOWN: down, Order.UP: up}
        repeated = [1] * self.one_card_per_player + [largest] * self.largest_per_player
        return tuple(size for size in sizes[self.order] for _ in range(players if size in repeated else 1))

    def fitted(self, players: int) -> "HouseRules":
        """These rules as that many can play them: with the whole pack and a smaller hand, if need be."""
        rules = replace(self, short_pack=False) if players > self.most_players else self
        return replace(rules, largest_hand=self.largest_hand and min(self.largest_hand, rules.most_cards(players)))

    @property
    def trumps(self) -> Rotation:
        """The order of a rotating trump."""
        return tuple(_TRUMPS[letter] for letter in self.rotation)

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
                return self.trumps[number % len(self.rotation)]
            case Trump.SPADES:
                return Suit.SPADES
            case Trump.NONE:
                return None

    def on_forehead(self, cards: int) -> bool:
        """Whether each player sees every card but their own."""
        return self.forehead and cards == 1

    def duty(self, trump: Suit | None) -> Suit | None:
        """The suit that a player without the suit led must play, if they can."""
        return trump if self.must_trump else None

    @property
    def first_hooked(self) -> int | None:
        """The smallest hand that has the hook."""
        return {Hook.ON: self.hook_from, Hook.NOT_ON_ONE_CARD: 2, Hook.OFF: None}[self.hook]

    def hooked_from(self, cards: int | None) -> "HouseRules":
        """Like `scored`, it keeps to the first release's terms where they are enough, and so to its saves and codes."""
        if cards in (None, 2):
            return replace(self, hook=Hook.NOT_ON_ONE_CARD if cards else Hook.OFF, hook_from=1)
        return replace(self, hook=Hook.ON, hook_from=cards or 1)

    def hooks(self, cards: int) -> bool:
        return self.first_hooked is not None and cards >= self.first_hooked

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

    @property
    def formula(self) -> Points:
        return self.own_points or NAMED_POINTS[self.scoring]

    def scored(self, points: Points) -> "HouseRules":
        """Raises ImpossibleRules."""
        named = next((name for name in Scoring if NAMED_POINTS[name] == points), None)
        return replace(self, scoring=named or Scoring.LUPAUS, own_points=None if named else points)

    def points(self, bid: int, tricks: int) -> int:
        return self.formula.of(bid, tricks)


@cache
def _top_cards(count: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if card.rank > ACE - count // len(Suit))


LUPAUS = HouseRules()
PLUMP = HouseRules(one_card_per_player=True, trump=Trump.NONE, lead=Lead.HIGHEST_BIDDER, scoring=Scoring.PLUMP)
PRESETS = {
    "lupaus": LUPAUS,
    "plump": PLUMP,
    "strict": HouseRules(lead=Lead.HIGHEST_BIDDER, scoring=Scoring.EXACT_ONLY),
    "kachuful": HouseRules(Order.UP, trump=Trump.ROTATING, rotation="SDCH", scoring=Scoring.EXACT_ONLY),
    "romanian": HouseRules(
        Order.UP_DOWN,
        one_card_per_player=True,
        largest_per_player=True,
        short_pack=True,
        must_trump=True,
        own_points=Points(bonus=5, zero=5, taken=0, off=1),
    ),
}
