"""Folk motifs that the aces, the courts and the backs share. Each is centred on the origin."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from lupaus_gui.ui.paint.art.drawing import outline, placed


def disc(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    return path


def lozenge(x: float, y: float) -> QPainterPath:
    return outline(f"M0 {-y} L{x} 0 L0 {y} L{-x} 0 Z")


def rosette(petal: QPainterPath, count: int, start: float = 0) -> QPainterPath:
    """The petal repeated around the origin."""
    path = outline("")
    for step in range(count):
        path.addPath(placed(petal, 0, 0, angle=start + 360 * step / count))
    return path


def star(radius: float) -> QPainterPath:
    """The eight-petalled star of knitted mittens."""
    petals = outline("M0.4 -1.3 L0.4 -6 L4.2 -10 L4.2 -5.1 Z M-0.4 -1.3 L-4.2 -5.1 L-4.2 -10 L-0.4 -6 Z")
    return placed(rosette(petals, 4), 0, 0, radius / 10)
