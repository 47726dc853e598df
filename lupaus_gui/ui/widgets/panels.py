"""The grounds that widgets lie on: felt, a dark plate and cream paper. Each gives its labels their colour."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.paint import parts
from lupaus_gui.ui.paint.felt import grain, light
from lupaus_gui.ui.paint.theme import ON_FELT, ON_PAPER, PAPER, felt_colour
from lupaus_gui.ui.widgets.labels import set_text_colour

SHADOW = 6  # the room around a panel


class Panel(QWidget):
    """Fill its `column`. The margins and the spacing grow with the type."""

    def __init__(self, text: QColor, padding: float) -> None:
        super().__init__()
        self._padding = padding
        self.column = QVBoxLayout(self)
        set_text_colour(self, text)
        self._space()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._space()

    def _space(self) -> None:
        line = self.fontMetrics().height()
        self.column.setContentsMargins(*[round(self._padding * line) + SHADOW * bool(self._padding)] * 4)
        self.column.setSpacing(line // 4)

    def _box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(SHADOW, SHADOW - 2, -SHADOW, -SHADOW)


class Felt(Panel):
    painted = Signal()

    def __init__(self, preferences: Preferences, padding: float = 0) -> None:
        super().__init__(ON_FELT, padding)
        self._preferences = preferences
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        preferences.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.drawImage(box, light(box.size(), felt_colour(self._preferences.now.felt)))
            painter.fillRect(box, grain())
        self.painted.emit()


class Plate(Panel):
    def __init__(self, padding: float = 0.55) -> None:
        super().__init__(ON_FELT, padding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            parts.paint_plate(painter, self._box(), self.fontMetrics().height() * 0.8)


class Paper(Panel):
    def __init__(self, padding: float = 0.55) -> None:
        super().__init__(ON_PAPER, padding)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, PAPER)  # a chart on it is then light under any system theme
        self.setPalette(palette)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            parts.paint_paper(painter, self._box(), self.fontMetrics().height() * 0.35)
