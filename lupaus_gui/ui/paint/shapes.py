"""Panels, shadows and marks."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lupaus_gui.ui.paint.theme import MADE, OVER, PANEL


def stroke(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def panel(painter: QPainter, box: QRectF, radius: float, fill: QColor = PANEL, edge: QPen | None = None) -> None:
    painter.setPen(edge or Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def halo(painter: QPainter, box: QRectF, radius: float, colour: QColor, reach: float) -> None:
    """A soft shadow or glow, from rings that are far cheaper than a blur."""
    rings = 6
    for ring in range(rings):
        out = reach * (ring + 1) / rings
        panel(painter, box.adjusted(-out, -out, out, out), radius + out, faded(colour, colour.alpha() // rings))


def shadow(painter: QPainter, box: QRectF, radius: float) -> None:
    halo(painter, box.adjusted(1, 3, -1, 1), radius, QColor(0, 0, 0, 78), 5)


def tick(painter: QPainter, x: float, y: float, size: float, colour: QColor = MADE) -> None:
    painter.setPen(stroke(colour, size / 2.6))
    painter.drawPolyline([QPointF(x + dx * size, y + dy * size) for dx, dy in ((-0.9, 0), (-0.3, 0.7), (0.9, -0.7))])


def cross(painter: QPainter, x: float, y: float, size: float, colour: QColor = OVER) -> None:
    painter.setPen(stroke(colour, size / 1.8))
    for slope in (size, -size):
        painter.drawLine(QPointF(x - size, y - slope), QPointF(x + size, y + slope))


def strike_out(painter: QPainter, box: QRectF) -> None:
    """The mark of a barred bid."""
    inset = min(box.width(), box.height()) / 6
    face = box.adjusted(inset, inset, -inset, -inset)
    painter.setPen(stroke(OVER, inset / 3))
    painter.drawLine(face.bottomLeft(), face.topRight())
