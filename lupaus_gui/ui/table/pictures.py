"""Cards and pieces as pixmaps of their physical size, so that a frame is only copying."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from lupaus_gui.rules.cards import Card
from lupaus_gui.ui import ink
from lupaus_gui.ui.art.deck import CARD, RADIUS, DeckStyle, paint_back, paint_face
from lupaus_gui.ui.theme import ACCENT

_MARGIN = 10  # for shadows and glows


def picture(width: float, height: float, density: float, paint: Callable[[QPainter, QRectF], None]) -> QPixmap:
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


def card_picture(face: Card | None, style: DeckStyle, density: float, dimmed: bool, ringed: bool) -> QPixmap:
    key = f"{face} {style} {density:.4f} {dimmed} {ringed}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = picture(CARD.width(), CARD.height(), density, partial(_paint_card, face, style, dimmed, ringed))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _paint_card(
    face: Card | None, style: DeckStyle, dimmed: bool, ringed: bool, painter: QPainter, box: QRectF
) -> None:
    if ringed:
        ink.halo(painter, box, RADIUS, ACCENT, 9)
    else:
        ink.shadow(painter, box, RADIUS)
    if face:
        paint_face(painter, face, style)
    else:
        paint_back(painter, style)
    if dimmed:
        ink.panel(painter, box, RADIUS, QColor(10, 26, 22, 96))
    if ringed:
        ink.panel(painter, box.adjusted(-1, -1, 1, 1), RADIUS + 1, QColor(0, 0, 0, 0), ink.stroke(ACCENT, 4))
