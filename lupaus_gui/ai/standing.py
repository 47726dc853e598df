"""How the seats stand in a deal, from what everyone has seen."""

from lupaus_gui.rules.cards import Suit, shown_out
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
    """Whether the seat has shown in a finished trick that it has none of that suit."""
    played = ((trick.cards[(seat - trick.leader) % table.players], trick.cards[0].suit) for trick in table.tricks)
    return any(suit in shown_out(card, led, table.duty) for card, led in played)
