"""The round portraits on the seats' plates."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.assets import resource
from lupaus_gui.ui.paint.art.drawing import paint_element, smooth

_SITTERS = ("you", "aino", "eero", "helmi", "vaino", "saara", "onni", "tyyne", "ilmari")
PORTRAITS = len(_SITTERS)
_DIAMETER = 100  # in the sheet, about the origin


def paint_portrait(painter: QPainter, rect: QRectF, number: int) -> None:
    """Paint the largest circle that fits. 0 is the person playing, and 1 to 8 are the opponents."""
    scale = min(rect.width(), rect.height()) / _DIAMETER
    with smooth(painter):
        painter.translate(rect.center())
        painter.scale(scale, scale)
        paint_element(painter, resource("portraits", "portraits.svg"), _SITTERS[number % PORTRAITS])
