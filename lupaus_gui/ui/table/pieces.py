"""What lies on the table besides cards. A piece is a value, and is painted again only when it changes."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.ui.paint import card_text, lettering, parts, shapes
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, PANEL
from lupaus_gui.ui.table.moment import Key
from lupaus_gui.ui.table.poses import Pose

OVER_CARDS = 500


class _Enlarged(Struct, frozen=True, kw_only=True):
    large: float = 1  # see `Geometry`


class Piece(_Enlarged, frozen=True):
    """A struct, since defining a dataclass for each kind would hold up the first frame."""

    width: float
    height: float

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

    @staticmethod
    def in_box(piece: Piece, box: QRectF, z: float, spoken: str = "") -> Placed:
        return Placed(piece, box.center().x(), box.center().y(), z, spoken)

    @property
    def box(self) -> QRectF:
        width, height = self.piece.width, self.piece.height
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)


Pieces = Iterator[tuple[Key, Placed]]


def is_clear(box: QRectF, poses: Mapping[Card, Pose], laid: Mapping[Key, Placed]) -> bool:
    """Whether it covers no piece and no card's face."""
    faces = (pose.box for pose in poses.values() if pose.visible and pose.face_up)
    return not any(map(box.intersects, chain(faces, (placed.box for placed in laid.values()))))


class Pressable(Piece, frozen=True, kw_only=True):
    pointed: bool = False


class Button(Pressable, frozen=True):
    LARGEST = 1.4  # so that the labels of a row all fit at one size

    label: str
    size: int = 15
    caption: str = ""
    gold: bool = False
    quiet: bool = False
    struck: bool = False
    marked: bool = False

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


class Note(Piece, frozen=True):
    text: str
    size: int
    deck: DeckStyle

    @staticmethod
    def of(text: str, widest: float, size: int, deck: DeckStyle) -> Note:
        width, height = card_text.measure(text, size, widest - 30)
        return Note(min(width + 30, widest), height + 10, text, size, deck)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.panel(painter, box, min(15, self.height / 2), shapes.faded(PANEL, 215))
        card_text.write(painter, box.adjusted(15, 0, -15, 0), self.text, self.size, ON_FELT, self.deck, centred=True)


class Tag(Piece, frozen=True):
    """A spoken bid, or a few letters on a card."""

    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.shadow(painter, box, self.height / 2)
        shapes.panel(painter, box, self.height / 2, PANEL, shapes.stroke(ACCENT, 1.5))
        self.write(painter, box.adjusted(2, 0, -2, 0), self.text, self.size, bold=True, align=lettering.CENTRE)


class FocusRing(Piece, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        parts.paint_focus_ring(painter, box, 13)
