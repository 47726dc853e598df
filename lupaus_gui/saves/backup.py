"""Everything in one zip file, and merging such a file into a home. No name in it is ever used as a path."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lupaus_gui.saves import index
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.form import forms_of
from lupaus_gui.saves.format import LARGEST_FILE, SUFFIX, decode, encode, heading, read
from lupaus_gui.saves.home import Home, present, shown_name, unused, write_atomically
from lupaus_gui.saves.library import check_outside, usual_name
from lupaus_gui.saves.listing import scan
from lupaus_gui.saves.opening import Outcome, Report, take_in
from lupaus_gui.saves.puzzle_log import add_to_log, decode_log
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import first_release_reviews, restore_reviews
from lupaus_gui.saves.settings import Salvaged, read_settings

BACKUP_SUFFIX = ".zip"
LARGEST_BACKUP, LARGEST_UNPACKED, MOST_FILES = 200_000_000, 1_000_000_000, 100_000
_MARK, _MARK_TEXT = "lupaus-backup.txt", "A backup of Lupaus. To restore it, choose Game > Restore a backup.\n"
_STEP = 50  # files between one chance to cancel and the next
_LISTED = b"PK\1\2"  # begins each entry in a zip's list of files
_ENCRYPTED = 1  # among an entry's flags
_METHODS = (ZIP_STORED, ZIP_DEFLATED)  # before Python's latest fixes, the others unpack without a limit
_BROKEN = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


@dataclass
class Restored(Report):
    settings: Salvaged | None = None  # for the caller to merge, since they belong to the window


def back_up(home: Home, path: Path, unsaved: Record | None = None) -> Iterator[list[Path] | None]:
    """Chances to cancel, and last the files that had to be left out. Raises SaveError or OSError."""
    check_outside(home, path)
    if first_release_reviews(home):  # reading them brings them out of the cache
        for listing in scan(home):
            if listing and listing.whole:
                forms_of(home, [row.summary for row in listing.rows if row.summary])
            yield None
    paths = [file.path(home) for deleted in (False, True) for file in index.files(home, deleted)]
    if present(home.reviews):  # `glob` would pass over a folder that cannot be read
        paths += [one for one in home.reviews.iterdir() if one.suffix == ".json"]
    paths += filter(present, (home.settings, home.puzzles))
    packed, left_out, names = BytesIO(), [], set()
    with ZipFile(packed, "w", ZIP_DEFLATED) as backup:
        backup.writestr(_MARK, _MARK_TEXT)
        if unsaved:
            backup.writestr(f"unsaved{SUFFIX}", encode(unsaved))
        for number, one in enumerate(paths):
            name = one.with_name(shown_name(one)).relative_to(home.folder).as_posix()
            names.add(name := f"{name}-{number}{SUFFIX}" if name in names else name)
            try:
                backup.writestr(name, _within_limit(read(one)))
            except SaveError:
                left_out.append(one)
            if number % _STEP == 0:
                yield None
        _check_members(backup)
    _check_size(packed=packed.tell())
    write_atomically(path, packed.getvalue())
    yield left_out


def restore(home: Home, path: Path) -> Iterator[Restored]:
    """Merge a backup into the home, with a report now and then. Raises SaveError or OSError."""
    with _opened(path) as backup:
        yield from _Restoring(home, backup).run()


def _opened(path: Path) -> ZipFile:
    if not path.is_file():
        raise SaveError(Cause.UNREADABLE)
    _check_size(packed=path.stat().st_size)
    try:
        with path.open("rb") as file:  # opening would read the whole list: gigabytes, for millions of entries
            _check_size(files=sum(part.count(_LISTED) for part in iter(partial(file.read, 1 << 20), b"")))
        backup = ZipFile(path)
    except (*_BROKEN, OSError) as error:
        raise SaveError(Cause.NOT_A_BACKUP) from error
    try:
        _check_members(backup)
        if not any(_name(member).name == _MARK for member in backup.infolist()):
            raise SaveError(Cause.NOT_A_BACKUP)
        if any(member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS for member in backup.infolist()):
            raise SaveError(Cause.BACKUP_REPACKED)
    except SaveError:
        backup.close()
        raise
    return backup


def _name(member: ZipInfo) -> PureWindowsPath:
    """For telling what it is. A backup may have been packed anew, by a program that writes either slash."""
    return PureWindowsPath(member.filename.lower())


def _check_members(backup: ZipFile) -> None:
    """Their packed sizes can add up to more than the file, since entries may share their bytes."""
    members = backup.infolist()
    _check_size(sum(one.compress_size for one in members), sum(one.file_size for one in members), len(members))


def _check_size(packed: int = 0, unpacked: int = 0, files: int = 0) -> None:
    if packed > LARGEST_BACKUP or unpacked > LARGEST_UNPACKED or files > MOST_FILES:
        raise SaveError(Cause.BACKUP_TOO_LARGE)


def _within_limit(data: bytes) -> bytes:
    if len(data) > LARGEST_FILE:
        raise SaveError(Cause.TOO_LARGE)
    return data


def _unpacked(backup: ZipFile, member: ZipInfo) -> bytes:
    try:
        with backup.open(member) as file:
            return _within_limit(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise SaveError(Cause.UNREADABLE, error.strerror or "") from error


class _Restoring:
    def __init__(self, home: Home, backup: ZipFile) -> None:
        self._home, self._backup, self._report = home, backup, Restored()
        self._known = index.places(home)
        self._present: set[tuple[bool, bytes]] = set()  # whether deleted, and a hash of the bytes

    def run(self) -> Iterator[Restored]:
        home, report = self._home, self._report
        members = [member for member in self._backup.infolist() if not member.filename.endswith(("/", "\\"))]
        for number, file in enumerate([*index.files(home), *index.files(home, deleted=True)]):
            with suppress(SaveError):
                self._present.add((file.deleted, sha256(read(file.path(home))).digest()))
            if number % _STEP == 0:
                yield report
        for member in members:
            try:
                self._restore(member)
            except SaveError as error:
                report.refused.append((Path(member.filename), error))
            except _BROKEN as error:
                report.refused.append((Path(member.filename), SaveError(Cause.DAMAGED, str(error))))
            yield report

    def _restore(self, member: ZipInfo) -> None:
        home, name = self._home, _name(member)
        if name.name == home.settings.name:
            self._report.settings = read_settings(_unpacked(self._backup, member))
        elif name.name == home.puzzles.name:
            add_to_log(home, decode_log(_unpacked(self._backup, member)))
        elif name.parent.name == home.reviews.name and re.fullmatch(r"[0-9a-f]{32}\.json", name.name):
            restore_reviews(home, name.stem, _unpacked(self._backup, member))
        elif name.suffix == SUFFIX and not name.name.startswith("._"):  # a Mac's notes on a file
            data, deleted = _unpacked(self._backup, member), name.parent.name == home.deleted.name
            if (content := (deleted, sha256(data).digest())) not in self._present:
                self._present.add(content)
                self._add(data, deleted)

    def _add(self, data: bytes, deleted: bool) -> None:
        """A file that cannot be read is kept too: a later release, or its owner, may make something of it."""
        folder = self._home.deleted if deleted else self._home.series
        try:
            identity, started, _ = heading(data)
            record = decode(data) if identity in self._known and not deleted else None
        except SaveError:
            write_atomically(unused(folder / f"{sha256(data).hexdigest()[:12]}{SUFFIX}"), data)
            raise
        if record:
            take_in(self._home, record, self._known, self._report)
            return
        write_atomically(path := unused(folder / usual_name(started)), data)  # not replaying is many times quicker
        if not deleted:
            self._known[identity] = [path]
            self._report.outcomes.append(Outcome.NEW)
