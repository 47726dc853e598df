"""Asking for a file."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from lupaus_gui.saves.format import SUFFIX, encode
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.record import Record
from lupaus_gui.ui.widgets.notices import Notices


def ask_what_to_open(parent: QWidget) -> Path | None:
    title = QCoreApplication.translate("Files", "Open a series")
    name, _ = QFileDialog.getOpenFileName(parent, title, _documents(), f"{_series_kind()} (*{SUFFIX})")
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, kind: str, stem: str, suffix: str) -> Path | None:
    """A name typed without the suffix gets it."""
    dialog = QFileDialog(parent, title, _documents(), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem + suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def save_copy(parent: QWidget, record: Record, notices: Notices) -> bool:
    """Whether a copy was written."""
    title, stem = QCoreApplication.translate("Files", "Save a copy"), f"Lupaus {record.started:%Y-%m-%d}"
    with notices.of_failure():
        if path := ask_where_to_save(parent.window(), title, _series_kind(), stem, SUFFIX):
            write_atomically(path, encode(record))
            return True
    return False


def _series_kind() -> str:
    return QCoreApplication.translate("Files", "Lupaus series")


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
