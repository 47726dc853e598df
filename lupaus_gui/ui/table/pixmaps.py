"""Cards and pieces as pixmaps of their physical size, so that a frame is only copying."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from lupaus_gui.rules.cards import Card
from lupaus_gui.ui.paint import parts, shapes
from lupaus_gui.ui.paint.art.deck import CARD, RADIUS, DeckStyle, paint_back, paint_face
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.table import signs

_MARGIN = 10  # for shadows and glows
_STAR = QRectF(4.3, 49.5, 17, 17)  # under the index, where a fan leaves it in sight
Paint = Callable[[QPainter, QRectF], None]


def picture(width: float, height: float, density: float, paint: Paint) -> QPixmap:
    """`density` is pixels to the unit. The sides are even, so that the centre lies between pixels."""
    pixmap = QPixmap(*(2 * ceil((side / 2 + _MARGIN) * density) for side in (width, height)))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.translate(pixmap.width() / 2, pixmap.height() / 2)
        painter.scale(density, density)
        painter.translate(-width / 2, -height / 2)
        paint(painter, QRectF(0, 0, width, height))
    return pixmap


class CardLook(NamedTuple):
    """How a card looks."""

    face: Card | None
    style: DeckStyle
    density: float
    trump: bool = False
    dimmed: bool = False
    ringed: bool = False
    focused: bool = False

    def card(self) -> QPixmap:
        """A face is kept only by its sprite. The back, which many share, is cached."""
        shadow = self._shared("shadow", lambda painter, box: shapes.shadow(painter, box, RADIUS))
        paint = partial(_paint_card, self.face, self.style, self.trump, shadow)
        return self._picture(paint) if self.face else self._shared(self.style.back, paint)

    def overlay(self) -> QPixmap:
        marks = self.dimmed, self.ringed, self.focused
        return self._shared(str(marks), partial(_paint_overlay, *marks)) if any(marks) else QPixmap()

    def _picture(self, paint: Paint) -> QPixmap:
        return picture(CARD.width(), CARD.height(), self.density, paint)

    def _shared(self, name: str, paint: Paint) -> QPixmap:
        key, pixmap = f"{name} {self.density:.4f}", QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = self._picture(paint)
            QPixmapCache.insert(key, pixmap)
        return pixmap


def _paint_card(
    face: Card | None, style: DeckStyle, trump: bool, shadow: QPixmap, painter: QPainter, box: QRectF
) -> None:
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap(0, 0, shadow)
    painter.setWorldMatrixEnabled(True)
    if face:
        paint_face(painter, face, style)
        if trump:
            signs.paint_badge(painter, _STAR, signs.star(_STAR.center().x(), _STAR.center().y() + 0.3, 6.6))
    else:
        paint_back(painter, style)


def _paint_overlay(dimmed: bool, ringed: bool, focused: bool, painter: QPainter, box: QRectF) -> None:
    if ringed:
        shapes.halo(painter, box, RADIUS, ACCENT, 9)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        shapes.panel(painter, box.adjusted(-1, -1, 1, 1), RADIUS + 1, QColor(0, 0, 0, 0), shapes.stroke(ACCENT, 4))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    if dimmed:
        shapes.panel(painter, box, RADIUS, QColor(10, 26, 22, 88))
    if focused:
        parts.paint_focus_ring(painter, box.adjusted(-5, -5, 5, 5), RADIUS + 5)
