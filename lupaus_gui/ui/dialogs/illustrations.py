"""The pictures in the rules, made with the game's own deck."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import Settings
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.deck import CARD, RADIUS, deck_style, paint_back, paint_face
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ACCENT, felt_colour

WIDTH = 500
_SCALE = 0.74


class Illustrations:
    def __init__(self, settings: Settings, pixel_ratio: float) -> None:
        self._deck, self._cloth, self._ratio = deck_style(settings), felt_colour(settings.felt), pixel_ratio

    def hand(self, cards: Sequence[Card], turned: Card | None) -> QImage:
        """A fanned hand beside the stock."""
        with self._felt(150) as (image, painter):
            for n, card in enumerate(cards):
                off = n - (len(cards) - 1) / 2
                self._card(painter, card, 170 + off * 30, 72 + off * off * 1.6, off * 6)
            for n in range(3):
                self._card(painter, None, 372 + n * 2, 77 - n * 2)
            if turned:
                self._card(painter, turned, 400, 76, 8)
        return image

    def row(self, cards: Sequence[Card | None], marked: Card | None = None) -> QImage:
        """Cards side by side. None lies face down."""
        with self._felt(142) as (image, painter):
            step = min(96, (WIDTH - 110) / (len(cards) - 1))
            for n, card in enumerate(cards):
                wins = card is not None and card == marked
                self._card(painter, card, WIDTH / 2 + (n - (len(cards) - 1) / 2) * step, 66 if wins else 74, 0, wins)
        return image

    def bids(self, cards: int, barred: int) -> QImage:
        with self._felt(84) as (image, painter):
            for bid in range(cards + 1):
                rect = QRectF(WIDTH / 2 + (bid - cards / 2) * 60 - 24, 18, 48, 48)
                colour = parts.paint_button(painter, rect, 10, Tone.QUIET if bid == barred else Tone.CREAM)
                lettering.write(painter, rect, str(bid), 22, colour, bold=True, align=lettering.CENTRE)
                if bid == barred:
                    shapes.strike_out(painter, rect)
        return image

    @contextmanager
    def _felt(self, height: int) -> Iterator[tuple[QImage, QPainter]]:
        image = QImage(QSize(WIDTH, height) * self._ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._cloth)
            painter.drawRoundedRect(QRectF(0, 0, WIDTH, height), 10, 10)
            yield image, painter

    def _card(
        self, painter: QPainter, card: Card | None, x: float, y: float, angle: float = 0, marked: bool = False
    ) -> None:
        edge = QRectF(0, 0, CARD.width(), CARD.height())
        painter.save()
        painter.translate(x, y)
        painter.rotate(angle)
        painter.scale(_SCALE, _SCALE)
        painter.translate(-edge.center())
        painter.setBrush(ACCENT if marked else QColor(0, 0, 0, 60))
        halo = edge.adjusted(-6, -6, 6, 6) if marked else edge.adjusted(-1, 1, 1, 4)
        painter.drawRoundedRect(halo, RADIUS + 3, RADIUS + 3)
        if card:
            paint_face(painter, card, self._deck)
        else:
            paint_back(painter, self._deck)
        painter.restore()
