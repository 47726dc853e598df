"""The order in which a hand is shown."""

from collections.abc import Iterable

from lupaus_gui.rules.cards import Card, Suit
from lupaus_gui.saves.settings import HandOrder

_SUIT_ORDER = (Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES)  # colours alternate


def sorted_hand(hand: Iterable[Card], trump: Suit | None, order: HandOrder) -> list[Card]:
    shift = 0
    if trump is not None and order in (HandOrder.TRUMP_FIRST, HandOrder.TRUMP_LAST):
        shift = _SUIT_ORDER.index(trump) + (order is HandOrder.TRUMP_LAST)
    rising = -1 if order in (HandOrder.FALLING, HandOrder.TRUMP_FIRST) else 1
    return sorted(hand, key=lambda card: ((_SUIT_ORDER.index(card.suit) - shift) % 4, rising * card.rank))
