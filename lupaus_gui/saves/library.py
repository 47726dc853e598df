"""The folder of saved series: writing one, deleting one, and copying one out."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from os import urandom
from pathlib import Path

from PySide6.QtCore import QLockFile

from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import SUFFIX, decode, encode, read
from lupaus_gui.saves.home import Home, move, numbered, present, read_whole, shown_name, write_atomically
from lupaus_gui.saves.record import History, Record
from lupaus_gui.saves.sequence import next_sequence
from lupaus_gui.saves.versions import Version


class SaveFile:
    """One running copy's hold on one series, for one sitting. It never writes over bytes that it has not read."""

    def __init__(self, home: Home, path: Path | None = None) -> None:
        """With a path, hold that file, or raise SaveError. Without one, the first `write` finds a name."""
        self.home, self.path = home, path
        self._lock: QLockFile | None = None
        self._sitting, self._sequence = urandom(6).hex(), 0
        self.data = self._meaning = b""  # the file's bytes, and the same as this release would write them
        if path:
            if not self._hold(path):
                raise SaveError(Cause.IN_USE)
            self.data = read(path)

    def load(self) -> Record:
        """Raises SaveError."""
        record = decode(self.data)
        self._meaning = encode(record)
        return record

    def stamped(self, before: Record | None, after: Record) -> Record:
        """`after` with the change noted in its history. `before` is None for a series that begins here."""
        earlier = before or after
        changes = Version.of(earlier).changes
        history = replace(earlier.history, sittings=changes | {self._sitting: changes.get(self._sitting, 0) + 1})
        if before is None or (before.game, before.ended_early) != (after.game, after.ended_early):
            now = datetime.now(UTC)
            self._sequence = next_sequence(self.home, self._sequence, now)
            first = earlier.first_sequence or (self._sequence if after.has_played_cards else 0)
            history = History(history.sittings, now, self._sequence, first)
        return replace(after, history=history)

    def write(self, record: Record) -> None:
        """Raises OSError. If somebody else has changed the file, theirs stays and this series gets a new name."""
        self.home.series.mkdir(parents=True, exist_ok=True)
        if not (self.path and self._hold(self.path) and self._unchanged(self.path)):
            self.path = self._free_name(record)
        data = encode(record)
        if data == self._meaning and present(self.path):
            return
        if shown_name(self.path) != self.path.name:  # Qt cannot write under a name that is not Unicode
            unwritable, self.path = self.path, self._free_name(record)
            unwritable.rename(self.path)
        write_atomically(self.path, data)
        self.data = self._meaning = data

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = None

    def _free_name(self, record: Record) -> Path:
        names = numbered(self.home.series / usual_name(record.started))
        return next(path for path in names if not present(path) and self._hold(path))

    def _unchanged(self, path: Path) -> bool:
        return not present(path) or read_whole(path) == self.data

    def _hold(self, path: Path) -> bool:
        """False if another copy holds it. A folder that cannot take a lock can still be read."""
        name = str(path.with_name(f"{shown_name(path)}.lock"))
        if not self._lock or self._lock.fileName() != name:
            self.close()
            self._lock = QLockFile(name)
            self._lock.setStaleLockTime(0)  # stale only when its process is gone, however long a series takes
        lock = self._lock
        if lock.isLocked() or lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # Qt cannot tell the owner of an empty lock, or one from another machine. Removing spares a live one.
        return lock.removeStaleLockFile() and lock.tryLock(0)


def usual_name(started: datetime) -> str:
    return f"{started:%Y-%m-%d-%H%M%S-%f}{SUFFIX}"


def claim(home: Home, path: Path) -> None:
    """Make a guest's series the player's own. Raises SaveError or OSError."""
    with closing(SaveFile(home, path)) as file:
        file.write(replace(file.load(), guest=False))


def delete(home: Home, paths: Sequence[Path]) -> list[Path]:
    """Move the files of a series aside, and return where `undelete` finds them. Raises SaveError or OSError."""
    with ExitStack() as held:
        for path in paths:
            held.enter_context(closing(SaveFile(home, path)))
        return [_move(path, home.deleted) for path in paths]


def undelete(home: Home, deleted: Sequence[Path]) -> None:
    for path in deleted:
        _move(path, home.series)


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return move(path, folder / path.name)


def check_outside(home: Home, path: Path) -> None:
    """Raises SaveError if writing there would replace one of the game's own files."""
    folders = [folder for folder in (home.series, home.deleted, home.reviews) if present(folder)]
    if present(path) and any(folder.samefile(path.resolve().parent) for folder in folders):
        raise SaveError(Cause.IN_LIBRARY)


def save_copy(home: Home, record: Record, path: Path) -> None:
    """Raises SaveError or OSError."""
    check_outside(home, path)
    write_atomically(path, encode(record))
