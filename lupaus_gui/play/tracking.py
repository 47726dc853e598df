"""What a player with a perfect memory knows of the cards."""

from lupaus_gui.rules.cards import Card, Suit, shown_out
from lupaus_gui.rules.table import Table, View


def gone(table: Table) -> frozenset[Card]:
    """The cards that everyone has seen: those played, and the one turned up."""
    return frozenset(filter(None, (*table.plays, table.turned)))


def unseen(view: View) -> tuple[Card, ...]:
    """The cards in the other hands and in the stock."""
    seen = gone(view.table) | {*view.hand, *view.foreheads}
    return tuple(card for card in view.table.pack if card not in seen)


def voids(table: Table) -> tuple[frozenset[Suit], ...]:
    """By seat, the suits that it has failed to follow, or to trump with where it must."""
    lacking: list[set[Suit]] = [set() for _ in range(table.players)]
    for leader, cards in (*(trick[:2] for trick in table.tricks), (table.leader, table.trick)):
        for turn, card in enumerate(cards):
            lacking[(leader + turn) % table.players] |= shown_out(card, cards[0].suit, table.duty)
    return tuple(map(frozenset, lacking))
