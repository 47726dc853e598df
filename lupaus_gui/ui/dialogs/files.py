"""Asking for a file."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QDateTime, QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from lupaus_gui.saves import library
from lupaus_gui.saves.format import SUFFIX
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.ui.widgets.notices import Notices


def ask_what_to_open(parent: QWidget) -> list[Path]:
    title = QCoreApplication.translate("Files", "Open a series")
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(documents()), f"{_series_kind()} (*{SUFFIX})")
    return list(map(Path, names))


def ask_which_file(parent: QWidget, title: str, kind: str, suffix: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(documents()), f"{kind} (*{suffix})")
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, kind: str, stem: str, suffix: str) -> Path | None:
    """A name typed without the suffix gets it."""
    dialog = QFileDialog(parent, title, str(documents()), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem + suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path is None or path.suffix.lower() == suffix:
        return path
    path = path.with_name(path.name + suffix)  # Qt takes the year in `Peli 4.1.2027` for a suffix
    return path if not path.exists() or _may_replace(parent, title, path) else None


def _may_replace(parent: QWidget, title: str, path: Path) -> bool:
    buttons = QMessageBox.StandardButton
    text = QCoreApplication.translate("Files", "{name} exists already. Replace it?").format(name=path.name)
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, buttons.Yes | buttons.No, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.No)
    answer = box.exec()
    box.deleteLater()
    return answer == buttons.Yes


def save_copy(parent: QWidget, home: Home, record: Record, notices: Notices) -> bool:
    """Whether a copy was written."""
    title = QCoreApplication.translate("Files", "Save a copy")
    if path := ask_where_to_save(parent.window(), title, _series_kind(), file_stem(record), SUFFIX):
        with notices.of_failure(path):
            library.save_copy(home, record, path)
            return True
    return False


def file_stem(record: Record) -> str:
    """By the local time."""
    return "Lupaus " + QDateTime.fromSecsSinceEpoch(int(record.started.timestamp())).toString("yyyy-MM-dd HH.mm")


def local_path(url: QUrl) -> Path:
    """Qt's text for a path loses the bytes that are not UTF-8, but its URL keeps them."""
    name = QByteArray.fromPercentEncoding(url.fileName(QUrl.ComponentFormattingOption.FullyEncoded).encode())
    return Path(url.toLocalFile()).parent / os.fsdecode(bytes(name.data()))


def documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def _series_kind() -> str:
    return QCoreApplication.translate("Files", "Lupaus series")
