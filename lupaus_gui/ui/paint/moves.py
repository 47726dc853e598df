"""A move in a list: a small card, or the key of a bid."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.art.small_card import paint_small_card
from lupaus_gui.ui.paint.theme import ON_PAPER, ON_PAPER_SOFT


def paint_move(painter: QPainter, box: QRectF, move: Move, deck: DeckStyle) -> None:
    if isinstance(move, Card):
        paint_small_card(painter, box, move, deck)
        return
    face = box.adjusted(0, box.height() / 7, 0, -box.height() / 7)
    shapes.panel(painter, face, face.width() / 4, QColor("white"), shapes.stroke(ON_PAPER_SOFT, 1))
    lettering.write(painter, face, str(move), face.height() * 0.6, ON_PAPER, True, lettering.CENTRE)
