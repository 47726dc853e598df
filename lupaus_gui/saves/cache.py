"""Files that can be rebuilt. Failing to read or write one is never an error."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from lupaus_gui import __version__
from lupaus_gui.saves.home import write_atomically

T = TypeVar("T")
_STAMP = f"{__version__}\n".encode()  # another release may mean other things by the same bytes


def read_cache(path: Path, shape: type[T]) -> T | None:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        if (data := path.read_bytes()).startswith(_STAMP):
            return msgspec.msgpack.decode(data[len(_STAMP) :], type=shape)
    return None


def write_cache(path: Path, value: object) -> None:
    with suppress(OSError, UnicodeError):
        write_atomically(path, _STAMP + msgspec.msgpack.encode(value))
