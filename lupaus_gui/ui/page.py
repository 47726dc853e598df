"""What the window asks of whatever it shows."""

from collections.abc import Callable
from enum import StrEnum

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QWidget

from lupaus_gui.ui.theme import Label

_TYPES_ACROSS, _TYPES_DOWN = 150, 82  # a page is at most this many type sizes wide or high


class PageCommand(StrEnum):
    """A menu command whose meaning is up to the page."""

    UNDO = "undo"
    REDO = "redo"
    LAST_TRICK = "last trick"
    HINT = "hint"
    CHANCES = "chances"


Offers = dict[PageCommand, Callable[[], None]]


class Page(QWidget):
    """Its type is the system's, and grows with a large window as the table does."""

    def __init__(self) -> None:
        super().__init__()
        self._growth = 1.0

    def offers(self) -> Offers:
        """The commands that make sense just now."""
        return {}

    def shut(self) -> None:
        """Stop any thread or timer. The window calls it once, before the page or its series goes."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        system = QGuiApplication.font()
        pixels = min(self.width() // _TYPES_ACROSS, self.height() // _TYPES_DOWN)
        if (growth := max(1, pixels / QFontInfo(system).pixelSize())) != self._growth:
            self._growth, font = growth, QFont()
            if growth > 1:
                font.setPointSizeF(system.pointSizeF() * growth)
            self.setFont(font)
            self.fit_labels()

    def fit_labels(self) -> None:
        for label in self.findChildren(Label):
            label.follow_font()

    def minimumSizeHint(self) -> QSize:
        """Type that has grown must not keep the window from shrinking again."""
        return super().minimumSizeHint() / self._growth
