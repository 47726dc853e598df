"""The numbers with which a bid or a trick count is entered."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lupaus_gui.play.scorekeeper import Question
from lupaus_gui.rules.house import MOST_CARDS
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ON_FELT_SOFT
from lupaus_gui.ui.widgets.digits import Digits
from lupaus_gui.ui.widgets.double_click import SingleClickButton

_RIM = 8


class NumberPad(QWidget):
    """A number that is not allowed is `chosen` like any other, so that the page can say why not."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.keys = [_Key(number, self) for number in range(MOST_CARDS + 1)]
        self._shown, self._columns = self.keys, 1
        self._offered: int | None = None
        self.digits = Digits(self)
        self.digits.entered.connect(self.chosen)
        for key in self.keys:
            key.clicked.connect(self._clicked)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(110)

    def ask(self, question: Question) -> None:
        self.digits.forget()
        if any(key.hasFocus() for key in self.keys):
            self.setFocus()  # or a second Enter would give the next player the same number
        self._shown, self._offered = self.keys[: question.cards + 1], question.offered
        for key in self.keys:
            key.allowed, key.barred = key.number in question.answers, key.number == question.barred
            key.lit = key.number == question.offered
            key.setAccessibleDescription("" if key.allowed else self.tr("not allowed"))
            key.setVisible(key.number <= question.cards)
        self._arrange()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Down: self._columns,
        }
        focused = next((key.number for key in self._shown if key.hasFocus()), None)
        if event.key() in steps:
            self.digits.forget()
            target = 0 if focused is None else focused + steps[event.key()]
            self._shown[max(0, min(target, len(self._shown) - 1))].setFocus()
        elif event.isAutoRepeat():
            event.accept()
        elif Digits.takes(event.text()):
            self.type(event.text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            number = self._offered if focused is None else focused
            if number is not None and not self.digits.waiting:
                self._choose(number)
        elif self.digits.waiting and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self.digits.forget()
        else:
            event.ignore()

    def type(self, typed: str) -> None:
        self.setFocus()
        self.digits.type(typed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(ON_FELT_SOFT, 1.5))
                around = self.childrenRect().adjusted(2 - _RIM, 2 - _RIM, _RIM - 2, _RIM - 2)
                painter.drawRoundedRect(around, self.keys[0].width() / 4, self.keys[0].width() / 4)

    def _clicked(self) -> None:
        key = self.sender()
        assert isinstance(key, _Key)
        self._choose(key.number)

    def _choose(self, number: int) -> None:
        self.digits.forget()
        self.chosen.emit(number)

    def _arrange(self) -> None:
        """In as many rows as make the keys largest."""
        count, width, height = len(self._shown), self.width() - 2 * _RIM, self.height() - 2 * _RIM
        side, fewest = max((min(width // ceil(count / n), height // n, height * 2 // 3), -n) for n in (1, 2, 3))
        rows = -fewest
        self._columns = ceil(count / rows)
        left, top = (self.width() - side * self._columns) // 2, (self.height() - side * rows) // 2
        for key in self._shown:
            row, column = divmod(key.number, self._columns)
            key.setGeometry(left + column * side, top + row * side, side, side)


class _Key(SingleClickButton):
    def __init__(self, number: int, pad: NumberPad) -> None:
        super().__init__(str(number), pad)
        self.number = number
        self.allowed = self.barred = self.lit = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the pad is one stop for Tab, and the arrows move within it
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width()
        face = QRectF(self.rect()).adjusted(side / 14, side / 14, -side / 14, -side / 14)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tone = Tone.QUIET if not self.allowed else Tone.GOLD if self.lit or self.isDown() else Tone.CREAM
            colour = parts.paint_button(painter, face, side / 6, tone, self.underMouse() and self.allowed)
            if self.hasFocus():
                parts.paint_focus_ring(painter, face.adjusted(-2, -2, 2, 2), side / 5)
            size = side * (0.44 if self.allowed or self.barred else 0.3)
            lettering.write(painter, face, self.text(), size, colour, self.allowed, lettering.CENTRE)
            if self.barred:
                shapes.strike_out(painter, face)
