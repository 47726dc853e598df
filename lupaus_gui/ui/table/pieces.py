"""What lies on the table besides cards. A piece is a value, and is painted again only when it changes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Suit
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.art.suits import pip, suit_colour
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ACCENT, MADE, ON_ACCENT, ON_FELT, ON_FELT_SOFT, OVER, PANEL


@dataclass(frozen=True)
class Piece(ABC):
    width: float
    height: float
    large: float = field(default=1, kw_only=True)  # see `Geometry`

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None:
        """`box` is the piece's own size, at the origin."""

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        size: int,
        colour: QColor = ON_FELT,
        bold: bool = False,
        align: Qt.AlignmentFlag = lettering.LEFT,
    ) -> None:
        largest = lettering.enlarged(size, self.large, box.height())
        lettering.write(painter, box, text, largest, colour, bold, align, size - 2)


class Placed(NamedTuple):
    piece: Piece
    x: float  # of its centre
    y: float
    z: float = 200
    spoken: str = ""  # for a screen reader and a tooltip

    @property
    def box(self) -> QRectF:
        width, height = self.piece.width, self.piece.height
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)


@dataclass(frozen=True)
class Plate(Piece):
    name: str
    level: str
    portrait: int
    total: str
    bid: int | None
    taken: int
    dealer_mark: str
    to_move: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        parts.paint_plate(painter, box, self.height / 2, glowing=self.to_move)
        paint_portrait(painter, QRectF(5, 5, 44, 44), self.portrait)
        total_size = lettering.enlarged(13, self.large, 20)
        total_width = lettering.measure(self.total, total_size, bold=True)[0]
        line = QRectF(56, 4, self.width - 72, 24)
        self.write(painter, line.adjusted(0, 0, -total_width - 3, 0), self.name, 14, bold=True)
        lettering.write(painter, line, self.total, total_size, ACCENT, bold=True, align=lettering.RIGHT)
        if self.bid is None:
            self.write(painter, line.adjusted(0, 22, 0, 20), self.level, 12, ON_FELT_SOFT)
        else:
            self._paint_tricks(painter, self.bid, line.translated(0, 22))
        if self.dealer_mark:
            disc = QRectF(-5, -4, 21, 21)
            shapes.panel(painter, disc, 10.5, ON_FELT, shapes.stroke(PANEL, 1.5))
            lettering.write(painter, disc, self.dealer_mark, 12, ON_ACCENT, bold=True, align=lettering.CENTRE)

    def _paint_tricks(self, painter: QPainter, bid: int, line: QRectF) -> None:
        """Rings for tricks still wanted, discs for those taken, crosses for those over, and a tick when exact."""
        made, text = self.taken == bid, f"{self.taken}/{bid}"
        colour = MADE if made else OVER if self.taken > bid else ON_FELT
        size = lettering.enlarged(15, self.large, line.height())
        lettering.write(painter, line, text, size, colour, bold=True)
        left, marks = line.left() + lettering.measure(text, size, bold=True)[0] + 5, max(bid, self.taken) + made
        rows = 1 if marks <= 6 else 2
        across = -(-marks // rows)
        step = min(12 / rows + 2.5 * (rows - 1), (line.right() + 4 - left) / across)
        for mark in range(marks):
            x, y = left + step * (mark % across + 0.5), line.center().y() + step * (mark // across - (rows - 1) / 2)
            if mark < bid:
                painter.setPen(shapes.stroke(colour, step / 9))
                painter.setBrush(colour if mark < self.taken else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(x, y), step * 0.33, step * 0.33)
            elif made:
                shapes.tick(painter, x + 1, y, step * 0.45)
            else:
                shapes.cross(painter, x, y, step * 0.28)


@dataclass(frozen=True)
class Button(Piece):
    LARGEST = 1.4  # so that the labels of a row all fit at one size

    label: str
    size: int = 15
    caption: str = ""
    gold: bool = False
    quiet: bool = False
    struck: bool = False
    marked: bool = False
    pointed: bool = False

    @staticmethod
    def caption_line(large: float) -> float:
        return min(15 * large, 20)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.marked:
            shapes.halo(painter, box, 10, ACCENT, 8)
        tone = Tone.QUIET if self.quiet or self.struck else Tone.GOLD if self.gold else Tone.CREAM
        colour = parts.paint_button(painter, box, 10, tone, self.pointed)
        if self.marked:
            shapes.panel(painter, box, 10, QColor(0, 0, 0, 0), shapes.stroke(ACCENT, 3))
        line_height = self.caption_line(self.large)
        face = box.adjusted(3, 0, -3, -line_height * len(self.caption.splitlines()))
        size = lettering.enlarged(self.size, min(self.large, Button.LARGEST), face.height())
        lettering.write(painter, face, self.label, size, colour, not self.quiet, lettering.CENTRE, self.size - 2)
        for number, line in enumerate(self.caption.splitlines()):
            row = QRectF(1, face.bottom() - 5 + line_height * number, self.width - 2, line_height)
            self.write(painter, row, line, 12, colour, align=lettering.CENTRE)
        if self.struck:
            shapes.strike_out(painter, face)


@dataclass(frozen=True)
class Note(Piece):
    text: str
    size: int

    @staticmethod
    def of(text: str, widest: float, size: int) -> "Note":
        width, height = lettering.measure(text, size, width=widest - 30)
        return Note(min(width + 30, widest), height + 10, text, size)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.panel(painter, box, min(15, self.height / 2), shapes.faded(PANEL, 215))
        lettering.write(painter, box.adjusted(14, 0, -14, 0), self.text, self.size, align=lettering.CENTRE, wrap=True)


@dataclass(frozen=True)
class Tag(Piece):
    """A spoken bid, or a few letters on a card."""

    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.shadow(painter, box, self.height / 2)
        shapes.panel(painter, box, self.height / 2, PANEL, shapes.stroke(ACCENT, 1.5))
        self.write(painter, box.adjusted(2, 0, -2, 0), self.text, self.size, bold=True, align=lettering.CENTRE)


@dataclass(frozen=True)
class Smallprint(Piece):
    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        lettering.write(painter, box, self.text, self.size, ON_FELT_SOFT, align=Qt.AlignmentFlag.AlignRight, wrap=True)


@dataclass(frozen=True)
class DealFacts(Piece):
    """Four lines, or on a wide piece two lines of two."""

    number: str
    cards: str
    trump: Suit | None
    trump_name: str
    bids: str
    four_colours: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.width > 2 * self.height:
            first, line = self.width * 0.54, self.height / 2
            columns = (0, first), (first + 8, self.width - first - 8)
            boxes = [QRectF(left, top, width, line) for top in (0, line) for left, width in columns]
        else:
            boxes = [QRectF(0, top, self.width, 20) for top in (0, 19, 41, 63)]
        self.write(painter, boxes[0], self.number, 15, bold=True)
        self.write(painter, boxes[1], self.cards, 13, ON_FELT_SOFT)
        if self.trump is not None:
            y = boxes[2].center().y()
            shapes.panel(painter, QRectF(0, y - 10, 20, 20), 10, ON_FELT)
            painter.fillPath(pip(self.trump, 10, y, 12.5), suit_colour(self.trump, self.four_colours))
            boxes[2].setLeft(25)
        self.write(painter, boxes[2], self.trump_name, 13)
        self.write(painter, boxes[3], self.bids, 13, bold=True)


@dataclass(frozen=True)
class FocusRing(Piece):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        parts.paint_focus_ring(painter, box, 13)
