"""What is known of each file of the library, cached so that thousands are listed at once.

The cache is a folder of small parts that are only added to, so that one changed save costs one small write.
Failing to read or write a part is never an error.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from lupaus_gui import __version__
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import SUFFIX, Heading, heading, load, read
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.summary import Summary
from lupaus_gui.saves.versions import Version, digest

PART = 250  # entries
_SPARE_PARTS = 40
_FEW_FILES = 300
# Another release may mean other things by the same bytes.
_STAMP = digest(__version__, Summary.__struct_fields__, Version.__struct_fields__).encode()

Places = dict[str, list[Path]]
"""The library's files by the identity of their series."""


class File(NamedTuple):
    deleted: bool
    name: bytes  # need not be text
    modified_ns: int
    size: int

    def path(self, home: Home) -> Path:
        return (home.deleted if self.deleted else home.series) / os.fsdecode(self.name)


class _Identified(Struct, frozen=True, array_like=True, gc=False):
    """The beginning of an entry, which is quick to decode."""

    file: File
    identity: str


class Entry(_Identified, frozen=True):
    """One file: its summary, or why it has none."""

    summary: Summary | None
    cause: Cause | None = None
    detail: str = ""


_E = TypeVar("_E", bound=_Identified)


def files(home: Home, deleted: bool = False) -> Iterator[File]:
    folder = home.deleted if deleted else home.series
    if not folder.is_dir():
        return
    with suppress(FileNotFoundError), os.scandir(folder) as found:
        for file in found:
            if file.name.lower().endswith(SUFFIX):
                with suppress(OSError):  # another copy may have just deleted it
                    stat = file.stat()
                    yield File(deleted, os.fsencode(file.name), stat.st_mtime_ns, stat.st_size)


def is_small(home: Home) -> bool:
    """Whether `places` takes too little time to notice."""
    return len(list(islice(files(home), _FEW_FILES))) < _FEW_FILES


def places(home: Home) -> Places:
    """A file that the cache does not know is read, but not replayed."""
    known, found = _cached(home, list[_Identified]), Places()
    for file in files(home):
        if one := known.get(file) or heading_of(home, file):
            found.setdefault(one.identity, []).append(file.path(home))
    return found


def heading_of(home: Home, file: File) -> Heading | None:
    with suppress(SaveError):
        return heading(read(file.path(home)))
    return None


def read_entry(home: Home, file: File) -> Entry:
    try:
        summary = Summary.of(load(file.path(home)))
    except SaveError as error:
        return Entry(file, "", None, error.cause, error.detail)
    return Entry(file, summary.identity, summary)


def cached_entries(home: Home) -> dict[File, Entry]:
    return _cached(home, list[Entry])


def cache_entries(home: Home, entries: Sequence[Entry]) -> None:
    """A file that could not be read is tried again every time."""
    readable = [entry for entry in entries if entry.summary]
    with suppress(OSError):
        for start in range(0, len(readable), PART):
            data = msgspec.msgpack.encode(readable[start : start + PART])
            write_atomically(home.cache / f"index-{os.urandom(8).hex()}", _STAMP + data)


def tidy_cache(home: Home, entries: Sequence[Entry]) -> None:
    """Write the cache anew from all the entries, once most of its parts are waste."""
    parts = _parts(home)
    if len(parts) > _SPARE_PARTS + 2 * len(entries) // PART:
        cache_entries(home, entries)
        for part in parts:
            with suppress(OSError):
                part.unlink()


def _parts(home: Home) -> list[Path]:
    return list(home.cache.glob("index-" + "?" * 16))


def _cached(home: Home, shape: type[list[_E]]) -> dict[File, _E]:
    known: dict[File, _E] = {}
    for part in _parts(home):
        with suppress(OSError, ValueError, msgspec.DecodeError):
            if (data := part.read_bytes()).startswith(_STAMP):
                entries = msgspec.msgpack.decode(data[len(_STAMP) :], type=shape)
                known |= {entry.file: entry for entry in entries}
    return known
