"""What is known of each file of the library, cached so that thousands are listed at once.

The cache is a folder of small parts that are only added to, so that one changed save costs one small write.
Beside each part lie its files' names and identities alone, from which one series is found with next to no reading.
Failing to read or write a part is never an error.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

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
_FEW_FILES = 100
# Another release may mean other things by the same bytes.
_STAMP = digest(__version__, "names", Summary.__struct_fields__, Version.__struct_fields__).encode()

Places = dict[str, list[Path]]
"""The library's files by the identity of their series."""


class File(Struct, frozen=True, order=True, array_like=True, gc=False):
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


def files(home: Home, deleted: bool = False) -> Iterator[File]:
    folder = home.deleted if deleted else home.series
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as found:
        for file in found:
            if file.name.lower().endswith(SUFFIX):
                with suppress(OSError):  # another copy may have just deleted it
                    stat = file.stat()
                    yield File(deleted, os.fsencode(file.name), stat.st_mtime_ns, stat.st_size)


def places_at_once(home: Home, path: Path) -> Places | None:
    """Of the series in that file. None if so many files are new to the cache that reading them would be noticed.

    It goes by names, and so misses another file that has been overwritten with this series since the last listing.
    """
    if not (own := _heading(path)):
        return {}
    try:
        names = set(os.listdir(os.fsencode(home.series)))  # noqa: PTH208 - paths take ten times as long
    except OSError:
        return {}
    unknown, found = set(names), {os.fsencode(path.name)}  # `open_series` passes over a namesake
    for part in _parts(home):
        identities = _decoded(_names_of(part), dict[bytes, str]) or {}
        unknown.difference_update(identities)
        if own.identity in identities.values():
            found |= {name for name, identity in identities.items() if identity == own.identity}
    unread = [name for name in unknown if name.lower().endswith(SUFFIX.encode())]
    if len(unread) > _FEW_FILES:
        return None
    found |= {name for name in unread if (one := _heading(_path(home, name))) and one.identity == own.identity}
    return {own.identity: [_path(home, name) for name in found & names]}


def places(home: Home) -> Places:
    """A file that the cache does not know is read, but not replayed."""
    known, found = _cached(home, list[_Identified]), Places()
    for file in files(home):
        if one := known.get(file) or heading_of(home, file):
            found.setdefault(one.identity, []).append(file.path(home))
    return found


def heading_of(home: Home, file: File) -> Heading | None:
    return _heading(file.path(home))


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
            some, part = readable[start : start + PART], home.cache / f"index-{os.urandom(8).hex()}"
            identities = {entry.file.name: entry.identity for entry in some if not entry.file.deleted}
            write_atomically(_names_of(part), _STAMP + msgspec.msgpack.encode(identities))
            write_atomically(part, _STAMP + msgspec.msgpack.encode(some))


def tidy_cache(home: Home, entries: Sequence[Entry]) -> None:
    """Write the cache anew from all the entries, once most of its parts are waste."""
    parts = _parts(home)
    if len(parts) > _SPARE_PARTS + 2 * len(entries) // PART:
        cache_entries(home, entries)
        for part in parts:
            with suppress(OSError):
                part.unlink()
                _names_of(part).unlink()


def _parts(home: Home) -> list[Path]:
    return list(home.cache.glob("index-" + "?" * 16))


def _names_of(part: Path) -> Path:
    return part.with_suffix(".names")


def _path(home: Home, name: bytes) -> Path:
    return home.series / os.fsdecode(name)


def _heading(path: Path) -> Heading | None:
    with suppress(SaveError):
        return heading(read(path))
    return None


def _cached[E: _Identified](home: Home, shape: type[list[E]]) -> dict[File, E]:
    return {entry.file: entry for part in _parts(home) for entry in _decoded(part, shape) or ()}


def _decoded[T](part: Path, shape: type[T]) -> T | None:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        if (data := part.read_bytes()).startswith(_STAMP):
            return msgspec.msgpack.decode(memoryview(data)[len(_STAMP) :], type=shape)
    return None
