"""Where things are kept, and the one way that a file is read, moved and written."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths

from lupaus_gui.system.renaming import patiently


@dataclass(frozen=True)
class Home:
    folder: Path

    @staticmethod
    def usual() -> Home:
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
    def reviews(self) -> Path:
        return self.folder / "reviews"

    @property
    def sequence(self) -> Path:
        return self.folder / "sequence"

    @property
    def cache(self) -> Path:
        """Only what can be rebuilt from the series."""
        return self.folder / "cache"

    @property
    def settings(self) -> Path:
        return self.folder / "settings.json"

    @property
    def puzzles(self) -> Path:
        return self.folder / "puzzles.json"

    @property
    def log(self) -> Path:
        return self.folder / "lupaus.log"


def numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{copy}") for copy in count(2))


def present(path: Path) -> bool:
    """Raises OSError where it cannot be told. `Path.exists` says no then, and a file would be left out or replaced."""
    try:
        patiently(path.stat)
    except FileNotFoundError, NotADirectoryError:
        return False
    return True


def unused(path: Path) -> Path:
    """Raises OSError."""
    return next(name for name in numbered(path) if not present(name))


def shown_name(path: Path) -> str:
    """The file's name as text, even if its bytes are in another encoding."""
    return os.fsencode(path.name).decode(errors="replace")


def read_whole(path: Path) -> bytes:
    """Raises OSError."""
    return patiently(path.read_bytes)


def move(path: Path, to: Path) -> Path:
    """To that name, or the next that is free. Raises OSError."""
    return patiently(lambda: path.rename(unused(to)))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    patiently(lambda: _replace(path, data))


def _replace(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    unbuffered = QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered  # or Qt forgets why it failed
    written = 0
    if file.open(unbuffered):
        while written < len(data) and (more := file.write(data[written:])) > 0:
            written += more
    if written < len(data) or not file.commit():
        raise (PermissionError if file.error() == QSaveFile.FileError.RenameError else OSError)(file.errorString())
