"""The cloth, under a soft light. It is two small images, where one of the window's size would take megabytes."""

from random import Random

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

_TILE = 96
COARSE = 8  # the light is smooth enough to be computed at an eighth of the size


def light(size: QSizeF, colour: QColor) -> QImage:
    image = QImage(int(size.width()) // COARSE + 2, int(size.height()) // COARSE + 2, QImage.Format.Format_RGB32)
    glow = QRadialGradient(QPointF(image.width() / 2, image.height() * 0.45), 0.75 * max(image.width(), image.height()))
    glow.setStops([(0, colour.lighter(128)), (0.5, colour), (1, colour.darker(165))])
    with QPainter(image) as lamp:
        lamp.fillRect(image.rect(), glow)
    return image


def grain() -> QBrush:
    """Fine specks, which also hide the bands of the light."""
    specks = Random(0).randbytes(_TILE * _TILE).translate(bytes(value // 16 for value in range(256)))
    image = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    return QBrush(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
