"""The puzzles that the player has tried, and those made of their own mistakes. It only ever grows."""

from datetime import MAXYEAR, MINYEAR, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from lupaus_gui.saves.home import Home, move, read_whole, write_atomically
from lupaus_gui.saves.json_text import decode_json
from lupaus_gui.saves.puzzles import Grade, Puzzle


class Attempt(Struct, frozen=True, array_like=True):
    name: str
    at: Annotated[datetime, Meta(tz=True)]
    right: bool
    grade: Grade | None = None  # of a shipped puzzle at its first try

    def __post_init__(self) -> None:
        if self.at.year in (MINYEAR, MAXYEAR):
            raise ValueError("a time that not every time zone can tell")


class PuzzleLog(Struct, frozen=True):
    attempts: list[Attempt] = field(default_factory=list)  # in the order made
    own: dict[str, Puzzle | None] = field(default_factory=dict)  # by name. None once solved, or if it is not clear

    def __or__(self, other: PuzzleLog) -> PuzzleLog:
        attempts = list(dict.fromkeys([*self.attempts, *other.attempts]))
        own = self.own | {name: one and self.own.get(name, one) for name, one in other.own.items()}
        return PuzzleLog(attempts, own | {one.name: None for one in attempts if one.right and one.name in own})


def decode_log(data: bytes) -> PuzzleLog:
    """Raises ValueError."""
    return decode_json(data, PuzzleLog)


def read_log(home: Home) -> tuple[PuzzleLog, Path | None]:
    """And where a damaged one has been put aside. Raises OSError."""
    try:
        return decode_log(read_whole(home.puzzles)), None
    except FileNotFoundError:
        return PuzzleLog(), None
    except ValueError:
        return PuzzleLog(), move(home.puzzles, home.puzzles.with_stem("puzzles-damaged"))


def add_to_log(home: Home, more: PuzzleLog) -> PuzzleLog:
    """Returns the whole of it. Raises OSError."""
    whole = read_log(home)[0] | more
    write_atomically(home.puzzles, msgspec.json.encode(whole))
    return whole
