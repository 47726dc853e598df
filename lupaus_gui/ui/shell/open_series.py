"""The one saved series that the window has open."""

import logging
from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from lupaus_gui.play.new_series import new_code, new_series, rematch
from lupaus_gui.play.session import Session
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves import index
from lupaus_gui.saves.format import SUFFIX, encode
from lupaus_gui.saves.home import Home, unused, write_atomically
from lupaus_gui.saves.library import SaveFile
from lupaus_gui.saves.opening import Opened, Outcome, open_series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.dialogs.files import documents, file_stem, save_copy
from lupaus_gui.ui.widgets.notices import Notices

log = logging.getLogger(__name__)


class OpenSeries(QObject):
    opened = Signal(Session)
    closing = Signal()

    def __init__(self, window: QWidget, home: Home, preferences: Preferences, notices: Notices) -> None:
        super().__init__(window)
        self._window, self._home, self._preferences, self._notices = window, home, preferences, notices
        self.session: Session | None = None
        self._worker, self._waiting = Worker(self), deque[Path]()

    def close_worker(self) -> None:
        self._worker.close()

    def begin(self, record: Record) -> None:
        self._worker.cancel()
        self._waiting.clear()
        if self.leave():
            file = SaveFile(self._home)
            self._hold(file.stamped(None, record), file)

    def begin_new(self, players: int | None = None, rules: HouseRules | None = None, seed: int | None = None) -> None:
        """Whatever is not given follows the last choices."""
        settings = self._preferences.now
        self.begin(new_series(settings, new_code(settings, players, rules, seed)))

    def begin_rematch(self) -> None:
        if self.session:
            self.begin(rematch(self.session.record, self._preferences.now))

    def open_file(self, path: Path, known: index.Places | None = None) -> None:
        """If neither `known` nor the cache tells where the series' files are, they are looked for on the worker."""
        if known is not None or (known := index.places_at_once(self._home, path)) is not None:
            self._open(path, known)
            return
        self._waiting.append(path)
        if len(self._waiting) == 1:
            self._look_up()

    def leave(self, ask: bool = True) -> bool:
        """False if the player would rather stay than lose moves that could not be saved."""
        if not ask:
            self.save_somewhere()
        elif (session := self.session) and not session.ensure_saved() and not self._may_lose_moves(session.record):
            return False
        if session := self.session:
            self.closing.emit()
            self._preferences.change(can_continue=self._preferences.now.can_continue or not session.record.finished)
            session.close()
            session.deleteLater()
            self.session = None
            for topic in ("saving", "guest", "version"):
                self._notices.clear(topic)
        return True

    def save_somewhere(self) -> None:
        """For when there is nobody to ask: if the library cannot take the series, a copy goes among the documents."""
        if (session := self.session) and not session.ensure_saved():
            try:
                path = unused(documents() / f"{file_stem(session.record)}{SUFFIX}")
                write_atomically(path, encode(session.record))
                log.warning("The series could not be saved in the library, and is kept as %s", path)
            except OSError:
                log.exception("The latest moves could not be saved anywhere")

    def _look_up(self) -> None:
        self._worker.ask(partial(index.places, self._home), self._looked_up, lambda _: self._looked_up({}))

    def _looked_up(self, known: index.Places) -> None:
        self._open(self._waiting.popleft(), known)
        if self._waiting:
            self._look_up()

    def _open(self, path: Path, known: index.Places) -> None:
        session = self.session
        held = Opened(session.file, session.record) if session and session.file else None
        with self._notices.of_failure(path):
            opened = open_series(self._home, path, known, held)
            if session and opened.file is session.file:
                session.adopt(opened.record)
                self.opened.emit(session)
            elif self.leave():
                self._hold(opened.record, opened.file)
            else:
                opened.file.close()
                return
            self._tell_version(opened)

    def _hold(self, record: Record, file: SaveFile) -> None:
        self.session = session = Session(record, file, self)
        session.save_error_changed.connect(self._tell_save_error)
        for topic in ("file", "undo", "code"):
            self._notices.clear(topic)
        self.opened.emit(session)
        session.save()
        QTimer.singleShot(0, self, lambda: self._preferences.change(guide_offered=True))
        if record.guest:
            text = self.tr("This is a guest's series, so it stays out of your statistics.")
            self._notices.tell("guest", text, (self.tr("It is mine"), partial(self._claim, session)))

    def _claim(self, session: Session) -> None:
        self._notices.clear("guest")
        session.commit(replace(session.record, guest=False))
        self.opened.emit(session)

    def _tell_version(self, opened: Opened) -> None:
        self._notices.clear("version")
        texts = {
            Outcome.OLDER: self.tr("That file is an earlier version. The series goes on from the latest one."),
            Outcome.LATER: self.tr("That file is a later version than the one you had. The series goes on from it."),
            Outcome.PARTED: self.tr("This version has parted from the one you had. Both are kept in your list."),
        }
        if text := texts.get(opened.outcome):
            earlier = opened.withdrawn
            offer = (self.tr("Open the earlier one"), partial(self.begin, earlier)) if earlier else None
            self._notices.tell("version", text, offer)

    def _tell_save_error(self) -> None:
        if (session := self.session) and session.save_error:
            text = self.tr("The series cannot be saved: {cause}. Play on: saving is tried again and again.")
            offer = self.tr("Save a copy…"), lambda: self._save_copy(session.record)
            self._notices.tell("saving", text.format(cause=session.save_error), offer)
        else:
            self._notices.clear("saving")

    def _save_copy(self, record: Record) -> bool:
        return save_copy(self._window, self._home, record, self._notices)

    def _may_lose_moves(self, record: Record) -> bool:
        buttons = QMessageBox.StandardButton
        text = self.tr("The latest moves could not be saved. Save a copy of the series somewhere else?")
        answer = QMessageBox.warning(self._window, "Lupaus", text, buttons.Save | buttons.Discard | buttons.Cancel)
        return self._save_copy(record) if answer == buttons.Save else answer == buttons.Discard
