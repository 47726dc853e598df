"""How the sheet is written, on the screen and in print alike."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPainter, QPalette, QPen

from lupaus_gui.models.sheet import Heading, promise_text
from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.sheet import Cell, Sheet
from lupaus_gui.text.words import number_text
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.art.suits import pip
from lupaus_gui.ui.paint.lettering import CENTRE, RIGHT
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, is_dark

# In units of the type size
ONE_LINE_WIDTH, ROOMY_WIDTH = 4.3, 5.2  # a cell narrower than the first has its total under its bid
ONE_LINE_HEIGHT, TWO_LINE_HEIGHT, HEADING_HEIGHT = 1.9, 2.7, 3.9
_MARGIN_WIDTH, _SUIT_WIDTH = 2.4, 1.1


class SheetColours(NamedTuple):
    paper: QColor
    margin: QColor
    current: QColor
    selected: QColor
    rule: QColor
    text: QColor
    soft: QColor
    made: QColor
    made_ground: QColor
    red: QColor


def _colours(colours: str) -> SheetColours:
    return SheetColours(*map(QColor, colours.split()))


LIGHT = _colours("#FDFAF2 #F3EDDC #FBEBBB #D7E5F4 #D9D1BC #1F2530 #5A5A55 #11603C #DDEFDD #B81F29")
DARK = _colours("#23272A #1B1E21 #463C1E #2B4157 #3E4448 #F2EFE6 #BFC2BD #9BE0B4 #1E4030 #FF9D94")
PRINT = _colours("#FFFFFF #F2F2F2 #FFFFFF #FFFFFF #9A9A9A #000000 #444444 #000000 #FFFFFF #B81F29")


def colours_for(palette: QPalette) -> SheetColours:
    return DARK if is_dark(palette) else LIGHT


def type_size(font: QFont) -> float:
    """The font's size in pixels: the unit in which the sheet is measured."""
    return QFontInfo(font).pixelSize()


def margin_width(sheet: Sheet) -> float:
    """In type sizes. Each deal's trump needs room beside its size."""
    return _MARGIN_WIDTH + _SUIT_WIDTH * sheet.rules.lists_trumps


class SheetPainter:
    """Writes the parts of a sheet in type of one size, given in the painter's units."""

    def __init__(self, painter: QPainter, colours: SheetColours, size: float) -> None:
        self._painter, self._colours, self._size, self._small = painter, colours, size, size * 0.86
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def cell(self, rect: QRectF, cell: Cell, deals: bool, ground: QColor) -> None:
        size, colours = self._size, self._colours
        self._box(rect, colours.margin if cell.away and ground != colours.selected else ground)
        if cell.away and cell.total is not None:
            self.write(rect.adjusted(1, 0, -2, 0), f"({number_text(cell.total)})", self._small, colours.soft)
        elif cell.away:
            self._painter.fillRect(QRectF(rect.center().x() - size / 2, rect.center().y(), size, 1), colours.soft)
        if deals:
            corner, side = rect.topLeft(), size * 0.55
            self._shape([corner, corner + QPointF(side, 0), corner + QPointF(0, side)], colours.soft)
        if cell.bid is None:
            return
        x, y = rect.center().x(), rect.center().y()
        if rect.width() >= ONE_LINE_WIDTH * size:
            width = min(rect.width() - size * 0.5, size * 6.2)
            promise = QRectF(x - width / 2, y - size * 0.62, width / 2, size * 1.24)
            total, align = promise.adjusted(width / 2 + 1, 0, width / 2 - 1, 0), RIGHT
        else:
            promise = QRectF(rect.left() + 1, y - size * 1.2, rect.width() - 3, size * 1.16)
            total, align = promise.translated(0, size * 1.22), CENTRE
        text = promise_text(cell)
        if cell.made:
            self.ring(promise, text)
        else:
            self.write(promise, text, self._small, colours.text if cell.total is None else colours.soft)
        if cell.total is not None:
            self.write(total, number_text(cell.total), size, colours.text, cell.made, align)

    def ring(self, rect: QRectF, text: str) -> None:
        """A made bid is ringed, as a scorekeeper would do it."""
        width = lettering.measure(text, self._small)[0] - 2 + self._size * 0.7
        inset = max(0, rect.width() - width) / 2
        self._painter.setPen(QPen(self._colours.made, self._size / 13))
        self._painter.setBrush(self._colours.made_ground)
        self._painter.drawRoundedRect(rect.adjusted(inset, 0, -inset, 0), rect.height() / 2, rect.height() / 2)
        self.write(rect, text, self._small, self._colours.made)

    def hand_size(self, rect: QRectF, sheet: Sheet, number: int, current: bool) -> None:
        """With the deal's trump if it rotates, and a star if the deal broke the rules."""
        self._box(rect, ACCENT if current else self._colours.margin)
        if current:
            edge, side = QPointF(rect.left(), rect.center().y()), self._size * 0.35
            self._shape([edge - QPointF(0, side), edge + QPointF(side, 0), edge + QPointF(0, side)], ON_ACCENT)
        ink, red = (ON_ACCENT, ON_ACCENT) if current else (self._colours.soft, self._colours.red)
        if sheet.rules.lists_trumps:
            x, y, side = rect.right() - self._size * 0.85, rect.center().y(), self._size * 0.85
            rect = rect.adjusted(0, 0, -self._size * _SUIT_WIDTH, 0)
            if (suit := sheet.rules.trump_suit(number, None)) is None:
                self._painter.fillRect(QRectF(x - side / 3, y - side / 16, side / 1.5, side / 8), ink)
            else:
                self._painter.fillPath(pip(suit, x, y, side), red if suit in (Suit.HEARTS, Suit.DIAMONDS) else ink)
        starred = number in sheet.irregular
        self.write(
            rect, f"{sheet.sizes[number]}{'*' * starred}", self._size, red if starred else ink, current or starred
        )

    def heading(self, rect: QRectF, headings: Sequence[Heading], seat: int) -> None:
        """The name, and under it the total, which is underlined for the leader."""
        size, colours = self._size, self._colours
        self._head(rect)
        if not headings:
            return
        heading, names = headings[seat], [one.name for one in headings]
        line = QRectF(rect.left() + 1, rect.top() + size * 0.3, rect.width() - 3, size * 1.5)
        lettering.write_name(self._painter, line, heading.name, names, size, colours.text, False, CENTRE, size * 0.8)
        line.translate(0, size * 1.45)
        self.write(line, number_text(heading.total), size * 1.2, colours.made if heading.leads else colours.text, True)
        if heading.leads:
            self._painter.fillRect(QRectF(line.center().x() - size, line.bottom(), size * 2, size / 6), colours.made)

    def corner(self, rect: QRectF) -> None:
        """A little card heads the column of hand sizes."""
        self._head(rect)
        card = QRectF(0, 0, self._size * 0.85, self._size * 1.2)
        card.moveCenter(QPointF(rect.center().x(), rect.bottom() - self._size * 1.4))
        self._painter.setPen(QPen(self._colours.soft, self._size / 12))
        self._painter.setBrush(self._colours.paper)
        for shift in (-self._size / 7, self._size / 7):
            self._painter.drawRoundedRect(card.translated(shift, shift), self._size / 7, self._size / 7)

    def write(
        self, rect: QRectF, text: str, size: float, colour: QColor, bold: bool = False, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        """A figure that is too wide, such as `10/10` in a narrow column, is set smaller and never cut."""
        lettering.write(self._painter, rect, text, size, colour, bold, align, smallest=1)

    def _head(self, rect: QRectF) -> None:
        self._box(rect, self._colours.margin)
        self._painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), self._colours.soft)

    def _box(self, rect: QRectF, ground: QColor) -> None:
        self._painter.fillRect(rect, self._colours.rule)
        self._painter.fillRect(rect.adjusted(0, 0, -1, -1), ground)

    def _shape(self, corners: list[QPointF], colour: QColor) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(colour)
        self._painter.drawPolygon(corners)
