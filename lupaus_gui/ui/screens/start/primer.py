"""The game in three pictures, for as long as there is no series to list."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.rules.cards import Card
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.art.small_card import paint_small_card
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ACCENT, MADE, felt_colour
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper

_WIDTH, _HEIGHT = 140, 80  # of a picture, in its own units


class Primer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        play = self.tr("Follow suit if you can. The highest card takes the trick, and a trump beats other suits.")
        for paint, title, text in (
            (_bids, self.tr("Promise"), self.tr("Look at your cards, and say how many tricks you will take.")),
            (_trick, self.tr("Play"), play),
            (_score, self.tr("Keep your word"), self.tr("Take exactly what you promised, and score ten points more.")),
        ):
            column.addWidget(paper := Paper(), 1)
            paper.column.addLayout(row := QHBoxLayout())
            row.addWidget(_Picture(paint), 2)
            row.addSpacing(10)
            row.addLayout(words := QVBoxLayout(), 3)
            words.addStretch()
            words.addWidget(Label(title, 1.3, bold=True, wrap=True))
            words.addWidget(Label(text, wrap=True))
            words.addStretch()
        column.addWidget(
            note := Label(self.tr("Every move is saved as you play. Your series will be listed here."), wrap=True)
        )
        note.setContentsMargins(8, 6, 8, 0)


class _Picture(QWidget):
    def __init__(self, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(QSize(_WIDTH, _HEIGHT) * 0.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(zoom, zoom)
            shapes.panel(painter, QRectF(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT), 8, felt_colour("green"))
            self._paint(painter)


def _bids(painter: QPainter) -> None:
    for bid in range(3):
        key = QRectF(40 * bid - 57, -17, 34, 34)
        colour = parts.paint_button(painter, key, 7, Tone.GOLD if bid == 2 else Tone.CREAM)
        lettering.write(painter, key, str(bid), 17, colour, bold=True, align=lettering.CENTRE)


def _trick(painter: QPainter) -> None:
    for turn, card in enumerate(("9H", "KH", "4H")):
        box = QRectF(41 * turn - 59, -28 if turn == 1 else -22, 36, 50)
        if turn == 1:
            shapes.halo(painter, box, 4, ACCENT, 6)
        paint_small_card(painter, box, Card.parse(card), DeckStyle())


def _score(painter: QPainter) -> None:
    plate = QRectF(-60, -19, 120, 38)
    parts.paint_plate(painter, plate, 19)
    lettering.write(painter, plate.adjusted(14, 0, 0, 0), "2/2", 16, MADE, bold=True)
    shapes.tick(painter, -7, 0, 6)
    lettering.write(painter, plate.adjusted(0, 0, -14, 0), "+12", 18, ACCENT, bold=True, align=lettering.RIGHT)
