"""The cloth and the deck that the player has chosen."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from lupaus_gui.saves.settings import Settings
from lupaus_gui.ui.art.deck import BACKS, DeckStyle

_TILE = 96
_COARSE = 8  # the light is smooth enough to be computed at an eighth of the size


def deck_style(settings: Settings) -> DeckStyle:
    back = settings.back if settings.back in BACKS else BACKS[0]
    return DeckStyle(settings.four_colours, settings.finnish_indices, back)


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
