"""The picture on the start screen."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QEvent, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lupaus_gui.saves.settings import Preferences, Settings
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ON_FELT

_PaintFan = Callable[[QPainter, Settings, float], None]


class Title(QWidget):
    """A fan of cards over the game's name, as large as there is room for."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(70)
        self._limit_height()
        self.setAccessibleName("Lupaus")
        self._spread = 0.0
        self._paint_fan: _PaintFan | None = None

    def fan_out(self, paint_fan: _PaintFan) -> None:
        """The cards come after the first frame, which so does not wait for their art."""
        self._paint_fan = paint_fan
        opening = QVariantAnimation(self, startValue=0.01, endValue=1.0)
        opening.setEasingCurve(QEasingCurve.Type.OutCubic)
        opening.setDuration(0 if self._preferences.now.reduced_motion else 380)
        opening.valueChanged.connect(self._spread_to)
        opening.start()
        self._spread_to(opening.currentValue())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._limit_height()

    def _limit_height(self) -> None:
        self.setMaximumHeight(17 * self.fontMetrics().height())

    def _spread_to(self, spread: float) -> None:
        self._spread = spread
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = min(self.width() / 420, self.height() / 250)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() - 250 * zoom)
            painter.scale(zoom, zoom)
            lettering.write(
                painter, QRectF(-165, 176, 330, 68), "Lupaus", 50, ON_FELT, bold=True, align=lettering.CENTRE
            )
            if self._paint_fan:
                self._paint_fan(painter, self._preferences.now, self._spread)
