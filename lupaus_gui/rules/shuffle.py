"""The shuffle. Series codes rest on it, so its results must never change."""

from collections.abc import Collection
from hashlib import sha256

from lupaus_gui.rules.cards import PACK, Card

Draw = tuple[dict[int, Card], ...]
"""The rounds of drawing for first dealer: in each, a card by seat."""
_NAMES = {card: str(card).encode() for card in PACK}


def shuffled(seed: int, purpose: str) -> list[Card]:
    """The pack in the order of its cards' hashes, which depends on no library's random numbers."""
    start = f"lupaus {seed} {purpose} ".encode()
    return sorted(PACK, key=lambda card: sha256(start + _NAMES[card]).digest())


def draw_for_dealer(seed: int, players: int, pack: Collection[Card] = PACK) -> tuple[Draw, int]:
    """The draw and its winner. The highest card deals, suits do not rank, and those who tie draw again."""
    rounds: list[dict[int, Card]] = []
    seats = list(range(players))
    while len(seats) > 1:
        cards = (card for card in shuffled(seed, f"draw {len(rounds)}") if card in pack)
        drawn = dict(zip(seats, cards, strict=False))
        rounds.append(drawn)
        highest = max(card.rank for card in drawn.values())
        seats = [seat for seat, card in drawn.items() if card.rank == highest]
    return tuple(rounds), seats[0]
