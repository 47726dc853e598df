"""The commands on a series that open a dialog. They load with the first that is chosen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from lupaus_gui.play.session import Session
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import Player
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.spreadsheet import csv_bytes
from lupaus_gui.ui.commands.printing import pdf_bytes, print_sheet
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.files import ask_where_to_save, file_stem
from lupaus_gui.ui.dialogs.names import NamesDialog
from lupaus_gui.ui.sheet.chart import ChartDialog
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Screen


class SeriesDialogs(NamedTuple):
    screen: Screen
    session: Session
    preferences: Preferences
    notices: Notices
    worker: Worker

    def print(self) -> None:
        with self.notices.of_failure():
            print_sheet(self.screen, self.session.record)

    def pdf(self) -> None:
        self._export(".pdf", QCoreApplication.translate("SeriesCommands", "PDF document"), pdf_bytes)

    def csv(self) -> None:
        kind = QCoreApplication.translate("SeriesCommands", "CSV table")
        self._export(".csv", kind, partial(csv_bytes, region=QLocale.system()))

    def chart(self) -> None:
        show_dialog(ChartDialog(self.session.record, self.preferences, self.screen), modal=False)

    def rename(self) -> None:
        dialog = NamesDialog(self.session.record.players, self.preferences, self.screen)
        show_dialog(dialog, lambda: self._renamed(dialog.players()))

    def _export(self, suffix: str, kind: str, contents: Callable[[Record], bytes]) -> None:
        record, title = self.session.record, QCoreApplication.translate("SeriesCommands", "Save the score sheet")
        if path := ask_where_to_save(self.screen.window(), title, kind, file_stem(record), suffix):
            self.worker.ask(lambda: write_atomically(path, contents(record)), lambda _: None, self.notices.tell_failure)

    def _renamed(self, players: tuple[Player, ...]) -> None:
        self.session.commit(replace(self.session.record, players=players))
        if names := {player.portrait: player.name for player in players if player.level}:  # for later series too
            rivals = (replace(one, name=names.get(one.portrait, one.name)) for one in self.preferences.now.opponents)
            self.preferences.change(name=players[0].name, opponents=tuple(rivals))
