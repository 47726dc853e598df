"""What is always in sight along the top: the deal, its trump and its bids, and the house rules."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from lupaus_gui.rules.cards import Suit
from lupaus_gui.text.house_words import differences, house_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.art.drawing import outline, placed
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_FELT_SOFT, PANEL
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import PLATE_WIDTH, Geometry
from lupaus_gui.ui.table.moment import Kind, Moment, Part
from lupaus_gui.ui.table.pieces import Piece, Pieces, Placed
from lupaus_gui.ui.table.signs import paint_suit

_BALANCES = {1: "M-5 4 L0 -4.5 L5 4 Z", -1: "M-5 -4 L0 4.5 L5 -4 Z", 0: "M-5 -3.5 L5 -3.5 L5 3.5 L-5 3.5 Z"}


class DealFacts(Piece, frozen=True):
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
            paint_suit(painter, QRectF(0, boxes[2].center().y() - 10, 20, 20), self.trump, self.four_colours)
            boxes[2].setLeft(25)
        self.write(painter, boxes[2], self.trump_name, 13)
        self.write(painter, boxes[3], self.bids, 13, bold=True)


class Balance(Piece, frozen=True):
    text: str
    size: int
    way: int  # 1 for overbid, -1 for underbid

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.panel(painter, box, self.height / 2, shapes.faded(PANEL, 150))
        painter.fillPath(placed(outline(_BALANCES[self.way]), 15, self.height / 2), ACCENT)
        lettering.write(painter, box.adjusted(26, 0, -8, 0), self.text, self.size, ON_FELT)


class Smallprint(Piece, frozen=True):
    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        lettering.write(painter, box, self.text, self.size, ON_FELT_SOFT, align=Qt.AlignmentFlag.AlignRight, wrap=True)


def facts(moment: Moment, geometry: Geometry, four_colours: bool) -> Pieces:
    table = moment.table
    cards, trump, bids = words.cards(table.cards), house_words.trump_suit(table.trump), commentary.bids(table)
    x, y = geometry.stock
    # Large type has room only in a band along the top, where open hands and a lesson also want to be.
    band = geometry.large > 1.2 and not (moment.open_hands or moment.lesson)
    box = QRectF(x + 44, 10, min(220 * geometry.large, 360), 54) if band else QRectF(x + 44, y - 42, 124, 84)
    piece = DealFacts(box.width(), box.height(), moment.heading, cards, table.trump, trump, bids, four_colours)
    yield Part(Kind.FACTS), Placed.in_box(piece, box, 90, f"{commentary.deal(moment)} {bids}")
    if not (table.bidding or moment.shows_results):
        text = words.bid_balance(surplus := sum(table.bids) - table.cards)
        size = lettering.fitting_size(
            [text], QSizeF(PLATE_WIDTH - 34, 0), lettering.enlarged(13, geometry.large, 20), 11
        )
        balance = Balance(lettering.measure(text, size)[0] + 36, 21, text, size, (surplus > 0) - (surplus < 0))
        yield Part(Kind.BALANCE), Placed(balance, 12 + balance.width / 2, y + 58, 90, text)


def house_rules(moment: Moment, geometry: Geometry) -> Pieces:
    if not moment.lesson and (changes := differences(moment.table.rules, geometry.players)):
        text = "\N{NO-BREAK SPACE}· ".join(change.replace(" ", "\N{NO-BREAK SPACE}") for change in changes)
        width = min(230 * geometry.large, 280)
        size = lettering.fitting_size([text], QSizeF(width, 56), int(12 * geometry.large), 12, wrap=True)
        height = lettering.measure(text, size, width=width)[1]
        box = QRectF(geometry.width - 14 - width, 12, width, height)
        yield Part(Kind.HOUSE_RULES), Placed.in_box(Smallprint(width, height, text, size), box, 90, text)
