"""The four suit symbols and their inks."""

from functools import cache

from PySide6.QtGui import QColor, QPainterPath

from lupaus_gui.rules.cards import Suit
from lupaus_gui.ui.paint.art.drawing import outline, placed

# Drawn in a square of 100.
_SHAPES = {
    Suit.CLUBS: "M50 0 C70 0 80 20 69 36 C84 32 99 41 99 58 C99 82 67 89 54 69 C54 83 59 93 68 100 L32 100 "
    "C41 93 46 83 46 69 C33 89 1 82 1 58 C1 41 16 32 31 36 C20 20 30 0 50 0 Z",
    Suit.DIAMONDS: "M50 0 C62 19 75 35 91 50 C75 65 62 81 50 100 C38 81 25 65 9 50 C25 35 38 19 50 0 Z",
    Suit.HEARTS: "M50 23 C54 10 63 3 74 3 C88 3 97 14 97 29 C97 55 66 72 50 99 C34 72 3 55 3 29 "
    "C3 14 12 3 26 3 C37 3 46 10 50 23 Z",
    Suit.SPADES: "M50 0 C64 23 94 37 94 61 C94 84 64 90 54 70 C54 84 59 94 67 100 L33 100 C41 94 46 84 46 70 "
    "C36 90 6 84 6 61 C6 37 36 23 50 0 Z",
}
_BLACK, _RED, _GREEN, _BLUE = "#1B1F2A", "#C9252F", "#0B7A4B", "#1762C4"
_TWO = {Suit.CLUBS: _BLACK, Suit.DIAMONDS: _RED, Suit.HEARTS: _RED, Suit.SPADES: _BLACK}
_FOUR = _TWO | {Suit.CLUBS: _GREEN, Suit.DIAMONDS: _BLUE}


@cache
def suit_path(suit: Suit) -> QPainterPath:
    """The symbol, in the unit square. It is shared, so change only a copy."""
    return placed(outline(_SHAPES[suit]), 0, 0, 0.01)


def pip(suit: Suit, x: float, y: float, size: float, angle: float = 0) -> QPainterPath:
    """The symbol, centred on (x, y)."""
    return placed(suit_path(suit).translated(-0.5, -0.5), x, y, size, angle)


def suit_colour(suit: Suit, four_colours: bool) -> QColor:
    """The ink, chosen to be read on white."""
    return QColor((_FOUR if four_colours else _TWO)[suit])
