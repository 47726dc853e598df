"""Asking for a file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def ask_what_to_open(parent: QWidget, title: str, kind: str, suffix: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, _documents(), f"{kind} (*{suffix})")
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


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
