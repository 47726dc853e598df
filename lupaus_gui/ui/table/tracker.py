"""The card tracker: which cards are gone, and who has shown out of which suit."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from lupaus_gui.play.tracking import gone, voids
from lupaus_gui.rules.cards import PACK, Card, Suit
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.drawing import placed
from lupaus_gui.ui.paint.art.indices import index_strokes, index_text
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.art.suits import suit_colour
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_FELT_SOFT, PANEL, PAPER
from lupaus_gui.ui.table import signs
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.widgets.panels import SHADOW

_WIDTH, _HEIGHT, _MARGIN = 252, 224, 8  # in units that scale with the widget
_SUIT_ROW, _STEP = 49, 16.5
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Tracker(QLabel):
    """It is painted. Its text says the same to a screen reader.

    Over the sheet its height follows its width. `on_felt`, it is a plate that makes do with the height it is given.
    """

    def __init__(self, preferences: Preferences, on_felt: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._preferences, self._on_felt = preferences, on_felt
        self._moment: Moment | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, not on_felt)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(_HEIGHT * 3 // 4)

    def show_moment(self, moment: Moment) -> None:
        self._moment, played = moment, gone(moment.table)
        told = [self.tr("Card tracker")]
        for suit in _SUITS:
            cards = ", ".join(words.card(card) for card in reversed(PACK) if card.suit == suit and card in played)
            told.append(self.tr("{suit}, gone: {cards}").format(suit=words.suit(suit), cards=cards or self.tr("none")))
            if seats := _void_in(moment, suit):
                told.append(f"{self._out()} {', '.join(map(moment.name, seats))}")
        self.setText(". ".join(told))
        self.update()

    def _out(self) -> str:
        return self.tr("Shown out:")

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = min(round(self.width() * _HEIGHT / _WIDTH), self.window().height() // 2)
        self.setMaximumHeight(height) if self._on_felt else self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = (
            QRectF(self.rect()).adjusted(SHADOW, SHADOW - 2, -SHADOW, -SHADOW) if self._on_felt else QRectF(self.rect())
        )
        scale = min(box.width() / _WIDTH, box.height() / _HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._on_felt:
                parts.paint_plate(painter, box, 10 * scale)
            else:
                painter.fillRect(box, shapes.faded(PANEL, 255))
            if self.hasFocus():
                parts.paint_focus_ring(painter, box.adjusted(2, 2, -2, -2), 4)
            painter.translate((self.width() - scale * _WIDTH) / 2, box.top())
            painter.scale(scale, scale)
            self._paint_key(painter)
            for row, suit in enumerate(_SUITS if self._moment else ()):
                self._paint_suit(painter, suit, 28 + _SUIT_ROW * row)

    def _paint_key(self, painter: QPainter) -> None:
        third = (_WIDTH - 2 * _MARGIN) / 3
        for number, text in enumerate((self.tr("unseen"), self.tr("yours"), self.tr("gone"))):
            left = _MARGIN + third * number
            _paint_blank(painter, QRectF(left + 3, 7, 10, 14), own=number == 1, played=number == 2)
            lettering.write(painter, QRectF(left + 17, 5, third - 18, 18), text, 11, ON_FELT_SOFT)

    def _paint_suit(self, painter: QPainter, suit: Suit, top: float) -> None:
        assert self._moment
        moment, settings = self._moment, self._preferences.now
        played, hand = gone(moment.table), moment.deal.view(PERSON).hand
        honours = words.honours(settings.finnish_indices)
        shapes.panel(painter, QRectF(4, top - 2.5, _WIDTH - 8, _SUIT_ROW - 2), 5, shapes.faded(ON_FELT, 16))
        signs.paint_suit(painter, QRectF(_MARGIN, top + 2, 18, 18), suit, settings.four_colours)
        for place, card in enumerate(card for card in reversed(moment.table.pack) if card.suit == suit):
            box = QRectF(_MARGIN + 22 + _STEP * place, top, _STEP - 1.5, 22)
            _paint_blank(painter, box, card in hand, card in played)
            ink = ON_FELT if card in hand else suit_colour(suit, settings.four_colours)
            _paint_rank(painter, box, card, shapes.faded(ON_FELT, 130) if card in played else ink, honours)
        if seats := _void_in(moment, suit):
            line = QRectF(_MARGIN + 22, top + 24, lettering.measure(self._out(), 11)[0], 18)
            lettering.write(painter, line, self._out(), 11, ON_FELT_SOFT)
            for number, seat in enumerate(seats):
                face = QRectF(line.right() + 4 + 21 * number, top + 23.5, 19.5, 19.5)
                paint_portrait(painter, face, moment.players[seat].portrait)


def _void_in(moment: Moment, suit: Suit) -> list[int]:
    return [seat for seat, lacking in enumerate(voids(moment.table)) if suit in lacking and seat != PERSON]


def _paint_blank(painter: QPainter, box: QRectF, own: bool, played: bool) -> None:
    if played:
        painter.setPen(shapes.stroke(shapes.faded(ON_FELT, 110), 1))
        painter.drawLine(box.bottomLeft() + QPointF(1, -3), box.topRight() + QPointF(-1, 3))
    else:
        shapes.panel(painter, box, 2.5, PANEL if own else PAPER, shapes.stroke(ACCENT, 1.2) if own else None)


def _paint_rank(painter: QPainter, box: QRectF, card: Card, ink: QColor, honours: tuple[str, ...]) -> None:
    index = index_strokes(index_text(card.rank, honours))
    painter.strokePath(placed(index, box.center().x(), box.top() + 5.5, 0.6), shapes.stroke(ink, 1.6))
