"""The aces: one large pip, inlaid with a star and set in a wreath."""

from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Suit
from lupaus_gui.ui.paint.art.drawing import PAPER, outline, placed
from lupaus_gui.ui.paint.art.ornaments import disc, rosette, star
from lupaus_gui.ui.paint.art.suits import pip
from lupaus_gui.ui.paint.shapes import stroke

_GILT = "#D6A335"  # the accent gold is too pale for thin lines on white
_SPRIG = (
    "M1 -36 C5 -36 10 -38 12 -44 C7 -44 2.5 -41 1 -36 Z M-1 -36 C-5 -36 -10 -38 -12 -44 C-7 -44 -2.5 -41 -1 -36 Z "
    "M0 -38.5 C4.5 -43 4 -49 0 -54 C-4 -49 -4.5 -43 0 -38.5 Z"
)
# How far each symbol is moved to look centred in the ring, and where its widest part then lies.
_BALANCE = {Suit.CLUBS: (-2, -3.5), Suit.DIAMONDS: (0, 0), Suit.HEARTS: (3, -0.5), Suit.SPADES: (-2, -1)}


def paint_ace(painter: QPainter, suit: Suit, colour: QColor) -> None:
    """Paint about the origin, which is the middle of the card."""
    gilt = QColor(_GILT)
    painter.strokePath(disc(30), stroke(gilt, 0.9))
    painter.fillPath(rosette(disc(0.75).translated(0, -33.2), 48), gilt)
    painter.fillPath(rosette(outline(_SPRIG), 2), gilt)
    shift, heart = _BALANCE[suit]
    painter.fillPath(pip(suit, 0, shift, 50 if suit == Suit.DIAMONDS else 45), colour)
    painter.fillPath(placed(star(7.5), 0, heart), QColor(PAPER))
