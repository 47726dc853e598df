"""What lies on the table besides cards. A piece is a value, and is painted again only when it changes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Suit
from lupaus_gui.ui import ink
from lupaus_gui.ui.art.portraits import paint_portrait
from lupaus_gui.ui.art.suits import pip, suit_colour
from lupaus_gui.ui.theme import ACCENT, ON_ACCENT, ON_FELT, ON_FELT_SOFT


@dataclass(frozen=True)
class Piece(ABC):
    width: float
    height: float
    large: float = field(default=1, kw_only=True)  # see `Places`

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
        align: Qt.AlignmentFlag = ink.LEFT,
    ) -> None:
        ink.write(painter, box, text, size, colour, bold, align, self.large)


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
    total: int
    bid: int | None
    taken: int
    dealer_mark: str
    to_move: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.height / 2
        if self.to_move:
            ink.halo(painter, box, radius, ink.faded(ACCENT, 170), 8)
        else:
            ink.shadow(painter, box, radius)
        edge = ink.stroke(ACCENT, 2) if self.to_move else ink.stroke(ink.faded(ON_FELT, 40), 1)
        ink.panel(painter, box, radius, ink.faded(ink.PANEL, 255), edge)
        paint_portrait(painter, QRectF(5, 5, 44, 44), self.portrait)
        total_size = ink.enlarged(13, self.large, 20)
        total_width = ink.measure(str(self.total), total_size, bold=True)[0]
        line = QRectF(56, 4, self.width - 72, 24)
        self.write(painter, line.adjusted(0, 0, -total_width - 3, 0), self.name, 14, bold=True)
        ink.write(painter, line, str(self.total), total_size, ACCENT, bold=True, align=ink.RIGHT)
        if self.bid is None:
            self.write(painter, line.adjusted(0, 22, 0, 20), self.level, 12, ON_FELT_SOFT)
        else:
            self._paint_tricks(painter, self.bid, line.translated(0, 22))
        if self.dealer_mark:
            disc = QRectF(-5, -4, 21, 21)
            ink.panel(painter, disc, 10.5, ON_FELT, ink.stroke(ink.PANEL, 1.5))
            ink.write(painter, disc, self.dealer_mark, 12, ON_ACCENT, bold=True, align=ink.CENTRE)

    def _paint_tricks(self, painter: QPainter, bid: int, line: QRectF) -> None:
        """Rings for tricks still wanted, discs for those taken, crosses for those over, and a tick when exact."""
        made, text = self.taken == bid, f"{self.taken}/{bid}"
        colour = ink.MADE if made else ink.OVER if self.taken > bid else ON_FELT
        size = ink.enlarged(15, self.large, line.height())
        ink.write(painter, line, text, size, colour, bold=True)
        left, marks = line.left() + ink.measure(text, size, bold=True)[0] + 5, max(bid, self.taken) + made
        rows = 1 if marks <= 6 else 2
        across = -(-marks // rows)
        step = min(12 / rows + 2.5 * (rows - 1), (line.right() + 4 - left) / across)
        for mark in range(marks):
            x, y = left + step * (mark % across + 0.5), line.center().y() + step * (mark // across - (rows - 1) / 2)
            if mark < bid:
                painter.setPen(ink.stroke(colour, step / 9))
                painter.setBrush(colour if mark < self.taken else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(x, y), step * 0.33, step * 0.33)
            elif made:
                ink.tick(painter, x + 1, y, step * 0.45)
            else:
                ink.cross(painter, x, y, step * 0.28)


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
        fill, colour = (ACCENT, ON_ACCENT) if self.gold else (ON_FELT, ON_ACCENT)
        if self.quiet or self.struck:
            fill, colour = QColor(0, 0, 0, 110), ON_FELT
        else:
            ink.shadow(painter, box, 10)
        if self.marked:
            ink.halo(painter, box, 10, ACCENT, 8)
        if self.pointed and not self.quiet:
            fill = fill.lighter(112)
        edge = ink.stroke(ACCENT, 3) if self.marked else ink.stroke(ink.faded(ON_FELT, 150 if self.pointed else 70), 1)
        ink.panel(painter, box, 10, fill, edge)
        line_height = self.caption_line(self.large)
        face = box.adjusted(3, 0, -3, -line_height * len(self.caption.splitlines()))
        large = min(self.large, Button.LARGEST)
        ink.write(painter, face, self.label, self.size, colour, not self.quiet, ink.CENTRE, large)
        for number, line in enumerate(self.caption.splitlines()):
            row = QRectF(1, face.bottom() - 5 + line_height * number, self.width - 2, line_height)
            self.write(painter, row, line, 12, colour, align=ink.CENTRE)
        if self.struck:
            painter.setPen(ink.stroke(ink.OVER, 2.5))
            painter.drawLine(face.bottomLeft() + QPointF(7, -9), face.topRight() + QPointF(-7, 9))


@dataclass(frozen=True)
class Note(Piece):
    text: str
    size: int

    @staticmethod
    def of(text: str, widest: float, size: int) -> "Note":
        width, height = ink.measure(text, size, width=widest - 30)
        return Note(width + 30, height + 10, text, size)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink.panel(painter, box, min(15, self.height / 2), ink.faded(ink.PANEL, 215))
        ink.write_wrapped(painter, box.adjusted(14, 0, -14, 0), self.text, self.size)


@dataclass(frozen=True)
class Tag(Piece):
    """A spoken bid, or a few letters on a card."""

    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink.shadow(painter, box, self.height / 2)
        ink.panel(painter, box, self.height / 2, ink.PANEL, ink.stroke(ACCENT, 1.5))
        self.write(painter, box.adjusted(2, 0, -2, 0), self.text, self.size, bold=True, align=ink.CENTRE)


@dataclass(frozen=True)
class Smallprint(Piece):
    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink.write_wrapped(painter, box, self.text, self.size, ON_FELT_SOFT, Qt.AlignmentFlag.AlignRight)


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
            ink.panel(painter, QRectF(0, y - 10, 20, 20), 10, ON_FELT)
            painter.fillPath(pip(self.trump, 10, y, 12.5), suit_colour(self.trump, self.four_colours))
            boxes[2].setLeft(25)
        self.write(painter, boxes[2], self.trump_name, 13)
        self.write(painter, boxes[3], self.bids, 13, bold=True)


@dataclass(frozen=True)
class FocusRing(Piece):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        for colour, width in ((ink.PANEL, 5), (QColor("white"), 2.5)):
            ink.panel(painter, box, 13, QColor(0, 0, 0, 0), ink.stroke(colour, width))
