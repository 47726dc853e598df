"""In a review: which move was the person's, and which the best."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.text.words import Phrases
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT
from lupaus_gui.ui.table.moment import Key, Kind, Moment, Part
from lupaus_gui.ui.table.pieces import OVER_CARDS, Piece, Pieces, Placed
from lupaus_gui.ui.table.poses import Pose

_OWN = QColor("#1F4E8C")


class Mark(Piece, frozen=True):
    text: str
    best: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = ON_ACCENT if self.best else ON_FELT
        shapes.panel(painter, box, self.height / 2, ACCENT if self.best else _OWN, shapes.stroke(ink, 1))
        self.write(painter, box.adjusted(2, 0, -2, 0), self.text, 12, ink, bold=True, align=lettering.CENTRE)


class Marks(Phrases):
    def of(self, moment: Moment, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> Pieces:
        if moment.made is None:
            return
        for move, text in {moment.marked: self.tr("Best"), moment.made: self.tr("You")}.items():
            if move is not None:
                if isinstance(move, Card):
                    x, y = poses[move].x - 27, poses[move].y + 34
                else:
                    x, y = laid[move].x, laid[move].box.bottom() + 7
                best = move == moment.marked
                yield Part(Kind.MARK, best), Placed(Mark(44, 19, text, best), x, y, OVER_CARDS + 1)


marks = Marks()
