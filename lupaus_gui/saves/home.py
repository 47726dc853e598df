"""Where things are kept, and the one way that a file is written."""

import os
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths


@dataclass(frozen=True)
class Home:
    folder: Path

    @staticmethod
    def usual() -> "Home":
        """`LUPAUS_HOME`, or else the system's place for an application's data."""
        data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        return Home(Path(os.environ.get("LUPAUS_HOME") or Path(data, "Lupaus")).expanduser().absolute())

    @property
    def series(self) -> Path:
        return self.folder / "series"

    @property
    def deleted(self) -> Path:
        return self.folder / "deleted"

    @property
    def cache(self) -> Path:
        """Only what can be rebuilt from the series."""
        return self.folder / "cache"

    @property
    def settings(self) -> Path:
        return self.folder / "settings.json"

    @property
    def log(self) -> Path:
        return self.folder / "lupaus.log"


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise OSError(file.errorString())
