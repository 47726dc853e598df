"""An open series, saved at every change."""

import logging
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from lupaus_gui.saves.library import SaveFile
from lupaus_gui.saves.record import Record

_RETRY_MS = 5000
log = logging.getLogger(__name__)


class Session(QObject):
    """Holds the true state of a series. Without a file it is practice, and leaves no trace."""

    changed = Signal()
    save_error_changed = Signal()

    def __init__(self, record: Record, file: SaveFile | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record, self.file = record, file
        self.save_error = ""  # why the latest save failed
        self._written: Record | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)

    def commit(self, record: Record) -> None:
        """Save first and tell afterwards, so that nothing is shown that a crash could lose."""
        self.adopt(self.file.stamped(self.record, record) if self.file else record)

    def adopt(self, record: Record) -> None:
        """Go on from another version of the series, which has a history of its own."""
        self.record = record
        self.save()
        self.changed.emit()

    def mark_assisted(self) -> None:
        if not self.record.assisted:
            self.commit(replace(self.record, assisted=True))

    def end_early(self, ended: bool = True) -> None:
        self.commit(replace(self.record, ended_early=ended))

    @property
    def saved(self) -> bool:
        return self._written is self.record

    def ensure_saved(self) -> bool:
        """Try once more, if the latest save failed."""
        if self.save_error:
            self.save()
        return not self.save_error

    def save(self) -> None:
        save_error = ""
        self._retry.stop()
        try:
            if self.file:
                self.file.write(self.record)
                self._written = self.record
        except OSError as error:
            save_error = error.strerror or str(error)
            self._retry.start()
        if save_error != self.save_error:
            log.warning("Saving: %s", save_error or "works again")
            self.save_error = save_error
            self.save_error_changed.emit()

    def close(self) -> None:
        self._retry.stop()
        if self.file:
            self.file.close()
