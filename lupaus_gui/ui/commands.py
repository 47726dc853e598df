"""What the menus and the start screen's buttons do. Each imports what it needs, to keep the start quick."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.ui.dialogs import show_dialog

if TYPE_CHECKING:
    from lupaus_gui.play.session import Session
    from lupaus_gui.rules.house import HouseRules
    from lupaus_gui.rules.players import Player
    from lupaus_gui.saves.record import Record
    from lupaus_gui.ui.window import Window


class Commands(QObject):
    library_changed = Signal()

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._preferences = window, window.preferences
        self.deleted: list[Path] = []  # in this run, the latest last

    @property
    def _session(self) -> "Session":
        assert self._window.session, "the menus offer this only while a series is open"
        return self._window.session

    # Beginning

    def quick_series(self) -> None:
        from lupaus_gui.play.new_series import new_code, new_series

        self._window.begin(new_series(self._preferences.now, new_code(self._preferences.now)))

    def new_series(self) -> None:
        from lupaus_gui.play.new_series import new_series
        from lupaus_gui.ui.dialogs.new_series import NewSeriesDialog

        dialog = NewSeriesDialog(self._preferences, self._window)
        show_dialog(dialog, lambda: self._window.begin(new_series(self._preferences.now, dialog.series_code())))

    def new_sheet(self) -> None:
        from lupaus_gui.ui.keeper.new_sheet import NewSheetDialog

        dialog = NewSheetDialog(self._preferences, self._window)
        show_dialog(dialog, lambda: self._window.begin(dialog.record()))

    def rematch(self) -> None:
        from lupaus_gui.play.new_series import rematch

        self._window.begin(rematch(self._session.record))

    # Files

    def open_file(self) -> None:
        from lupaus_gui.saves.format import SUFFIX
        from lupaus_gui.ui.dialogs.files import ask_what_to_open

        if path := ask_what_to_open(self._window, self.tr("Open a series"), self.tr("Lupaus series"), SUFFIX):
            self._window.open_file(path)

    def save_copy(self) -> bool:
        from lupaus_gui.saves.format import SUFFIX, encode
        from lupaus_gui.ui.dialogs.files import ask_where_to_save

        session = self._session
        stem = f"Lupaus {session.record.started:%Y-%m-%d}"
        with self._telling_of_failure():
            if path := ask_where_to_save(self._window, self.tr("Save a copy"), self.tr("Lupaus series"), stem, SUFFIX):
                write_atomically(path, encode(session.record))
                return True
        return False

    def may_lose_moves(self) -> bool:
        buttons = QMessageBox.StandardButton
        text = self.tr("The latest moves could not be saved. Save a copy of the series somewhere else?")
        answer = QMessageBox.warning(self._window, "Lupaus", text, buttons.Save | buttons.Discard | buttons.Cancel)
        return self.save_copy() if answer == buttons.Save else answer == buttons.Discard

    def delete(self, path: Path) -> None:
        from lupaus_gui.saves.library import delete

        with self._telling_of_failure(path):
            self.deleted.append(delete(self._window.home, path))
            self._window.notices.tell("undo", self.tr("The series was deleted."), (self.tr("Undo"), self.restore))
        self.library_changed.emit()

    def restore(self) -> None:
        from lupaus_gui.saves.library import restore

        with self._telling_of_failure():
            self._window.notices.clear("undo")
            restore(self._window.home, self.deleted.pop())
        self.library_changed.emit()

    def print_sheet(self) -> None:
        from lupaus_gui.ui.sheet.export import print_sheet

        self._export(print_sheet)

    def export_pdf(self) -> None:
        from lupaus_gui.ui.sheet.export import export_pdf

        self._export(export_pdf)

    def export_csv(self) -> None:
        from lupaus_gui.ui.sheet.export import export_csv

        self._export(export_csv)

    def _export(self, export: "Callable[[QWidget, Record], None]") -> None:
        with self._telling_of_failure():
            export(self._window, self._session.record)

    def print_blank(self) -> None:
        from lupaus_gui.ui.sheet.export import print_blank_sheet

        with self._telling_of_failure():
            print_blank_sheet(self._window, *self._rules_in_force())

    @contextmanager
    def _telling_of_failure(self, path: Path = Path()) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            self._window.refuse(path, error)
        except OSError as error:
            text = self.tr("The file could not be written: {cause}")
            self._window.notices.tell("file", text.format(cause=error.strerror or error))

    # The open series

    def copy_code(self) -> None:
        from lupaus_gui.rules.series import Series

        if isinstance(series := self._session.record.game, Series):
            QGuiApplication.clipboard().setText(str(series.code))
            text = self.tr("The series code {code} is copied. It deals the same cards on any computer.")
            self._window.notices.tell("code", text.format(code=series.code))

    def rename(self) -> None:
        from lupaus_gui.ui.dialogs.seats import SeatsDialog

        session = self._session
        dialog = SeatsDialog(session.record.players, self._window)
        session.destroyed.connect(dialog.reject)
        show_dialog(dialog, lambda: self._renamed(dialog.seats.players()))

    def _renamed(self, players: "tuple[Player, ...]") -> None:
        self._session.commit(replace(self._session.record, players=players))
        if names := {player.portrait: player.name for player in players if player.level}:  # for later series too
            rivals = (replace(one, name=names.get(one.portrait, one.name)) for one in self._preferences.now.opponents)
            self._preferences.change(name=players[0].name, opponents=tuple(rivals))

    def end_early(self) -> None:
        """Or take up again a series that was ended."""
        self._session.end_early(not self._session.record.ended_early)

    def chart(self) -> None:
        from lupaus_gui.ui.sheet.chart import ChartDialog

        show_dialog(ChartDialog(self._session.record, self._window), modal=False)

    # The coach

    def review(self, number: int = -1) -> None:
        from lupaus_gui.ui.coach.screens import review

        review(self._window, self._session.record, number)

    def guide(self) -> None:
        from lupaus_gui.ui.coach.screens import guide

        guide(self._window)

    def statistics(self) -> None:
        from lupaus_gui.ui.coach.screens import statistics

        statistics(self._window)

    # Settings and help

    def settings(self) -> None:
        from lupaus_gui.ui.dialogs.settings import SettingsDialog

        show_dialog(SettingsDialog(self._preferences, self._window))

    def rules(self) -> None:
        from lupaus_gui.ui.house.rules_page import RulesDialog

        show_dialog(RulesDialog(*self._rules_in_force(), self._preferences.now, self._window), modal=False)

    def keys(self) -> None:
        from lupaus_gui.ui.dialogs.help import KeysDialog

        show_dialog(KeysDialog(list(self._window.menus.actions.values()), self._window), modal=False)

    def about(self) -> None:
        from lupaus_gui.ui.dialogs.help import AboutDialog

        show_dialog(AboutDialog(self._window))

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._window.home.folder))

    def tell_fault(self, topic: str, text: str) -> None:
        self._window.notices.tell(topic, text, (self.tr("Show the saves and the log"), self.show_folder))

    def _rules_in_force(self) -> "tuple[HouseRules, int]":
        if session := self._window.session:
            return session.record.sheet.rules, session.record.sheet.players
        settings = self._preferences.now
        return settings.rules.fitted(settings.players), settings.players
