"""A card in a list or beside a sentence: only its index and its suit, as large as they fit."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.art.drawing import smooth
from lupaus_gui.ui.paint.art.indices import index_strokes, index_text
from lupaus_gui.ui.paint.art.suits import pip, suit_colour
from lupaus_gui.ui.paint.shapes import panel, stroke
from lupaus_gui.ui.paint.theme import ON_PAPER_SOFT, PAPER

_WIDTH, _HEIGHT = 36, 50


def paint_small_card(painter: QPainter, box: QRectF, card: Card, style: DeckStyle) -> None:
    """The largest that fits, in the middle of the box."""
    colour, scale = suit_colour(card.suit, style.four_colours), min(box.width() / _WIDTH, box.height() / _HEIGHT)
    with smooth(painter):
        painter.translate(box.center())
        painter.scale(scale, scale)
        panel(
            painter, QRectF(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT), 4, PAPER.lighter(104), stroke(ON_PAPER_SOFT, 1)
        )
        index = index_strokes(index_text(card.rank, style.honours))
        painter.strokePath(index.translated(0, -19), stroke(colour, 3))
        painter.fillPath(pip(card.suit, 0, 12.5, 17), colour)
