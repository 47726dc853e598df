"""The one saved series that the window has open."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from lupaus_gui.play.session import Session
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.library import SaveFile, open_series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.dialogs.files import save_copy
from lupaus_gui.ui.widgets.notices import Notices


class OpenSeries(QObject):
    opened = Signal(Session)
    closing = Signal()

    def __init__(self, window: QWidget, home: Home, preferences: Preferences, notices: Notices) -> None:
        super().__init__(window)
        self._window, self._home, self._preferences, self._notices = window, home, preferences, notices
        self.session: Session | None = None

    def begin(self, record: Record) -> None:
        if self.leave():
            self._hold(record, SaveFile(self._home))

    def open_file(self, path: Path) -> None:
        with self._notices.of_failure(path):
            file, record = open_series(self._home, path, self.session.file if self.session else None)
            if self.session and file is self.session.file:
                if record.continues(self.session.record):
                    self.session.commit(record)
                self.opened.emit(self.session)
            elif self.leave():
                self._hold(record, file)
            else:
                file.close()

    def leave(self) -> bool:
        """False if the player would rather stay than lose moves that could not be saved."""
        if session := self.session:
            if session.save_error:
                session.save()
            if session.save_error and not self._may_lose_moves(session.record):
                return False
            self.closing.emit()
            self._preferences.change(can_continue=self._preferences.now.can_continue or not session.record.finished)
            session.close()
            session.deleteLater()
            self.session = None
            self._notices.clear("saving")
        return True

    def _hold(self, record: Record, file: SaveFile) -> None:
        self.session = session = Session(record, file, self)
        session.save_error_changed.connect(self._tell_save_error)
        for topic in ("file", "undo", "code"):
            self._notices.clear(topic)
        self.opened.emit(session)
        session.save()
        QTimer.singleShot(0, self, lambda: self._preferences.change(guide_offered=True))

    def _tell_save_error(self) -> None:
        if (session := self.session) and session.save_error:
            text = self.tr("The series cannot be saved: {cause}. Play on: saving is tried again and again.")
            offer = self.tr("Save a copy…"), lambda: save_copy(self._window, session.record, self._notices)
            self._notices.tell("saving", text.format(cause=session.save_error), offer)
        else:
            self._notices.clear("saving")

    def _may_lose_moves(self, record: Record) -> bool:
        buttons = QMessageBox.StandardButton
        text = self.tr("The latest moves could not be saved. Save a copy of the series somewhere else?")
        answer = QMessageBox.warning(self._window, "Lupaus", text, buttons.Save | buttons.Discard | buttons.Cancel)
        return save_copy(self._window, record, self._notices) if answer == buttons.Save else answer == buttons.Discard
