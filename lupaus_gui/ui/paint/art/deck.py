"""The faces and the back of a card, drawn in the rectangle (0, 0, 100, 140)."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from lupaus_gui.rules.cards import ACE, JACK, Card, Suit
from lupaus_gui.saves.settings import Settings
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint.art.aces import paint_ace
from lupaus_gui.ui.paint.art.backs import BACKS, paint_pattern
from lupaus_gui.ui.paint.art.courts import paint_court
from lupaus_gui.ui.paint.art.drawing import PAPER, smooth
from lupaus_gui.ui.paint.art.indices import index_strokes, index_text
from lupaus_gui.ui.paint.art.suits import pip, suit_colour
from lupaus_gui.ui.paint.shapes import stroke

__all__ = ["BACKS", "CARD", "RADIUS", "DeckStyle", "deck_style", "paint_back", "paint_face"]

CARD = QSizeF(100, 140)
RADIUS = 7.0

_RIM = 0.6
_INDEX_X, _INDEX_Y, _INDEX_PIP_Y = 12.8, 8, 37.5
_COLUMN, _ROW = 16, 47.5  # from the middle of the card to the outermost pips
# For each rank, the heights of the pairs of pips and of the single ones, from -1 at the top to 1 at the bottom.
_LAYOUTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-1 / 2,)),
    8: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


@dataclass(frozen=True)
class DeckStyle:
    four_colours: bool = False
    honours: tuple[str, ...] = ("J", "Q", "K", "A")
    back: str = BACKS[0]


def deck_style(settings: Settings) -> DeckStyle:
    back = settings.back if settings.back in BACKS else BACKS[0]
    return DeckStyle(settings.four_colours, words.honours(settings.finnish_indices), back)


def paint_face(painter: QPainter, card: Card, style: DeckStyle) -> None:
    colour = suit_colour(card.suit, style.four_colours)
    with smooth(painter):
        _start_card(painter)
        if card.rank == ACE:
            paint_ace(painter, card.suit, colour)
        elif card.rank >= JACK:
            paint_court(painter, card, style.four_colours)
        else:
            _paint_pips(painter, card, colour)
        for _ in range(2):
            _paint_index(painter, index_text(card.rank, style.honours), card.suit, colour)
            painter.rotate(180)


def paint_back(painter: QPainter, style: DeckStyle) -> None:
    with smooth(painter):
        _start_card(painter)
        paint_pattern(painter, style.back)


def _start_card(painter: QPainter) -> None:
    """Paint the blank stock and move the origin to its middle, about which the rest is drawn and turned."""
    sheen = QLinearGradient(0, 0, 0, CARD.height())
    sheen.setColorAt(0, QColor(PAPER).lighter(101))
    sheen.setColorAt(1, QColor(PAPER).darker(102))
    edge = QRectF(QPointF(), CARD)
    # The rim parts one card from the next in a fan. It is filled, as a pen under a pixel wide would spill outside.
    painter.setPen(Qt.PenStyle.NoPen)
    for inset, brush in ((0, QBrush(QColor("#B5AD9A"))), (_RIM, QBrush(sheen))):
        painter.setBrush(brush)
        painter.drawRoundedRect(edge.adjusted(inset, inset, -inset, -inset), RADIUS - inset, RADIUS - inset)
    painter.translate(edge.center())


def _paint_index(painter: QPainter, text: str, suit: Suit, colour: QColor) -> None:
    x, top = _INDEX_X - CARD.width() / 2, -CARD.height() / 2
    painter.strokePath(
        index_strokes(text).translated(x, top + _INDEX_Y), stroke(colour, 3.1 if len(text) == 1 else 2.9)
    )
    painter.fillPath(pip(suit, x, top + _INDEX_PIP_Y, 15), colour)


def _paint_pips(painter: QPainter, card: Card, colour: QColor) -> None:
    pairs, singles = _LAYOUTS[card.rank]
    size = 18 if pairs else 23
    for x, y in [(x, y) for y in pairs for x in (-_COLUMN, _COLUMN)] + [(0, y) for y in singles]:
        painter.fillPath(pip(card.suit, x, y * _ROW, size, 180 if y > 0 else 0), colour)
