"""The cards over the game's name, with the opponents looking on."""

from math import cos, radians, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import Settings
from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.art.deck import CARD, RADIUS, deck_style, paint_face
from lupaus_gui.ui.paint.art.portraits import paint_portrait


def paint_fan(painter: QPainter, settings: Settings, spread: float) -> None:
    """In the units of `Title`. `spread` runs from 0 to 1 as it opens."""
    for number, rival in enumerate(settings.opponents[:6]):
        angle, reach = radians((-1) ** number * (108 - 27 * (number // 2))), spread * (1 + 0.05 * (number // 2))
        face = QRectF(reach * 176 * sin(angle) - 22, 100 - reach * 112 * cos(angle) - 22, 44, 44)
        shapes.shadow(painter, face, 22)
        paint_portrait(painter, face, rival.portrait)
    for place, card in enumerate(("JC", "QD", "KS", "AH")):
        painter.save()
        painter.translate(0, 300)
        painter.rotate(11 * (place - 1.5) * spread)
        painter.translate(-CARD.width() / 2, -288)
        shapes.shadow(painter, QRectF(0, 0, CARD.width(), CARD.height()), RADIUS)
        paint_face(painter, Card.parse(card), deck_style(settings))
        painter.restore()
