"""Wrapped text in which a card, written as ♠A, is drawn as a small card."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.text.card_symbols import SYMBOL, SYMBOLS
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.art.drawing import smooth
from lupaus_gui.ui.paint.art.indices import index_strokes, index_text
from lupaus_gui.ui.paint.art.suits import pip, suit_colour
from lupaus_gui.ui.paint.shapes import faded, panel, stroke
from lupaus_gui.ui.paint.theme import ON_PAPER_SOFT

_CARD_WIDTH, _LINE = 2.05, 1.34  # in type sizes


class _Line(NamedTuple):
    text: str
    width: float


def measure(text: str, size: int, width: float) -> tuple[float, float]:
    lines = _wrapped(text, size, width, lettering.font(size).key())
    return ceil(max(line.width for line in lines)) + 2, ceil(len(lines) * size * _LINE)


def write(
    painter: QPainter, box: QRectF, text: str, size: int, colour: QColor, deck: DeckStyle, centred: bool = False
) -> None:
    font, step = lettering.font(size), size * _LINE
    metrics, lines = QFontMetricsF(font), _wrapped(text, size, box.width(), font.key())
    top = box.center().y() - step * len(lines) / 2 if centred else box.top()
    painter.setFont(font)
    for number, line in enumerate(lines):
        x, y = box.center().x() - line.width / 2 if centred else box.left(), top + step * (number + 0.5)
        for part in SYMBOL.split(line.text):
            if part in SYMBOLS:
                _paint_card(painter, QPointF(x + size * _CARD_WIDTH / 2, y), size, SYMBOLS[part], deck)
            else:
                painter.setPen(colour)
                painter.drawText(QPointF(x, y + metrics.capHeight() / 2), part)
            x += _advance(part, size, metrics)


@lru_cache(maxsize=256)
def _wrapped(text: str, size: int, width: float, _font: str) -> list[_Line]:
    metrics, lines = QFontMetricsF(lettering.font(size)), list[_Line]()
    space = metrics.horizontalAdvance(" ")
    for word in text.split(" "):
        wide = sum(_advance(part, size, metrics) for part in SYMBOL.split(word))
        if lines and lines[-1].width + space + wide <= width:
            lines[-1] = _Line(f"{lines[-1].text} {word}", lines[-1].width + space + wide)
        else:
            lines.append(_Line(word, wide))
    return lines


def _advance(part: str, size: int, metrics: QFontMetricsF) -> float:
    return size * _CARD_WIDTH if part in SYMBOLS else metrics.horizontalAdvance(part)


def _paint_card(painter: QPainter, middle: QPointF, size: int, card: Card, deck: DeckStyle) -> None:
    colour, index = suit_colour(card.suit, deck.four_colours), index_text(card.rank, deck.honours)
    with smooth(painter):
        painter.translate(middle)
        painter.scale(size / 26, size / 26)
        panel(painter, QRectF(-25.5, -15, 51, 30), 5, QColor("white"), stroke(faded(ON_PAPER_SOFT, 150), 1.5))
        painter.strokePath(index_strokes(index).translated(-10.5, -9), stroke(colour, 3))
        painter.fillPath(pip(card.suit, 12, 0, 19), colour)
