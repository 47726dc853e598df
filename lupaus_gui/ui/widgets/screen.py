"""What the window asks of whatever it shows."""

from collections.abc import Callable
from enum import StrEnum, auto

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QWidget

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.ui.widgets.labels import Label

GAME_TYPE = QSize(72, 44)  # for `Screen.most_type`, where the type is to be as large as the table's


class Command(StrEnum):
    """A menu command whose meaning is up to the screen."""

    UNDO = auto()
    REDO = auto()
    TAKE_BACK = auto()
    LAST_TRICK = auto()
    HINT = auto()
    CHANCES = auto()
    TRACKER = auto()
    PLAY_THE_REST = auto()
    REVIEW = auto()
    SAVE_COPY = auto()
    PRINT = auto()
    PDF = auto()
    CSV = auto()
    RENAME = auto()
    CHART = auto()
    CODE = auto()
    END = auto()
    PLAY_ON = auto()


Offers = dict[Command, Callable[[], object]]
LETTERS = {
    Command.LAST_TRICK: "L",
    Command.HINT: "H",
    Command.CHANCES: "B",
    Command.TRACKER: "C",
    Command.PLAY_THE_REST: "R",
}
"""The keys that need no Ctrl."""


class Screen(QWidget):
    """Its type is the system's, and grows with a large window as the table does."""

    most_type = QSize(150, 82)  # it is at most this many type sizes wide or high
    offers_changed = Signal()
    leave_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._growth = 1.0
        self.first_focus: QWidget = self  # not a focus proxy, which would make Tab skip whatever comes before it
        self.rules: tuple[HouseRules, int] | None = None  # and the table's size, of the series that it shows

    def offers(self) -> Offers:
        """The commands that make sense just now."""
        return {}

    def shut(self) -> None:
        """Stop any thread or timer. The window calls it once, before the screen or its series goes."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        system = QGuiApplication.font()
        pixels = min(self.width() // self.most_type.width(), self.height() // self.most_type.height())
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
