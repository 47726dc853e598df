"""The main window: which screen shows, and which series is open.

Screens and dialogs are imported when first shown, so that the start screen waits for none of them.
"""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from lupaus_gui.models.words import words
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.commands import Commands
from lupaus_gui.ui.language import speak, system_language
from lupaus_gui.ui.menus import Menus
from lupaus_gui.ui.notices import Notices
from lupaus_gui.ui.page import Page

if TYPE_CHECKING:
    from lupaus_gui.play.session import Session
    from lupaus_gui.saves.library import SaveFile
    from lupaus_gui.saves.record import Record
    from lupaus_gui.ui.table.page import TablePage

_SWEEP_MS = 1000
Screen = Callable[[], Page]


class Window(QMainWindow):
    page_changed = Signal()

    def __init__(self, home: Home, preferences: Preferences, language: str = "") -> None:
        super().__init__()
        self.home, self.preferences = home, preferences
        self.session: Session | None = None
        self.page, self._shut = Page(), False
        self._screens: list[Screen] = []  # the last one shows, and `back` returns to the one before
        self.language = language or preferences.now.language or system_language()
        speak(self.language)
        self.notices = Notices()
        self.setCentralWidget(middle := QWidget())
        self._column = QVBoxLayout(middle)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.notices)
        self._column.addWidget(self.page, 1)
        self.commands = Commands(self)
        self.menus = Menus(self)
        self.setWindowTitle("Lupaus")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(QByteArray(preferences.now.geometry)):
            self.resize(QSize(1200, 760).boundedTo(self.screen().availableSize()))
        if preferences.damaged:
            text = self.tr("The settings could not be read, so the defaults are in use. The file is kept as {name}.")
            self.notices.tell("settings", text.format(name=preferences.damaged.name))

    def show_start(self) -> None:
        if self._leave_series():
            self._show(self._start_page)

    def begin(self, record: "Record") -> None:
        from lupaus_gui.saves.library import SaveFile

        if self._leave_series():
            self._sit_down(record, SaveFile(self.home))

    def open_file(self, path: Path) -> None:
        from lupaus_gui.saves.library import open_series

        try:
            file, record = open_series(self.home, path, self.session.file if self.session else None)
        except SaveError as error:
            self.refuse(path, error)
            if not self._screens:
                self.show_start()
            return
        if self.session and file is self.session.file:
            if record.continues(self.session.record):
                self.session.commit(record)
            self._show(self._screens[0])
        elif self._leave_series():
            self._sit_down(record, file)
        else:
            file.close()

    def refuse(self, path: Path, error: SaveError) -> None:
        self.notices.tell("file", f"{path.name}: {words.refusal(error.cause, error.detail)}")

    def visit(self, screen: Screen, over_visits: bool = False) -> None:
        """Show a screen from which `back` returns to the series or the start screen, or else to the present one."""
        self._show(*(self._screens if over_visits else self._screens[:1]), screen)

    def rebuild(self) -> None:
        self._show(*self._screens)

    def started(self, table: "TablePage") -> "TablePage":
        table.troubled.connect(partial(self.commands.tell_fault, "opponent"))
        table.game.changed.connect(self.page_changed)
        table.game.start()
        return table

    def back(self) -> None:
        if len(self._screens) > 1:
            self._show(*self._screens[:-1])
        else:
            self.show_start()

    def set_language(self, language: str) -> None:
        self.language = language
        speak(language)
        self.preferences.change(language=language)
        self.menus.build()
        self.rebuild()

    def _show(self, *screens: Screen) -> None:
        self._shut_page()
        old, self._screens = self.page, list(screens)
        self.page, self._shut = screens[-1](), False
        self._column.replaceWidget(old, self.page)
        old.hide()
        old.deleteLater()
        QTimer.singleShot(_SWEEP_MS, self, gc.collect)  # a page is full of cycles, which Python rarely looks for
        self.page.setFocus()
        self.page_changed.emit()

    def _shut_page(self) -> None:
        if not self._shut:
            self.page.shut()
        self._shut = True

    def _start_page(self) -> Page:
        from lupaus_gui.ui.start.page import StartPage

        page = StartPage(self.home, self.preferences, self.commands)
        page.open_requested.connect(self.open_file)
        return page

    def _series_page(self, session: "Session") -> Page:
        if session.record.played:
            from lupaus_gui.ui.table.page import TablePage

            table = TablePage(session, self.preferences)
            table.review_requested.connect(self.commands.review)
            table.sheet_view.deal_activated.connect(self.commands.review)
            table.again_requested.connect(self.commands.rematch)
            table.home_requested.connect(self.show_start)
            return self.started(table)
        from lupaus_gui.ui.keeper.page import KeeperPage

        keeper = KeeperPage(session, self.preferences)
        keeper.again_requested.connect(self.commands.rematch)
        keeper.home_requested.connect(self.show_start)
        return keeper

    def _sit_down(self, record: "Record", file: "SaveFile") -> None:
        from lupaus_gui.play.session import Session

        self.session = session = Session(record, file, self)
        session.trouble_changed.connect(self._tell_trouble)
        # Queued, because an undo stack knows its new place only after the change.
        session.changed.connect(self.page_changed, Qt.ConnectionType.QueuedConnection)
        for topic in ("file", "undo", "code"):
            self.notices.clear(topic)
        self._show(partial(self._series_page, session))
        session.save()
        QTimer.singleShot(0, self, lambda: self.preferences.change(guide_offered=True))

    def _tell_trouble(self) -> None:
        if self.session and self.session.trouble:
            text = self.tr("The series cannot be saved: {cause}. Play on: saving is tried again and again.")
            offer = self.tr("Save a copy…"), self.commands.save_copy
            self.notices.tell("saving", text.format(cause=self.session.trouble), offer)
        else:
            self.notices.clear("saving")

    def _leave_series(self) -> bool:
        """False if the player would rather stay than lose moves that could not be saved."""
        if session := self.session:
            if session.trouble:
                session.save()
            if session.trouble and not self.commands.may_lose_moves():
                return False
            self._shut_page()
            self.preferences.change(can_continue=self.preferences.now.can_continue or not session.record.finished)
            session.close()
            session.deleteLater()
            self.session = None
            self.notices.clear("saving")
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._leave_series())
        if event.isAccepted():
            self._shut_page()
            self.preferences.change(geometry=bytes(self.saveGeometry().data()))

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the file manager delete the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))
