"""How the seats stand in a deal, from what everyone has seen."""

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.table import Table, View

LIKELIER = 0.02  # the least difference between two chances that is put down to the move


def tricks_needed(table: Table, seat: int) -> int:
    """The seat's bid less its tricks, and 0 before it has bid."""
    return (table.bid_of(seat) or 0) - table.taken_by(seat)


def later_seats(view: View) -> list[int]:
    """Those who play to this trick after the seat."""
    table = view.table
    return [(view.seat + turn) % table.players for turn in range(1, table.players - len(table.trick))]


def lacks(table: Table, seat: int, suit: Suit) -> bool:
    """Whether the seat has failed to follow that suit in a finished trick."""
    return any(
        trick.cards[0].suit == suit != trick.cards[(seat - trick.leader) % table.players].suit for trick in table.tricks
    )
