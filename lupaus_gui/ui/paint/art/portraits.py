"""The round portraits on the seats' plates."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.assets import resource
from lupaus_gui.play.mood import Mood
from lupaus_gui.ui.paint.art.drawing import paint_element, smooth

_SITTERS = ("you", "aino", "eero", "helmi", "vaino", "saara", "onni", "tyyne", "ilmari")
_OWN = ("beanie", "bob", "beard", "ponytail", "bald", "wreath", "silver")
PORTRAITS = len(_SITTERS) + len(_OWN)
OWN_FACES = (0, *range(len(_SITTERS), PORTRAITS))  # those that the person can choose
_DIAMETER = 100  # in the sheet, about the origin


def paint_portrait(painter: QPainter, rect: QRectF, number: int, mood: Mood | None = None) -> None:
    """Paint the largest circle that fits. 1 to 8 are the opponents, who have moods, and the rest `OWN_FACES`."""
    scale = min(rect.width(), rect.height()) / _DIAMETER
    with smooth(painter):
        painter.translate(rect.center())
        painter.scale(scale, scale)
        name = (*_SITTERS, *_OWN)[number % PORTRAITS]
        paint_element(painter, resource("portraits", "own.svg" if name in _OWN else "portraits.svg"), name)
        if name in _SITTERS[1:]:
            paint_element(painter, resource("portraits", "portraits.svg"), f"{name}-{mood or 'calm'}")
