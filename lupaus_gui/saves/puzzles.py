"""A puzzle as it is written down, and the ones that come with the game."""

from enum import IntEnum
from functools import cache
from itertools import chain

import msgspec
from msgspec import Struct

from lupaus_gui.assets import resource
from lupaus_gui.rules.cards import Card, Move, Suit
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import check_played_table
from lupaus_gui.rules.table import Table
from lupaus_gui.saves.reviews import Decision
from lupaus_gui.saves.versions import digest

SHIPPED = resource("puzzles.json")


class Grade(IntEnum):
    """The strongest level that gets it wrong is the beginner, the casual or the skilled one."""

    EASY = 1
    MEDIUM = 2
    HARD = 3


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """The person, in seat 0, is to move. The decision's `made` is the tempting move."""

    hands: tuple[str, ...]  # by seat, as dealt
    dealer: int
    turned: str
    trump: Suit | None
    bids: tuple[int, ...]
    plays: str
    decision: Decision
    grade: Grade
    rules: HouseRules = LUPAUS

    @staticmethod
    def of(deal: Deal, decision: Decision, grade: Grade) -> Puzzle:
        table, hands = deal.table, tuple(" ".join(map(str, hand)) for hand in deal.dealt)
        turned, plays = str(table.turned or ""), " ".join(map(str, table.plays))
        return Puzzle(hands, table.dealer, turned, table.trump, table.bids, plays, decision, grade, table.rules)

    @property
    def name(self) -> str:
        """It stays the same when the position is weighed again."""
        return digest(" ".join(self.hands), self.dealer, self.plays.encode() + bytes(self.bids))

    def deal(self) -> Deal:
        """Raises ValueError or RuleError if it could not have been played."""
        hands, turned = tuple(map(_cards, self.hands)), next(iter(_cards(self.turned)), None)
        check_played_table(len(hands))
        self.rules.check_table(len(hands))
        cards = [*chain(*hands), *filter(None, [turned])]
        if (
            len(set(cards) & set(self.rules.pack(len(hands)))) < len(cards)
            or len(set(map(len, hands))) > 1
            or self.dealer not in range(len(hands))
        ):
            raise ValueError("not a deal")
        deal = Deal(Table(self.rules, len(hands), self.dealer, len(hands[0]), turned, self.trump), hands, hands)
        moves: list[Move] = [*self.bids, *_cards(self.plays)]
        for move in moves:
            deal = deal.after(deal.table.turn, move)
        return deal


@cache
def shipped_puzzles() -> dict[str, Puzzle]:
    return {one.name: one for one in msgspec.json.decode(SHIPPED.read_bytes(), type=list[Puzzle])}


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))
