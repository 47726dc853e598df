"""A row of players' faces, with their names, on the felt or a plate."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from lupaus_gui.rules.players import Player
from lupaus_gui.text.words import names, words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ON_FELT_SOFT


class Faces(QLabel):
    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players
        self.setAccessibleName(", ".join(names(players)))

    def minimumSizeHint(self) -> QSize:
        return QSize(3 * len(self._players), 5) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, size, step = self.fontMetrics().height(), self.fontInfo().pixelSize(), self.width() / len(self._players)
        side, called = min(step * 0.8, self.height() - 2.4 * line, 6 * line), names(self._players)
        top = (self.height() - side - 2.2 * line) / 2
        with QPainter(self) as painter:
            for number, player in enumerate(self._players):
                paint_portrait(painter, QRectF(step * number, top, step, side), player.portrait)
                under = QRectF(step * number + 2, top + side + line / 5, step - 4, line)
                lettering.write_name(painter, under, called[number], called, size, bold=True, align=lettering.CENTRE)
                level = words.level(player.level) if player.level else ""
                lettering.write(
                    painter, under.translated(0, line), level, size * 0.9, ON_FELT_SOFT, align=lettering.CENTRE
                )
