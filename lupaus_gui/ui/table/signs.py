"""The table's small drawings: the trump's star, the leader's crown and the signs on its buttons."""

from enum import Enum, auto
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from lupaus_gui.rules.cards import Suit
from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.art.drawing import outline, placed
from lupaus_gui.ui.paint.art.suits import pip, suit_colour
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT


class Icon(Enum):
    HINT = auto()
    CHANCES = auto()
    TRACKER = auto()
    LAST_TRICK = auto()
    TAKE_BACK = auto()


# About the origin, in a square of 20
_CROWN = "M-8 6 L-10 -5 L-4.5 -0.5 L0 -8 L4.5 -0.5 L10 -5 L8 6 Z"
_ICONS = {
    Icon.HINT: "M-3 4.5 C-3 1.5 -6 0.5 -6 -3 C-6 -11 6 -11 6 -3 C6 0.5 3 1.5 3 4.5 Z M-2.2 8 L2.2 8",
    Icon.CHANCES: "M-7.5 7 L-7.5 3 M-2.5 7 L-2.5 -2 M2.5 7 L2.5 -7 M7.5 7 L7.5 0",
    Icon.TRACKER: "M-8 -6 L-6.5 -4.5 L-4 -7.5 M0 -6 L8 -6 M-8 0 L-6.5 1.5 L-4 -1.5 M0 0 L8 0 M-6.5 6 L-5.5 6 M0 6 L8 6",
    Icon.LAST_TRICK: "M-1 -8 L9 -6.5 L7 8 L-3 6.5 Z M-4.5 -7 L-9.5 -5.5 L-6.2 7",
    Icon.TAKE_BACK: "M-3.5 -8 L-8 -3.5 L-3.5 1 M-8 -3.5 L2 -3.5 C9.5 -3.5 9.5 7 2 7 L-2.5 7",
}


def star(x: float, y: float, radius: float) -> QPainterPath:
    corners = ((radius * (0.46 if point % 2 else 1), tau * point / 10) for point in range(11))
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x + out * sin(turn), y - out * cos(turn)) for out, turn in corners]))
    return path


def crown(x: float, y: float, width: float) -> QPainterPath:
    return placed(outline(_CROWN), x, y, width / 20)


def paint_badge(painter: QPainter, disc: QRectF, sign: QPainterPath) -> None:
    """Dark on gold, so that it shows on a card and on the felt."""
    shapes.panel(painter, disc, disc.width() / 2, ACCENT, shapes.stroke(ON_ACCENT, 1))
    painter.fillPath(sign, ON_ACCENT)


def paint_suit(painter: QPainter, disc: QRectF, suit: Suit, four_colours: bool) -> None:
    """On a light disc, since the suits' inks are made for paper."""
    shapes.panel(painter, disc, disc.width() / 2, ON_FELT)
    painter.fillPath(
        pip(suit, disc.center().x(), disc.center().y(), disc.width() * 0.64), suit_colour(suit, four_colours)
    )


def paint_icon(painter: QPainter, centre: QPointF, icon: Icon, colour: QColor) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(shapes.stroke(colour, 2.4 if icon is Icon.CHANCES else 1.5))
    painter.drawPath(placed(outline(_ICONS[icon]), centre.x(), centre.y(), 0.85))
