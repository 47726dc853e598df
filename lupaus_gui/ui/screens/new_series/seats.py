"""The table from above, with a seat to click for each player."""

from collections.abc import Sequence
from math import cos, sin, tau

from PySide6.QtCore import QRect, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lupaus_gui.rules.players import TABLE_SIZES, Player
from lupaus_gui.text.words import names, words
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_FELT_SOFT
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton, PaintedButton
from lupaus_gui.ui.widgets.labels import Label


class _Seat(PaintedButton):
    def __init__(self) -> None:
        super().__init__("")
        self.setCheckable(True)
        self.player, self.all_names = Player(""), list[str]()

    def ring(self, box: QRectF) -> tuple[QRectF, float]:
        return box.adjusted(4, box.height() * 0.55, -4, -4), box.height() * 0.14

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        (plate, radius), side = self.ring(box), box.height() * (0.62 if self.underMouse() else 0.59)
        face = QRectF(box.center().x() - side / 2, box.top() + box.height() * 0.62 - side, side, side)
        shapes.shadow(painter, face, side / 2)
        paint_portrait(painter, face, self.player.portrait)
        parts.paint_plate(painter, plate, radius, glowing=self.isChecked())
        level, line = self.player.level, plate.adjusted(5, 0, -5, 0)
        name = line.adjusted(0, 2, 0, -line.height() * 0.42) if level else line
        size = line.height() * 0.35
        lettering.write_name(
            painter, name, words.name(self.player.name), self.all_names, size, ON_FELT, True, lettering.CENTRE
        )
        if level:
            under = line.adjusted(0, line.height() * 0.5, 0, -2)
            lettering.write(
                painter, under, words.level(level), line.height() * 0.3, ON_FELT_SOFT, align=lettering.CENTRE
            )


class SetTable(QWidget):
    seat_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.sizes = Choices(self.tr("Players"), [FeltButton(str(size), scale=1.1) for size in TABLE_SIZES])
        for size, button in zip(TABLE_SIZES, self.sizes.buttons, strict=True):
            button.setAccessibleName(self.tr("%n player(s)", None, size))
        middle = QGridLayout(self)
        middle.addWidget(Label(self.tr("Players")), 1, 0, lettering.CENTRE)
        middle.addWidget(self.sizes, 2, 0, lettering.CENTRE)
        middle.setVerticalSpacing(0)
        middle.setRowStretch(0, 1)
        middle.setRowStretch(3, 1)
        self.seats, self._count = [_Seat() for _ in range(max(TABLE_SIZES))], 0
        for number, seat in enumerate(self.seats):
            seat.setParent(self)
            seat.clicked.connect(lambda _=False, number=number: self.seat_chosen.emit(number))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizes.sizeHint().width() * 9 // 4, 13 * self.fontMetrics().height())

    def show_players(self, players: Sequence[Player], chosen: int) -> None:
        self._count = len(players)
        self.sizes.show_choice(TABLE_SIZES.index(len(players)))
        for number, seat in enumerate(self.seats):
            seat.setVisible(number < len(players))
            seat.setChecked(number == chosen)
        for number, (seat, player) in enumerate(zip(self.seats, players, strict=False), 1):
            seat.player, seat.all_names = player, names(players)
            said = self.tr("Seat {number}: {name}").format(number=number, name=words.name(player.name))
            seat.setAccessibleName(f"{said}, {words.level(player.level)}" if player.level else said)
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        oval, rim = self._oval(), self._seat_size().height() / 11
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for inset, fill, edge in (
                (-rim / 3, QColor(0, 0, 0, 0), shapes.stroke(QColor(0, 0, 0, 50), rim * 1.4)),
                (0, QColor(255, 255, 255, 10), shapes.stroke("#5B3A22", rim)),
                (rim * 1.3, QColor(0, 0, 0, 0), shapes.stroke(shapes.faded(ACCENT, 110), 1)),
            ):
                painter.setPen(edge)
                painter.setBrush(fill)
                painter.drawEllipse(oval.adjusted(inset, inset, -inset, -inset))

    def _seat_size(self) -> QSize:
        height = min(self.height() / 3.4, self.width() / 5.2)
        return QSize(round(height * 1.17), round(height))

    def _oval(self) -> QRectF:
        """The seats' centres lie on it."""
        seat = self._seat_size()
        height = min(self.height() - seat.height(), (self.width() - seat.width()) * 0.8)
        oval = QRectF(0, 0, min(self.width() - seat.width(), height * 1.9), height)
        oval.moveCenter(QRectF(self.rect()).center())
        return oval

    def _arrange(self) -> None:
        oval, size = self._oval(), self._seat_size()
        for number, seat in enumerate(self.seats[: self._count]):
            turn = tau * number / self._count
            x, y = oval.center().x() - sin(turn) * oval.width() / 2, oval.center().y() + cos(turn) * oval.height() / 2
            seat.setGeometry(
                QRect(round(x - size.width() / 2), round(y - size.height() / 2), size.width(), size.height())
            )
