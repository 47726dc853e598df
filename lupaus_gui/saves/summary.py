"""What the list of series and the statistics need to know of each save, cached so that thousands open at once."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from lupaus_gui.rules.players import PERSON, Level
from lupaus_gui.saves.cache import read_cache, write_cache
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import SUFFIX, load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record

_BATCH = 25  # series replayed between one report of progress and the next


class Summary(Struct, frozen=True, array_like=True, gc=False):
    started: datetime
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    played: bool  # against computers, and not kept for real cards
    assisted: bool
    finished: bool
    finished_deals: int
    deals: int
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    # The first seat's finished deals. Bytes, because they load many times faster than lists.
    sizes: bytes
    bids: bytes
    tricks: bytes

    @staticmethod
    def of(record: Record) -> "Summary":
        sheet = record.sheet
        cells = [line[PERSON] for line in sheet.cells[: sheet.finished_deals]]
        return Summary(
            record.started,
            tuple(player.name for player in record.players),
            tuple(player.level for player in record.players),
            record.played,
            record.assisted,
            record.finished,
            sheet.finished_deals,
            len(sheet.sizes),
            sheet.totals,
            sheet.ranks,
            bytes(sheet.sizes[: len(cells)]),
            bytes(cell.bid or 0 for cell in cells),
            bytes(cell.tricks or 0 for cell in cells),
        )


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One file of the library: its summary, or why it has none."""

    name: str
    modified_ns: int
    size: int
    summary: Summary | None
    cause: Cause | None = None
    detail: str = ""


def scan(home: Home) -> Iterator[list[Entry]]:
    """Ever fuller lists of the library, the latest series first. The last list is whole."""
    cache = home.cache / "summaries"
    known = {entry.name: entry for entry in read_cache(cache, list[Entry]) or []}
    entries, stale = [], []
    for name, stat in sorted(_files(home), key=lambda file: -file[1].st_mtime_ns):
        entry = known.get(name)
        if entry and entry.summary and (entry.modified_ns, entry.size) == (stat.st_mtime_ns, stat.st_size):
            entries.append(entry)
        else:
            stale.append((name, stat))
    for start in range(0, len(stale), _BATCH):
        entries += [_entry(home.series / name, stat) for name, stat in stale[start : start + _BATCH]]
        entries.sort(key=lambda entry: -entry.modified_ns)
        write_cache(cache, entries)
        if start + _BATCH < len(stale):
            yield list(entries)
    yield entries


def _files(home: Home) -> Iterator[tuple[str, os.stat_result]]:
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(home.series) as files:
        for file in files:
            with suppress(OSError):  # another copy may have just deleted it
                if file.name.lower().endswith(SUFFIX):
                    yield file.name, file.stat()


def _entry(path: Path, stat: os.stat_result) -> Entry:
    try:
        return Entry(path.name, stat.st_mtime_ns, stat.st_size, Summary.of(load(path)))
    except SaveError as error:
        return Entry(path.name, stat.st_mtime_ns, stat.st_size, None, error.cause, error.detail)
