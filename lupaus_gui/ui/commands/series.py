"""The menu commands of a screen that shows a saved series."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from lupaus_gui.play.session import Session
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.dialogs.files import save_copy
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Command, Offers, Screen

if TYPE_CHECKING:
    from lupaus_gui.ui.commands.series_dialogs import SeriesDialogs


class SeriesCommands(QObject):
    """The screen calls `close` when it shuts."""

    def __init__(self, screen: Screen, session: Session, preferences: Preferences, notices: Notices) -> None:
        super().__init__(screen)
        self._screen, self._session, self._preferences, self._notices = screen, session, preferences, notices
        self._worker = Worker(self)

    def close(self) -> None:
        self._worker.close()

    def reading(self) -> Offers:
        """Those that leave the series as it is."""
        offers: Offers = {
            Command.SAVE_COPY: self._save_copy,
            Command.PRINT: lambda: self._dialogs().print(),
            Command.PDF: lambda: self._dialogs().pdf(),
            Command.CSV: lambda: self._dialogs().csv(),
            Command.CHART: lambda: self._dialogs().chart(),
        }
        if invitation := self._session.record.invitation:
            offers[Command.CODE] = partial(self._copy_code, invitation)
        return offers

    def all(self) -> Offers:
        record, offers = self._session.record, self.reading() | {Command.RENAME: lambda: self._dialogs().rename()}
        if not record.sheet.over:
            ending = Command.PLAY_ON if record.ended_early else Command.END
            offers[ending] = partial(self._session.end_early, not record.ended_early)
        return offers

    def _save_copy(self) -> None:
        assert self._session.file
        save_copy(self._screen, self._session.file.home, self._session.record, self._notices)

    def _copy_code(self, invitation: Invitation) -> None:
        QGuiApplication.clipboard().setText(str(invitation))
        text = self.tr("The series code {code} is copied. It brings the same cards and rivals on any computer.")
        self._notices.tell("code", text.format(code=invitation))

    def _dialogs(self) -> SeriesDialogs:
        from lupaus_gui.ui.commands.series_dialogs import SeriesDialogs

        return SeriesDialogs(self._screen, self._session, self._preferences, self._notices, self._worker)
