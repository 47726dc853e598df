"""Cards as bits: a card is bit 16 * suit + rank - 2, and a set of cards is a mask."""

from collections.abc import Iterable
from functools import cache
from typing import cast

from lupaus_gui.ai.arrays import Ints, arange
from lupaus_gui.rules.cards import PACK, Card, Move, Suit

RANKS = 13
_ONE_SUIT = 2**RANKS - 1
_TWOS = 0x0001_0001_0001_0001
WHOLE_PACK = _TWOS * _ONE_SUIT


def code(move: Move) -> int:
    """A card's bit. A bid is its own code."""
    return 1 << 16 * move.suit + move.rank - 2 if isinstance(move, Card) else move


def mask(cards: Iterable[Card | None]) -> int:
    return sum(code(card) for card in cards if card)


def each_card(cards: int) -> list[int]:
    """From the lowest bit up."""
    return [lowest(cards), *each_card(cards & cards - 1)] if cards else []


def rank_of(card: int) -> int:
    return (card.bit_length() - 1) % 16 + 2


@cache
def from_rank(rank: int) -> int:
    """In every suit: the cards of that rank and above."""
    return mask(card for card in PACK if card.rank >= rank)


def suit_mask(suit: Suit | None) -> int:
    return 0 if suit is None else _ONE_SUIT << 16 * suit


def every_suit(like: Ints) -> Ints:
    return cast(Ints, _ONE_SUIT << 16 * arange(len(Suit), like))


def every_card(like: Ints) -> Ints:
    """By suit and rank."""
    return 1 << 16 * arange(len(Suit), like)[:, None] + arange(RANKS, like)


def suits_of[Masks: (int, Ints)](cards: Masks) -> Masks:
    """The whole of each suit that is among the cards."""
    return cast(Masks, (cards + WHOLE_PACK >> RANKS & _TWOS) * _ONE_SUIT)


def above[Masks: (int, Ints)](card: Masks) -> Masks:
    return suits_of(card) & -2 * card


def below[Masks: (int, Ints)](card: Masks) -> Masks:
    return suits_of(card) & card - 1


def lowest[Masks: (int, Ints)](cards: Masks) -> Masks:
    return cards & -cards


def downward[Masks: (int, Ints)](cards: Masks) -> Masks:
    """The cards, and all that rank below one of them in its suit."""
    for shift in (1, 2, 4, 8):
        cards = cards | (cards & _TWOS * (_ONE_SUIT >> shift << shift)) >> shift
    return cards


def playable[Masks: (int, Ints)](hand: Masks, led: Masks, duty: Masks) -> Masks:
    """`led` is the suit led, and `duty` the suit to play for want of it. Either may be 0."""
    bound: Masks = hand & (led | duty * ((led != 0) & (hand & led == 0)))
    bound |= hand * (bound == 0)
    return bound


def beaters[Masks: (int, Ints)](best: Masks, trumps: Masks) -> Masks:
    """The cards that would take over a trick from its best card. Any card does that to an empty trick."""
    return cast(Masks, above(best) | trumps & ~suits_of(best) | WHOLE_PACK * (best == 0))
