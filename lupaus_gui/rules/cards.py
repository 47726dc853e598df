"""The pack, and which card beats which."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_RANKS, _SUITS = "23456789TJQKA", "CDHS"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    suit: Suit
    rank: int  # 2 to ACE

    @property
    def number(self) -> int:
        """The card's place in `PACK`."""
        return self.suit * 13 + self.rank - 2

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card such as `AS` or `th`. Raises ValueError for anything else."""
        card = _BY_TEXT.get(text.strip().upper())
        if card is None:
            raise ValueError(f"{text[:12]!r} is not a card")
        return card

    def __repr__(self) -> str:
        return _RANKS[self.rank - 2] + _SUITS[self.suit]


PACK = tuple(Card(suit, rank) for suit in Suit for rank in range(2, ACE + 1))
_BY_TEXT = {str(card): card for card in PACK}

Move = int | Card
"""A bid or a card."""


def strength(card: Card, led: Suit, trump: Suit | None) -> int:
    """The strongest card takes the trick. A discard has strength 0."""
    if card.suit == trump:
        return ACE + card.rank
    return card.rank if card.suit == led else 0


def best_card(cards: Sequence[Card], trump: Suit | None) -> Card:
    """The card that takes a trick, or is taking an unfinished one."""
    return max(cards, key=lambda card: strength(card, cards[0].suit, trump))


def playable(hand: Sequence[Card], led: Suit | None, duty: Suit | None = None) -> tuple[Card, ...]:
    """Follow suit if you can, failing that play the suit of `duty` if you can, and otherwise play anything."""
    for suit in () if led is None else (led, duty):
        if cards := tuple(card for card in hand if card.suit == suit):
            return cards
    return tuple(hand)


def shown_out(card: Card, led: Suit, duty: Suit | None) -> set[Suit]:
    """The suits that a hand cannot hold, if it plays that card."""
    return set() if card.suit == led else {led} if duty is None or duty == card.suit else {led, duty}
