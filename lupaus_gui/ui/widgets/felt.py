"""The felt as a widget."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.paint.felt import grain, light
from lupaus_gui.ui.paint.theme import felt_colour


class Felt(QWidget):
    """A ground for other widgets, in the chosen colour."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        preferences.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.drawImage(box, light(box.size(), felt_colour(self._preferences.now.felt)))
            painter.fillRect(box, grain())
