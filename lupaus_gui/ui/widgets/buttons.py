"""Buttons that lie on the felt or on a plate."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from lupaus_gui.ui.paint import lettering, parts
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ON_FELT_SOFT
from lupaus_gui.ui.widgets.double_click import SingleClickButton
from lupaus_gui.ui.widgets.labels import scaled_font

RIM = 4  # for the shadow and the focus ring


class PaintedButton(SingleClickButton):
    """It has the game's look on every system. A subclass paints its face."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)  # and not the margins of macOS's own buttons
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def ring(self, box: QRectF) -> tuple[QRectF, float]:
        """What the focus ring goes round, and its radius."""
        return box, self.fontMetrics().height() * 0.55

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # outside a dialog, Qt takes only Space
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.showMenu() if self.menu() else self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(RIM, RIM, -RIM, -RIM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            self.paint_face(painter, box)
            if self.hasFocus():
                ringed, radius = self.ring(box)
                parts.paint_focus_ring(painter, ringed.adjusted(-1.5, -1.5, 1.5, 1.5), radius + 1.5)


class FeltButton(PaintedButton):
    """A title, and under it a line or two that say what will happen. It is gold if it is the chief one, or chosen."""

    def __init__(self, text: str, detail: str | None = None, scale: float = 1, gold: bool = False) -> None:
        super().__init__(text)
        self.gold, self._detail, self._scale = gold, detail, scale
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleDescription(detail or "")

    @property
    def _title_font(self) -> QFont:
        return scaled_font(self, self._scale, bold=self._scale > 1)

    def set_detail(self, detail: str) -> None:
        self._detail = detail
        self.setAccessibleDescription(detail)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        title, line = QFontMetrics(self._title_font), self.fontMetrics().height()
        details = [] if self._detail is None else self._detail.split("\n")
        widest = min(max(map(self.fontMetrics().horizontalAdvance, details), default=0), 8 * line)  # more is cut
        width = max(title.horizontalAdvance(self.text()), widest, line // 2) + round(1.2 * line)
        return QSize(width + 2 * RIM, title.height() + round((0.7 * self._scale + len(details)) * line) + 2 * RIM)

    def minimumSizeHint(self) -> QSize:
        """In a tight row the type gives way a little."""
        hint = self.sizeHint()
        return QSize(max(round(hint.width() * 0.8), min(hint.width(), hint.height())), hint.height())

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        tone, font = Tone.GOLD if self.gold or self.isChecked() else Tone.QUIET, self._title_font
        pointed = self.underMouse() and self.isEnabled() and not self.isDown()
        colour = parts.paint_button(painter, box, self.ring(box)[1], tone, pointed)
        title, line = QFontMetrics(font).height(), self.fontMetrics().height()
        details = (self._detail or "").splitlines()
        top = box.center().y() - (title + line * len(details)) / 2
        row, size = QRectF(box.left() + line / 4, top, box.width() - line / 2, title), QFontInfo(font).pixelSize()
        lettering.write(
            painter, row, self.text(), size, colour, font.bold() or self.isChecked(), lettering.CENTRE, size * 0.7
        )
        for detail in details:
            row, size = QRectF(row.left(), row.bottom(), row.width(), line), round(self.fontInfo().pixelSize() * 0.93)
            colour = colour if tone is Tone.GOLD else ON_FELT_SOFT
            lettering.write(painter, row, detail, size, colour, align=lettering.CENTRE, smallest=size * 0.8)


class StepButton(FeltButton):
    """One more or one less. It always means the same, so both halves of a double click count."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class Choices(QWidget):
    """Buttons of which one is chosen, or none."""

    chosen = Signal(int)  # by the player

    def __init__(self, name: str, buttons: Sequence[PaintedButton], columns: int = 0) -> None:
        super().__init__()
        self.buttons, self._group = buttons, QButtonGroup(self)
        self.setAccessibleName(name)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for number, button in enumerate(buttons):
            button.setCheckable(True)
            self._group.addButton(button, number)
            grid.addWidget(button, *divmod(number, columns or len(buttons)))
        self._group.idToggled.connect(self._toggled)  # an arrow key chooses without a click

    @property
    def choice(self) -> int:
        """-1 for none."""
        return self._group.checkedId()

    def show_choice(self, choice: int) -> None:
        with QSignalBlocker(self._group):
            self._group.setExclusive(False)  # or the last one could not be let go
            for number, button in enumerate(self.buttons):
                button.setChecked(number == choice)
            self._group.setExclusive(True)

    def _toggled(self, number: int, checked: bool) -> None:
        if checked:
            self.chosen.emit(number)
