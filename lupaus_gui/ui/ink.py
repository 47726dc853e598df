"""Type, panels and marks, as they are drawn on the felt."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen

from lupaus_gui.ui.theme import ON_FELT

PANEL = QColor(12, 22, 20, 232)
MADE, OVER = QColor("#8FE3A8"), QColor("#FFA593")
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAPPED = Qt.TextFlag.TextWordWrap.value


def font(size: int, bold: bool = False) -> QFont:
    made = QFont(QGuiApplication.font())
    made.setPixelSize(size)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that widths hold at every scale
    return made


def measure(text: str, size: int, bold: bool = False, width: float = 10_000) -> tuple[float, float]:
    """The room that text takes when wrapped at `width`."""
    box = QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, width, 10_000), _WRAPPED, text)
    return min(width, ceil(box.width()) + 2), ceil(box.height())


def enlarged(size: int, large: float, line: float) -> int:
    """`large` times the size, or as near as a line of that height holds."""
    return max(size, int(min(size * large, line / 1.2)))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: QColor = ON_FELT,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    large: float = 1,
) -> None:
    """One line, up to `large` times the size if the box has room. A long one is set smaller, and after that cut."""
    for fitted in range(enlarged(size, large, box.height()), size - 3, -1):
        metrics = QFontMetricsF(font(fitted, bold))
        if metrics.horizontalAdvance(text) <= box.width():
            break
    painter.setFont(font(fitted, bold))
    painter.setPen(colour)
    painter.drawText(box, align.value, metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1))


def write_wrapped(
    painter: QPainter, box: QRectF, text: str, size: int, colour: QColor = ON_FELT, align: Qt.AlignmentFlag = CENTRE
) -> None:
    painter.setFont(font(size))
    painter.setPen(colour)
    painter.drawText(box, align.value | _WRAPPED, text)


def stroke(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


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
