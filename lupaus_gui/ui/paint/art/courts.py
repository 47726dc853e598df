"""The court cards: a half figure from courts.svg, drawn both ways up, with a woven band across the join."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.assets import resource
from lupaus_gui.rules.cards import JACK, KING, QUEEN, Card, Suit
from lupaus_gui.ui.paint.art.drawing import GOLD, PAPER, outline, paint_element, smooth
from lupaus_gui.ui.paint.art.ornaments import lozenge
from lupaus_gui.ui.paint.shapes import stroke

_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}
# The panel behind each suit's figures, and its band and frame.
_COLOURS = {
    Suit.CLUBS: ("#D6E4CC", "#173F33"),
    Suit.DIAMONDS: ("#FBE6BC", "#93300F"),
    Suit.HEARTS: ("#F9DAD3", "#851A28"),
    Suit.SPADES: ("#CFDDEB", "#18233F"),
}
# In the four-colour deck the diamonds change out of their reds, so as not to be taken for hearts.
_BLUE_DIAMONDS = (("#FBE6BC", "#FBEFD0"), ("#93300F", "#12468F"), ("#D4501E", "#1F6FD0"), ("#EE8A3C", "#74B0EE"))
# A rectangle with a corner given up to each index.
_PANEL = (
    "M-21 -64.5 L41 -64.5 C43 -64.5 44.5 -63 44.5 -61 L44.5 18 C44.5 20 43 21.5 41 21.5 L30 21.5 "
    "C27 21.5 24.5 24 24.5 27 L24.5 61 C24.5 63 23 64.5 21 64.5 L-41 64.5 C-43 64.5 -44.5 63 -44.5 61 L-44.5 -18 "
    "C-44.5 -20 -43 -21.5 -41 -21.5 L-30 -21.5 C-27 -21.5 -24.5 -24 -24.5 -27 L-24.5 -61 "
    "C-24.5 -63 -23 -64.5 -21 -64.5 Z"
)
_SLOPE = 0.16  # of the join, which leaves room for a hand on the side that has no index
_FACE = (3, -34)  # where the sheet's origin, the middle of the face, goes


def paint_court(painter: QPainter, card: Card, four_colours: bool) -> None:
    """Paint about the origin, which is the middle of the card."""
    recolouring = _BLUE_DIAMONDS if four_colours and card.suit == Suit.DIAMONDS else ()
    tint, dark = (QColor(dict(recolouring).get(colour, colour)) for colour in _COLOURS[card.suit])
    panel = outline(_PANEL)
    painter.fillPath(panel, tint)
    upper = outline(f"M-50 -70 L50 -70 L50 {50 * _SLOPE} L-50 {-50 * _SLOPE} Z")
    name = f"{_NAMES[card.rank]}-{card.suit.name.lower()}"
    for angle in (0, 180):
        with smooth(painter):
            painter.rotate(angle)
            painter.setClipPath(upper, Qt.ClipOperation.IntersectClip)
            painter.translate(*_FACE)
            paint_element(painter, resource("cards", "courts.svg"), name, recolouring)
    _paint_band(painter, dark)
    painter.strokePath(panel, stroke(dark, 0.7))


def _paint_band(painter: QPainter, dark: QColor) -> None:
    with smooth(painter):
        painter.shear(0, _SLOPE)
        painter.fillRect(QRectF(-44.5, -3.4, 89, 6.8), QColor(GOLD))
        painter.fillRect(QRectF(-44.5, -2.6, 89, 5.2), dark)
        stitch = lozenge(2.3, 1.8)
        for step in range(-7, 8):
            painter.fillPath(stitch.translated(step * 5.8, 0), QColor(PAPER if step % 2 else GOLD))
