"""The panel that ends a deal or a series."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT, MADE, ON_FELT, ON_FELT_SOFT, PANEL
from lupaus_gui.ui.table.pieces import Piece

_HEAD, _LINE, _FOOT = 100, 36, 74


class Line(NamedTuple):
    name: str
    portrait: int
    figures: tuple[str, ...]
    own: bool
    made: bool | None = None  # in a deal's summary
    rank: int | None = None  # in the standings


@dataclass(frozen=True)
class Results(Piece):
    title: str
    subtitle: str
    columns: tuple[str, ...]
    lines: tuple[Line, ...]

    @staticmethod
    def of(title: str, subtitle: str, columns: tuple[str, ...], lines: list[Line]) -> "Results":
        return Results(500, _HEAD + _LINE * len(lines) + _FOOT, title, subtitle, columns, tuple(lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.shadow(painter, box, 18)
        shapes.panel(painter, box, 18, shapes.faded(PANEL, 255), shapes.stroke(shapes.faded(ACCENT, 130), 1))
        self.write(
            painter, QRectF(20, 13, self.width - 40, 36), self.title, 23, ACCENT, bold=True, align=lettering.CENTRE
        )
        self.write(
            painter, QRectF(20, 48, self.width - 40, 23), self.subtitle, 14, ON_FELT_SOFT, align=lettering.CENTRE
        )
        column = self.width * (0.218 if len(self.columns) < 3 else 0.136)
        first = self.width - 18 - column * len(self.columns)
        for number, heading in enumerate(self.columns):
            cell = QRectF(first + column * number, _HEAD - 23, column, 22)
            self.write(painter, cell, heading, 12, ON_FELT_SOFT, align=lettering.CENTRE)
        for number, line in enumerate(self.lines):
            self._paint_line(painter, line, _HEAD + _LINE * number, first, column)

    def _paint_line(self, painter: QPainter, line: Line, top: float, first: float, column: float) -> None:
        if line.own:
            shapes.panel(painter, QRectF(12, top + 1, self.width - 24, _LINE - 2), 9, shapes.faded(ON_FELT, 26))
        colour = ACCENT if line.rank == 1 else ON_FELT
        if line.rank:
            self.write(
                painter, QRectF(18, top + 4, 28, 28), f"{line.rank}.", 15, colour, bold=True, align=lettering.CENTRE
            )
        elif line.made:
            shapes.tick(painter, 32, top + _LINE / 2, 7)
        elif line.made is not None:
            shapes.cross(painter, 32, top + _LINE / 2, 4)
        paint_portrait(painter, QRectF(50, top + 4, 28, 28), line.portrait)
        self.write(painter, QRectF(86, top + 4, first - 90, 28), line.name, 15, colour, bold=line.own)
        for number, figure in enumerate(line.figures):
            cell, last = QRectF(first + column * number, top + 4, column, 28), number == len(line.figures) - 1
            self.write(painter, cell, figure, 15, MADE if line.made and not last else colour, last, lettering.CENTRE)
