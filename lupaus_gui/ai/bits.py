"""Cards as bits: a card is the number 16 * suit + rank - 2, and a set of cards is a mask of such bits."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lupaus_gui.rules.cards import PACK, Card, Move

Array = NDArray[Any]


def code(move: Move) -> int:
    """A card's number. A bid is its own."""
    return 16 * move.suit + move.rank - 2 if isinstance(move, Card) else move


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << code(card) for card in cards)


CARDS = {code(card): card for card in PACK}
WHOLE_PACK = mask(PACK)
BIT = np.array([1 << number if number in CARDS else 0 for number in range(64)])
SUIT_OF = np.array([mask(card for card in PACK if card.suit == number // 16) for number in range(64)])
SUITS = SUIT_OF[::16]
BELOW = SUIT_OF & (BIT - 1)
ABOVE = SUIT_OF & ~BELOW & ~BIT


def count(masks: Array) -> Array:
    counts: Array = np.bitwise_count(masks)
    return counts.astype(np.float32)


def listed(masks: Array) -> Array:
    """The cards of equally large sets, a rising row for each."""
    bits = np.unpackbits(masks.astype("<i8").view(np.uint8), bitorder="little")
    return (np.flatnonzero(bits.view(bool)) & 63).reshape(len(masks), -1)
