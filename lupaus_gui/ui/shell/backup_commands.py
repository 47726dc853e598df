"""Backing up the whole home, and restoring a backup."""

from functools import partial
from pathlib import Path
from time import strftime
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from lupaus_gui.saves.backup import BACKUP_SUFFIX, Restored, back_up, restore
from lupaus_gui.saves.home import shown_name
from lupaus_gui.saves.settings import Preferences, merged_settings
from lupaus_gui.ui.dialogs.files import ask_where_to_save, ask_which_file
from lupaus_gui.ui.shell.file_commands import FileCommands, Job, some
from lupaus_gui.ui.widgets.notices import Notices


class BackupCommands(NamedTuple):
    window: QWidget
    files: FileCommands
    preferences: Preferences
    notices: Notices

    def back_up(self) -> None:
        title, stem = QCoreApplication.translate("FileCommands", "Back up everything"), strftime("Lupaus %Y-%m-%d")
        if path := ask_where_to_save(self.window, title, _kind(), stem, BACKUP_SUFFIX):
            session, doing = self.files.series.session, QCoreApplication.translate("FileCommands", "Backing up…")
            steps = partial(back_up, self.files.home, path, session.record if session and not session.saved else None)
            self.files.queue(Job(doing, steps, partial(self._backed_up, path), path))

    def restore(self) -> None:
        title = QCoreApplication.translate("FileCommands", "Restore a backup")
        if path := ask_which_file(self.window, title, _kind(), BACKUP_SUFFIX):
            self.files.list_requested.emit()
            doing = QCoreApplication.translate("FileCommands", "Restoring…")
            self.files.queue(Job(doing, partial(restore, self.files.home, path), self._restored, path))

    def _backed_up(self, path: Path, left_out: list[Path]) -> None:
        text = QCoreApplication.translate("FileCommands", "Everything is backed up in {name}.")
        if left_out:
            text = QCoreApplication.translate(
                "FileCommands", "The backup is in {name}, but these files could not be read into it: {files}"
            )
        self.notices.tell("report", text.format(name=path.name, files=some(list(map(shown_name, left_out)))))

    def _restored(self, report: Restored) -> None:
        text = QCoreApplication.translate("FileCommands", "The backup is restored.") + " " + self.files.counts(report)
        if report.settings:
            settings, dropped = report.settings
            self.preferences.change(**merged_settings(self.preferences.now, settings))
            self.files.settings_restored.emit()
            text += f" {self.files.dropped(dropped)}" if dropped else ""
        self.notices.tell("report", text)
        self.files.tell_refused(report)


def _kind() -> str:
    return QCoreApplication.translate("FileCommands", "Lupaus backup")
