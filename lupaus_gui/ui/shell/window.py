"""The main window: notices over a stack of screens, under a menu bar."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.translator import spoken_language, use_language
from lupaus_gui.ui.shell.menus import Menus
from lupaus_gui.ui.shell.screens import Screens
from lupaus_gui.ui.shell.stack import ScreenStack
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.window_size import open_at

if TYPE_CHECKING:
    from lupaus_gui.ui.shell.file_commands import FileCommands
    from lupaus_gui.ui.shell.open_series import OpenSeries


class Window(QMainWindow):
    def __init__(self, home: Home, preferences: Preferences, language: str = "") -> None:
        super().__init__()
        self.home, self.preferences = home, preferences
        self._speak(language := spoken_language(language, preferences.now.language))
        self.notices, self.stack = Notices(), ScreenStack()
        self.setCentralWidget(middle := QWidget())
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notices)
        column.addWidget(self.stack, 1)
        self._files: FileCommands | None = None
        self.screens = Screens(self.stack, lambda: self.series, home, preferences, self.notices)
        self.screens.opponent_failed.connect(self._tell_opponent_failed)
        self.menus = Menus(self, self.stack, self.screens, lambda: self.files)
        self.menus.language_chosen.connect(self.set_language)
        self.menus.build(language)
        self.setWindowTitle("Lupaus")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(QByteArray(preferences.now.geometry)):
            open_at(self, QSize(1200, 760))
        if preferences.damaged:
            self.files.tell_damaged_settings()

    @property
    def files(self) -> FileCommands:
        """The save format and the library load on first use, which the start screen's first frame is not."""
        if self._files is None:
            from lupaus_gui.ui.shell.file_commands import FileCommands

            self._files = files = FileCommands(self, self.home, self.preferences, self.notices)
            files.list_requested.connect(self.screens.start)
            files.library_changed.connect(self._show_library_anew)
            files.settings_restored.connect(self._follow_language)
            files.series.opened.connect(self.screens.show_series)
            files.series.closing.connect(self.stack.shut)
        return self._files

    @property
    def series(self) -> OpenSeries:
        return self.files.series

    def open_in_front(self, paths: list[Path]) -> None:
        self.files.open_files(paths)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def set_language(self, language: str) -> None:
        self._speak(language)
        self.preferences.change(language=language)
        self.menus.build(language)
        self.stack.rebuild()

    def _speak(self, language: str) -> None:
        use_language(language)
        self.setLocale(QLocale())  # which the date fields inherit

    def _follow_language(self) -> None:
        if language := self.preferences.now.language:
            self.set_language(spoken_language("", language))

    def _show_library_anew(self) -> None:
        if not self.series.session:
            self.stack.rebuild()

    def _tell_opponent_failed(self) -> None:
        text = self.tr("An opponent could not think, so a legal move was made for it. The log says why.")
        self.files.tell_fault("opponent", text)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.series.leave())
        if event.isAccepted():
            self.stack.shut()
            self.files.close_worker()
            self.preferences.change(geometry=bytes(self.saveGeometry().data()))

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the file manager delete the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)
        self.files.open_urls(event.mimeData().urls())
