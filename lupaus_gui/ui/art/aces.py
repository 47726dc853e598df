"""The aces: one large pip, inlaid with a star and set in a wreath."""

from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Suit
from lupaus_gui.ui.art.drawing import PAPER, outline, pen, placed
from lupaus_gui.ui.art.ornaments import disc, lozenge, rosette, star
from lupaus_gui.ui.art.suits import pip

_GILT = "#D6A335"  # the accent gold is too pale for thin lines on white
# How far each symbol is moved to look centred in the ring, and where its widest part then lies.
_BALANCE = {Suit.CLUBS: (-2.5, -2), Suit.DIAMONDS: (0, 0), Suit.HEARTS: (3, -0.5), Suit.SPADES: (-2, -1)}


def paint_ace(painter: QPainter, suit: Suit, ink: QColor) -> None:
    """Paint about the origin, which is the middle of the card."""
    gilt = QColor(_GILT)
    painter.strokePath(disc(30), pen(gilt, 0.9))
    painter.fillPath(rosette(disc(0.75).translated(0, -33.2), 48), gilt)
    sprig = outline(
        "M0 -36 C3 -36.5 7 -39 8.5 -44 C4 -43.5 1 -40 0 -36 C-1 -40 -4 -43.5 -8.5 -44 C-7 -39 -3 -36.5 0 -36"
    )
    painter.fillPath(rosette(sprig, 2), gilt)
    painter.fillPath(rosette(lozenge(2.6, 6).translated(0, -47), 2), ink)
    shift, heart = _BALANCE[suit]
    painter.fillPath(pip(suit, 0, shift, 50 if suit == Suit.DIAMONDS else 45), ink)
    painter.fillPath(placed(star(8.5), 0, heart), QColor(PAPER))
