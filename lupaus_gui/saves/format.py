"""The `.lupaus` file. docs/files.md describes it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import PORTRAIT_NUMBERS, Player, tidy_name
from lupaus_gui.rules.seating import MOST_IN_AN_EVENING
from lupaus_gui.saves.daily_format import WrittenDaily, read_daily, written_daily
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.game_format import WrittenGame, read_game, written_game
from lupaus_gui.saves.house import FIRST_RULES, written_rules
from lupaus_gui.saves.record import History, Record
from lupaus_gui.saves.sequence import LAST_SEQUENCE, sequence_at
from lupaus_gui.system.renaming import patiently

VERSION = 2
SUFFIX = ".lupaus"
LARGEST_FILE = 5_000_000
_DEEPEST = 16  # levels inside a later release's key

_Time = Annotated[datetime, Meta(tz=True)]
_Count = Annotated[int, Meta(ge=0, le=LAST_SEQUENCE)]


class _Heading(Struct, kw_only=True):
    format: str
    version: Annotated[int, Meta(ge=1)]
    id: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{32}\Z")] = ""
    started: _Time
    sequence: _Count = 0

    @property
    def identity(self) -> str:
        return self.id.lower() or sha256(self.started.astimezone(UTC).isoformat().encode()).hexdigest()[:32]


class _File(_Heading, kw_only=True, omit_defaults=True):
    """A key added after version 1 has a default, which is what a file without it means."""

    first_sequence: _Count = 0
    last_played: _Time | None = None
    sittings: dict[Annotated[str, Meta(pattern=r"\A\w{1,32}\Z")], _Count] = {}
    assisted: bool
    ended_early: bool
    guest: bool = False
    opponent_failed: bool = False
    title: str = ""
    rules: dict[str, Any]
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=MOST_IN_AN_EVENING)]
    game: WrittenGame
    daily: WrittenDaily | None = None


class Heading(NamedTuple):
    """What a file tells without being replayed."""

    identity: str
    started: datetime
    sequence: int


def encode(record: Record) -> bytes:
    file = _File(
        format="lupaus",
        version=VERSION,
        id=record.identity,
        started=record.started,
        sequence=record.history.sequence,
        first_sequence=record.history.first_sequence,
        last_played=record.history.last_played,
        sittings=dict(record.history.sittings),
        assisted=record.assisted,
        ended_early=record.ended_early,
        guest=record.guest,
        opponent_failed=record.opponent_failed,
        title=record.title,
        rules=written_rules(record.game.rules),
        players=record.players,
        game=written_game(record.game),
        daily=written_daily(record.daily) if record.daily else None,
    )
    return msgspec.json.format(msgspec.json.encode(msgspec.to_builtins(file) | record.later_keys), indent=1) + b"\n"


def read(path: Path) -> bytes:
    """The file's bytes. Raises SaveError."""
    try:
        if not path.is_file():  # reading a pipe would never end
            raise SaveError(Cause.UNREADABLE)
        with patiently(lambda: path.open("rb")) as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError(Cause.UNREADABLE, error.strerror or "") from error


def load(path: Path) -> Record:
    return decode(read(path))


@lru_cache(1)  # opening a series reads its file again to compare it, and once more under the lock
def decode(data: bytes) -> Record:
    """Raises SaveError, and nothing else, for any bytes that are not a series."""
    document = _document(data)
    with _as_damage():
        file = msgspec.convert(document, _File)
        last_played = file.last_played and file.last_played.astimezone(UTC)
        later_keys = {key: document[key] for key in document if key not in _File.__struct_fields__}
        _check_writable([later_keys, file.sittings])
        if any(player.portrait not in PORTRAIT_NUMBERS for player in file.players):
            raise ValueError("a portrait is out of range")
        game = read_game(file.game, _rules(file.rules), file.players)
        return Record(
            tuple(replace(player, name=tidy_name(player.name)) for player in file.players),
            game,
            file.started.astimezone(UTC),
            file.assisted,
            file.ended_early,
            file.identity,
            file.guest,
            file.opponent_failed,
            History(file.sittings, last_played, file.sequence, file.first_sequence),
            title=tidy_name(file.title),
            later_keys=later_keys,
            daily=None if file.daily is None else read_daily(file.daily, game, file.players),
        )


def heading(data: bytes) -> Heading:
    """Raises SaveError."""
    with _as_damage():
        file = msgspec.convert(_document(data), _Heading)
        return Heading(file.identity, file.started.astimezone(UTC), file.sequence or sequence_at(file.started))


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError, RecursionError, msgspec.ValidationError) as error:
        raise SaveError(Cause.DAMAGED, str(error)) from error


def _document(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise SaveError(Cause.TOO_LARGE)
    document = _parsed(data)
    if not isinstance(document, dict) or document.get("format") != "lupaus":
        raise SaveError(Cause.FOREIGN)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise SaveError(Cause.NEWER)
    return document


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        if not data.strip() or (b'"lupaus"' in data and data.count(b"{") > data.count(b"}")):
            raise SaveError(Cause.CUT_SHORT) from error
        raise SaveError(Cause.DAMAGED if b'"lupaus"' in data else Cause.FOREIGN, str(error)) from error


def _check_writable(extras: list[Any]) -> None:
    """A series must fit its file when written back. The depth is told first, since indenting multiplies the size."""
    level = extras
    for _ in range(_DEEPEST + 2):
        holders = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = list(chain.from_iterable(holders))
    if level:
        raise ValueError("nested too deeply")
    if len(msgspec.json.format(msgspec.json.encode(extras), indent=1)) > LARGEST_FILE // 10:
        raise ValueError("too many unknown keys or sittings")


def _rules(written: dict[str, Any]) -> HouseRules:
    """A rule that is missing or misspelt would otherwise silently take its default."""
    if missing := [name for name in FIRST_RULES if name not in written]:
        raise ValueError(f"missing rules: {missing}")
    if written.keys() - vars(LUPAUS).keys():
        raise SaveError(Cause.NEWER)
    return msgspec.convert(written, HouseRules)
