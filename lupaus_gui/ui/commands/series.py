"""The menu commands of a screen that shows a saved series."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QGuiApplication

from lupaus_gui.play.session import Session
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.rules.players import Player
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.spreadsheet import csv_bytes
from lupaus_gui.ui.commands.printing import pdf_bytes, print_sheet
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.files import ask_where_to_save, file_stem, save_copy
from lupaus_gui.ui.dialogs.names import NamesDialog
from lupaus_gui.ui.sheet.chart import ChartDialog
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Command, Offers, Screen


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
            Command.PRINT: self._print,
            Command.PDF: partial(self._export, ".pdf", self.tr("PDF document"), pdf_bytes),
            Command.CSV: partial(
                self._export, ".csv", self.tr("CSV table"), partial(csv_bytes, region=QLocale.system())
            ),
            Command.CHART: lambda: show_dialog(ChartDialog(self._session.record, self._screen), modal=False),
        }
        if invitation := self._session.record.invitation:
            offers[Command.CODE] = partial(self._copy_code, invitation)
        return offers

    def all(self) -> Offers:
        record, offers = self._session.record, self.reading() | {Command.RENAME: self._rename}
        if not record.sheet.over:
            ending = Command.PLAY_ON if record.ended_early else Command.END
            offers[ending] = partial(self._session.end_early, not record.ended_early)
        return offers

    def _save_copy(self) -> None:
        assert self._session.file
        save_copy(self._screen, self._session.file.home, self._session.record, self._notices)

    def _print(self) -> None:
        with self._notices.of_failure():
            print_sheet(self._screen, self._session.record)

    def _export(self, suffix: str, kind: str, contents: Callable[[Record], bytes]) -> None:
        record = self._session.record
        stem = file_stem(record)
        if path := ask_where_to_save(self._screen.window(), self.tr("Save the score sheet"), kind, stem, suffix):
            self._worker.ask(
                lambda: write_atomically(path, contents(record)), lambda _: None, self._notices.tell_failure
            )

    def _copy_code(self, invitation: Invitation) -> None:
        QGuiApplication.clipboard().setText(str(invitation))
        text = self.tr("The series code {code} is copied. It brings the same cards and rivals on any computer.")
        self._notices.tell("code", text.format(code=invitation))

    def _rename(self) -> None:
        dialog = NamesDialog(self._session.record.players, self._screen)
        show_dialog(dialog, lambda: self._renamed(dialog.players()))

    def _renamed(self, players: tuple[Player, ...]) -> None:
        self._session.commit(replace(self._session.record, players=players))
        if names := {player.portrait: player.name for player in players if player.level}:  # for later series too
            rivals = (replace(one, name=names.get(one.portrait, one.name)) for one in self._preferences.now.opponents)
            self._preferences.change(name=players[0].name, opponents=tuple(rivals))
