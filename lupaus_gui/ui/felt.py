"""The cloth, under a soft light."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

_TILE = 96
_COARSE = 8  # the light is smooth enough to be computed at an eighth of the size


def paint_felt(painter: QPainter, box: QRectF, colour: QColor) -> None:
    light = QImage(int(box.width()) // _COARSE + 2, int(box.height()) // _COARSE + 2, QImage.Format.Format_RGB32)
    centre = QPointF(light.width() / 2, light.height() * 0.45)
    glow = QRadialGradient(centre, 0.75 * max(light.width(), light.height()))
    glow.setStops([(0, colour.lighter(128)), (0.5, colour), (1, colour.darker(165))])
    with QPainter(light) as lamp:
        lamp.fillRect(light.rect(), glow)
    painter.drawImage(box, light)
    # A fine grain, which also hides the bands of the gradient.
    specks = Random(0).randbytes(_TILE * _TILE).translate(bytes(value // 16 for value in range(256)))
    grain = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    painter.fillRect(box, QBrush(grain.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)))
