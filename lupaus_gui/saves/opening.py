"""Opening a file: its series goes on from the latest version that the library has."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import encode, load
from lupaus_gui.saves.home import Home, unused, write_atomically
from lupaus_gui.saves.index import Places, places
from lupaus_gui.saves.library import SaveFile, claim, usual_name
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.versions import Version, branch_of_last, merged


class Outcome(Enum):
    """How a file stood to the library."""

    NEW = auto()
    SAME = auto()
    OLDER = auto()
    LATER = auto()
    PARTED = auto()  # from the library's versions, which stay


class Opened(NamedTuple):
    file: SaveFile
    record: Record
    outcome: Outcome = Outcome.SAME
    withdrawn: Record | None = None  # the file's own version, if it holds something that was undone later


@dataclass
class Report:
    """Of taking in many files."""

    outcomes: list[Outcome] = field(default_factory=list)
    guests: set[Path] = field(default_factory=set)
    refused: list[tuple[Path, SaveError]] = field(default_factory=list)


def open_series(home: Home, path: Path, known: Places | None = None, held: Opened | None = None) -> Opened:
    """Raises SaveError or OSError. A file from elsewhere is never written: its series goes on in the library.

    `known` spares looking through the library. `held` is what this copy has open, whose file may be the one returned.
    """
    record = _arriving(home, path)
    paths = (places(home) if known is None else known).get(record.identity, [])
    return _opened(home, record, paths, held)


def open_many(home: Home, paths: Iterable[Path]) -> Iterator[Report]:
    """Take the files into the library, with a report after each. Raises OSError."""
    known, report = places(home), Report()
    for path in paths:
        try:
            take_in(home, _arriving(home, path), known, report)
        except SaveError as error:
            report.refused.append((path, error))
        yield report


def claim_many(home: Home, paths: Iterable[Path]) -> Iterator[Report]:
    report = Report()
    for path in paths:
        try:
            claim(home, path)
        except SaveError as error:
            report.refused.append((path, error))
        yield report


def take_in(home: Home, record: Record, known: Places, report: Report) -> None:
    """Add a version to the library, and to `known`. Raises OSError."""
    paths = known.setdefault(record.identity, [])
    try:
        opened = _opened(home, record, paths)
    except SaveError:  # a window has the series open, so this version lies beside it, and the list joins the two
        opened = Opened(SaveFile(home), record)
    with closing(opened.file) as file:
        file.write(opened.record)
    assert file.path
    report.outcomes.append(opened.outcome)
    if opened.record.guest:
        report.guests.add(file.path)
    paths.append(file.path)


def _arriving(home: Home, path: Path) -> Record:
    record = load(path)
    at_home = path.resolve().parent in (home.series.resolve(), home.deleted.resolve())
    return record if at_home else replace(record, guest=True)


def _opened(home: Home, record: Record, paths: Sequence[Path], held: Opened | None = None) -> Opened:
    arrived = Version.of(record)
    stored: dict[Path | None, Record] = {held.file.path: held.record} if held else {}  # it may have unsaved moves
    for path in sorted(set(paths) - stored.keys()):
        with suppress(SaveError):  # the list names it
            stored[path] = load(path)
    stored = {path: one for path, one in stored.items() if Version.of(one).series == arrived.series}
    records = [*stored.values(), record]
    versions = list(map(Version.of, records))
    branch = branch_of_last(records, versions, first_is_open=bool(held and held.file.path in stored))
    latest = replace(merged([records[place] for place in branch]), guest=all(one.guest for one in records))
    standing = versions[branch[0]]
    if len(branch) == 1:
        return Opened(SaveFile(home), latest, Outcome.PARTED if stored else Outcome.NEW)

    place = next(place for place in branch if place < len(stored))
    own, own_path = versions[place], list(stored)[place]
    same = own.contains(arrived) and arrived.contains(own) and own.players == arrived.players
    outcome = Outcome.SAME if same else Outcome.OLDER if own is standing else Outcome.LATER
    file = held.file if held and held.file.path == own_path else _taken(home, own_path, records[place])
    if not standing.contains(own):
        write_atomically(unused(home.deleted / usual_name(record.started)), encode(records[place]))
    return Opened(file, latest, outcome, None if standing.contains(arrived) else replace(record, guest=latest.guest))


def _taken(home: Home, path: Path | None, expected: Record) -> SaveFile:
    file = SaveFile(home, path)
    if file.load() != expected:  # another copy wrote it between the reading and the locking
        file.close()
        raise SaveError(Cause.IN_USE)
    return file
