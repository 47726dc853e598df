"""The screen that shows, and those that Back returns to."""

import linecache
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lupaus_gui.ui.widgets.screen import Screen

Builder = Callable[[], Screen]


class ScreenStack(QWidget):
    """Only the top screen exists. The others are the functions that build them, and keep their state elsewhere."""

    changed = Signal()  # the screen, or what it offers

    def __init__(self) -> None:
        super().__init__()
        self.top, self._shut = Screen(), True
        self._builders: dict[str, Builder] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.top)

    @property
    def empty(self) -> bool:
        return not self._builders

    def reset(self, build: Builder) -> None:
        self._builders = {"": build}
        self.rebuild()

    def push(self, name: str, build: Builder) -> None:
        """An earlier screen of that name goes, with all above it, so that Back never runs in circles."""
        while name in self._builders:
            self._builders.popitem()
        self._builders[name] = build
        self.rebuild()

    def back(self) -> None:
        if len(self._builders) > 1:
            self._builders.popitem()
            self.rebuild()

    def rebuild(self) -> None:
        self.shut()
        old = self.top
        self.top, self._shut = [*self._builders.values()][-1](), False
        self.top.offers_changed.connect(self.changed)
        self._column.replaceWidget(old, self.top)
        old.hide()
        self.top.show()  # the layout would do it only after a frame of the bare window
        old.destroyed.connect(partial(QTimer.singleShot, 0, vars(old).clear))  # its parts refer back to it
        old.deleteLater()
        linecache.clearcache()  # PySide reads the source of each module that is imported, and leaves it there
        self.top.first_focus.setFocus()
        self.changed.emit()

    def shut(self) -> None:
        if not self._shut:
            self.top.offers_changed.disconnect(self.changed)
            self.top.shut()
        self._shut = True
