"""The commands that bring files in, or show where they are."""

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from lupaus_gui.saves.home import Home
from lupaus_gui.ui.dialogs.files import ask_what_to_open
from lupaus_gui.ui.shell.open_series import OpenSeries
from lupaus_gui.ui.widgets.notices import Notices


class FileCommands(QObject):
    def __init__(self, window: QWidget, home: Home, series: OpenSeries, notices: Notices) -> None:
        super().__init__(window)
        self._window, self._home, self._series, self._notices = window, home, series, notices

    def open(self) -> None:
        if path := ask_what_to_open(self._window):
            self._series.open_file(path)

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._home.folder))

    def tell_fault(self, topic: str, text: str) -> None:
        self._notices.tell(topic, text, (self.tr("Show the saves and the log"), self.show_folder))
