"""The cards over the game's name, with the opponents looking on."""

from functools import partial
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import Settings
from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.art.deck import CARD, deck_style
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.table.pixmaps import CardLook, picture

_FACE = 44


class Fan:
    """Its parts are pixmaps: drawing their art would take longer than a frame."""

    def __init__(self) -> None:
        self._look: object = None
        self._faces: list[QPixmap] = []
        self._cards: list[QPixmap] = []

    def paint(self, painter: QPainter, settings: Settings, spread: float) -> None:
        """In the units of `Title`. `spread` runs from 0 to 1 as it opens."""
        density, style = painter.deviceTransform().m11(), deck_style(settings)
        portraits = [rival.portrait for rival in settings.opponents[:6]]
        if self._look != (look := (density, style, portraits)):
            self._look = look
            self._faces = [picture(_FACE, _FACE, density, partial(_paint_face, one)) for one in portraits]
            self._cards = [CardLook(Card.parse(card), style, density).card() for card in ("JC", "QD", "KS", "AH")]
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for number, face in enumerate(self._faces):
            angle, reach = radians((-1) ** number * (108 - 27 * (number // 2))), spread * (1 + 0.05 * (number // 2))
            _draw(painter, face, density, QPointF(reach * 176 * sin(angle), 100 - reach * 112 * cos(angle)))
        for place, card in enumerate(self._cards):
            painter.save()
            painter.translate(0, 300)
            painter.rotate(11 * (place - 1.5) * spread)
            _draw(painter, card, density, QPointF(0, CARD.height() / 2 - 288))
            painter.restore()


def _paint_face(portrait: int, painter: QPainter, box: QRectF) -> None:
    shapes.shadow(painter, box, _FACE / 2)
    paint_portrait(painter, box, portrait)


def _draw(painter: QPainter, pixmap: QPixmap, density: float, centre: QPointF) -> None:
    box = QRectF(0, 0, pixmap.width() / density, pixmap.height() / density)
    box.moveCenter(centre)
    painter.drawPixmap(box, pixmap, pixmap.rect())
