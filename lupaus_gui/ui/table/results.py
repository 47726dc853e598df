"""The panel that ends a deal or a series."""

from typing import NamedTuple

from msgspec import field
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from lupaus_gui.play.mood import Mood
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.ui.paint import card_text, lettering, shapes
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT, MADE, ON_ACCENT, ON_FELT, ON_FELT_SOFT, ON_PAPER, OVER, PANEL, PAPER
from lupaus_gui.ui.table import signs
from lupaus_gui.ui.table.pieces import Piece

_COACH = 26
_PODIUM, _HEAD, _QUOTE, _FOOT = 84, 96, 48, 66


class Face(NamedTuple):
    portrait: int
    mood: Mood | None = None


class Line(NamedTuple):
    name: str
    face: Face
    figures: tuple[str, ...]
    own: bool
    made: bool | None = None  # in a deal's summary, as is `ahead`
    ahead: bool = False
    rank: int | None = None  # in the standings


class Quote(NamedTuple):
    name: str
    face: Face
    text: str


class Results(Piece, frozen=True):
    title: str
    subtitle: str
    columns: tuple[str, ...]
    lines: tuple[Line, ...]
    quotes: tuple[Quote, ...]
    made: bool | None  # the person's bid, in a deal's summary
    news: str  # of the lead
    winners: tuple[Face, ...]
    coach: str = ""  # its line on the deal
    deck: DeckStyle = field(default_factory=DeckStyle)

    @staticmethod
    def of(
        title: str,
        subtitle: str,
        columns: tuple[str, ...],
        lines: list[Line],
        quotes: list[Quote],
        made: bool | None = None,
        news: str = "",
        winners: tuple[Face, ...] = (),
    ) -> Results:
        height = _PODIUM * bool(winners) + _HEAD + _row(len(lines)) * len(lines) + _QUOTE * len(quotes) + _FOOT
        return Results(500, height, title, subtitle, columns, tuple(lines), tuple(quotes), made, news, winners)

    def with_coach(self, line: str, deck: DeckStyle) -> Results:
        return replace(self, height=self.height + _COACH, coach=line, deck=deck) if line else self

    @property
    def spoken(self) -> str:
        lines = (
            f"{line.name}: " + ", ".join(map(" ".join, zip(self.columns, line.figures, strict=True)))
            for line in self.lines
        )
        told = [text if text[-1] == "!" else f"{text}." for text in (self.title, self.news, *lines) if text]
        return " ".join([*told, *(f"{quote.name}: {quote.text}" for quote in self.quotes), spoken(self.coach)]).strip()

    @property
    def emblem(self) -> QPointF:
        """The middle of the winners, or of the seal beside the title."""
        return QPointF(self.width / 2, 58) if self.winners else QPointF(44, 41)

    def crown_of(self, number: int) -> QPointF:
        """Where a line shows that it is ahead."""
        return QPointF(self.width - 25, self._top(number + 0.5))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.shadow(painter, box, 18)
        shapes.panel(painter, box, 18, shapes.faded(PANEL, 255), shapes.stroke(shapes.faded(ACCENT, 130), 1))
        self._paint_head(painter)
        column = self.width * (0.218 if len(self.columns) < 3 else 0.136)
        first = self.width - 22 - column * len(self.columns)
        for number, heading in enumerate(self.columns):
            cell = QRectF(first + column * number, self._top(0) - 23, column, 22)
            self.write(painter, cell, heading, 12, ON_FELT_SOFT, align=lettering.CENTRE)
        names, largest = [line.name for line in self.lines], lettering.enlarged(15, self.large, 28)
        size, shown = lettering.fitted_names(names, first - 90, largest, max(13, largest - 4), bold=True)
        for number, line in enumerate(self.lines):
            self._paint_line(painter, line._replace(name=shown[number]), size, number, first, column)
        for number, quote in enumerate(self.quotes):
            self._paint_quote(painter, quote, self._top(len(self.lines)) + 8 + _QUOTE * number)
        if self.coach:
            row = QRectF(10, self.height - _FOOT - _COACH + 6, self.width - 20, _COACH)
            card_text.write(painter, row, self.coach, 14, ON_FELT, self.deck, centred=True)

    def _top(self, line: float) -> float:
        return _PODIUM * bool(self.winners) + _HEAD + _row(len(self.lines)) * line

    def _paint_head(self, painter: QPainter) -> None:
        side = 20 if self.made is None else 72
        title = QRectF(side, 11 + _PODIUM * bool(self.winners), self.width - 2 * side, 36)
        self.write(painter, title, self.title, 23, ON_FELT if self.made is False else ACCENT, True, lettering.CENTRE)
        under = QRectF(side, title.bottom() - 1, title.width(), 23)
        self.write(
            painter,
            under,
            self.news or self.subtitle,
            14,
            ACCENT if self.news else ON_FELT_SOFT,
            bool(self.news),
            lettering.CENTRE,
        )
        x, y = self.emblem.x(), self.emblem.y()
        if self.made:
            shapes.panel(painter, QRectF(x - 21, y - 21, 42, 42), 21, ACCENT)
            shapes.tick(painter, x, y, 12, ON_ACCENT)
        elif self.made is not None:
            shapes.panel(
                painter, QRectF(x - 20, y - 20, 40, 40), 20, PANEL, shapes.stroke(shapes.faded(OVER, 150), 1.5)
            )
            shapes.cross(painter, x, y, 7)
        for number, face in enumerate(self.winners):
            disc = QRectF(x - 30 + 68 * (number - (len(self.winners) - 1) / 2), y - 26, 60, 60)
            shapes.halo(painter, disc, 30, shapes.faded(ACCENT, 150), 9)
            paint_portrait(painter, disc, *face)
            painter.setPen(shapes.stroke(PANEL, 1.5))
            painter.setBrush(ACCENT)
            painter.drawPath(signs.crown(disc.center().x(), disc.top() - 5, 34))

    def _paint_line(self, painter: QPainter, line: Line, size: int, number: int, first: float, column: float) -> None:
        middle, row = self._top(number + 0.5), _row(len(self.lines))
        if line.own:
            shapes.panel(painter, QRectF(12, middle - row / 2, self.width - 24, row), 9, shapes.faded(ON_FELT, 26))
        colour, top = ACCENT if line.rank == 1 else ON_FELT, middle - 14
        if line.rank:
            self.write(painter, QRectF(18, top, 28, 28), f"{line.rank}.", 15, colour, True, lettering.CENTRE)
        elif line.made:
            shapes.tick(painter, 32, middle, 7)
        elif line.made is not None:
            shapes.cross(painter, 32, middle, 4)
        paint_portrait(painter, QRectF(66 - row / 2, middle + 2 - row / 2, row - 4, row - 4), *line.face)
        lettering.write(painter, QRectF(88, top, first - 90, 28), line.name, size, colour, line.own, smallest=size)
        for place, figure in enumerate(line.figures):
            cell, last = QRectF(first + column * place, top, column, 28), place == len(line.figures) - 1
            self.write(painter, cell, figure, 15, MADE if line.made and not last else colour, last, lettering.CENTRE)
        if line.ahead:
            painter.fillPath(signs.crown(self.crown_of(number).x(), middle, 15), ACCENT)

    def _paint_quote(self, painter: QPainter, quote: Quote, top: float) -> None:
        room, largest = QSizeF(self.width - 118, 38), lettering.enlarged(14, self.large, 24)
        size = lettering.fitting_size([quote.text], room, largest, 12, wrap=True)
        width, height = lettering.measure(quote.text, size, width=room.width())
        left, height = (self.width - width - 72) / 2, max(height + 2, 30)
        paint_portrait(painter, QRectF(left, top, 38, 38), *quote.face)
        bubble = QRectF(left + 48, top + 19 - height / 2, width + 24, height)
        shapes.panel(painter, bubble, 11, PAPER)
        painter.drawPolygon([QPointF(left + x, top + y) for x, y in ((50, 13), (41, 21), (50, 25))])
        inner = bubble.adjusted(11, 0, -11, 0)
        lettering.write(painter, inner, quote.text, size, ON_PAPER, align=lettering.CENTRE, smallest=size, wrap=True)


def _row(lines: int) -> float:
    return 38 if lines <= 5 else 34 if lines == 6 else 31
