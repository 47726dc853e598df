"""The folder of saved series."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path

from PySide6.QtCore import QLockFile

from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import SUFFIX, decode, encode, load, read
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.record import Record


class SaveFile:
    """One running copy's hold on one series. It never writes over bytes that it has not read."""

    def __init__(self, home: Home, path: Path | None = None) -> None:
        """With a path, hold that file, or raise SaveError. Without one, the first `write` finds a name."""
        self._home, self.path = home, path
        self._lock: QLockFile | None = None
        if path and not self._hold(path):
            raise SaveError(Cause.IN_USE)
        self.data = read(path) if path else b""

    def write(self, record: Record) -> None:
        """Raises OSError. If somebody else has changed the file, theirs stays and this series gets a new name."""
        self._home.series.mkdir(parents=True, exist_ok=True)
        if not (self.path and self._hold(self.path) and self._unchanged(self.path)):
            self.path = next(path for path in _names(self._home, record) if not path.exists() and self._hold(path))
        data = encode(record)
        if data != self.data or not self.path.exists():
            write_atomically(self.path, data)
        self.data = data

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = None

    def _unchanged(self, path: Path) -> bool:
        return not path.exists() or path.read_bytes() == self.data

    def _hold(self, path: Path) -> bool:
        """False if another copy holds it. A folder that cannot take a lock can still be read."""
        if not self._lock or self._lock.fileName() != f"{path}.lock":
            self.close()
            self._lock = QLockFile(f"{path}.lock")
            self._lock.setStaleLockTime(0)  # stale only when its process is gone, however long a series takes
        lock = self._lock
        if lock.isLocked() or lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # Qt cannot tell the owner of an empty lock, or one from another machine. Removing spares a live one.
        return lock.removeStaleLockFile() and lock.tryLock(0)


def _names(home: Home, record: Record) -> Iterator[Path]:
    return _numbered(home.series / f"{record.started:%Y-%m-%d-%H%M%S-%f}{SUFFIX}")


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{copy}") for copy in count(2))


def open_series(home: Home, path: Path, held: SaveFile | None = None) -> tuple[SaveFile, Record]:
    """Raises SaveError. A file from elsewhere is never written: its series goes on in the library.

    `held` is the file that this copy already has open. It is returned if it is the one.
    """
    record = load(path)
    if path.resolve().parent == home.series.resolve():
        candidates: Iterable[Path] = [home.series / path.resolve().name]
    else:
        candidates = takewhile(Path.exists, _names(home, record))
    for candidate in candidates:
        try:
            known = load(candidate)
        except SaveError:
            continue
        if known.continues(record) or record.continues(known):
            file = held if held and held.path == candidate else SaveFile(home, candidate)
            known = decode(file.data)  # as it is now that nobody else can write it
            latest = known if known.continues(record) else record
            return file, replace(latest, assisted=record.assisted or known.assisted)
    return SaveFile(home), record


def delete(home: Home, path: Path) -> Path:
    """Move a series aside, and return where `restore` finds it. Raises SaveError or OSError."""
    with closing(SaveFile(home, path)):
        return _move(path, home.deleted)


def restore(home: Home, deleted: Path) -> Path:
    return _move(deleted, home.series)


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return path.rename(next(name for name in _numbered(folder / path.name) if not name.exists()))
