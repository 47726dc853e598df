"""The main window: notices over a stack of screens, under a menu bar."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.translator import spoken_language, use_language
from lupaus_gui.ui.shell.file_commands import FileCommands
from lupaus_gui.ui.shell.menus import Menus
from lupaus_gui.ui.shell.open_series import OpenSeries
from lupaus_gui.ui.shell.screens import Screens
from lupaus_gui.ui.shell.stack import ScreenStack
from lupaus_gui.ui.widgets.fitting import open_at
from lupaus_gui.ui.widgets.notices import Notices


class Window(QMainWindow):
    def __init__(self, home: Home, preferences: Preferences, language: str = "") -> None:
        super().__init__()
        self.home, self.preferences = home, preferences
        use_language(language := spoken_language(language, preferences.now.language))
        self.notices, self.stack = Notices(), ScreenStack()
        self.setCentralWidget(middle := QWidget())
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notices)
        column.addWidget(self.stack, 1)
        self.series = OpenSeries(self, home, preferences, self.notices)
        self.files = FileCommands(self, home, self.series, self.notices)
        self.screens = Screens(self.stack, self.series, home, preferences, self.notices)
        self.screens.opponent_failed.connect(self._tell_opponent_failed)
        self.menus = Menus(self, self.stack, self.screens, self.files)
        self.menus.language_chosen.connect(self.set_language)
        self.menus.build(language)
        self.setWindowTitle("Lupaus")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(QByteArray(preferences.now.geometry)):
            open_at(self, QSize(1200, 760))
        if preferences.damaged:
            text = self.tr("The settings could not be read, so the defaults are in use. The file is kept as {name}.")
            self.notices.tell("settings", text.format(name=preferences.damaged.name))

    def set_language(self, language: str) -> None:
        use_language(language)
        self.preferences.change(language=language)
        self.menus.build(language)
        self.stack.rebuild()

    def _tell_opponent_failed(self) -> None:
        text = self.tr("An opponent could not think, so a legal move was made for it. The log says why.")
        self.files.tell_fault("opponent", text)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.series.leave())
        if event.isAccepted():
            self.stack.shut()
            self.preferences.change(geometry=bytes(self.saveGeometry().data()))

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the file manager delete the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.series.open_file(Path(url.toLocalFile()))
