"""The player's settings, kept in one JSON file."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from itertools import chain, count, cycle
from pathlib import Path
from time import strftime
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta
from PySide6.QtCore import QObject, Signal

from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import OPPONENTS, PORTRAIT_NUMBERS, TABLE_SIZES, Level, Player, tidy_name
from lupaus_gui.saves.home import Home, move, read_whole, unused, write_atomically

_LEAST_OPPONENTS = TABLE_SIZES[-1] - 1


class Pace(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class HandOrder(StrEnum):
    RISING = auto()
    FALLING = auto()
    TRUMP_FIRST = auto()
    TRUMP_LAST = auto()


@dataclass(frozen=True)
class Settings:
    language: str = ""  # empty follows the system
    pace: Pace = Pace.NORMAL
    confirm_moves: bool = False
    play_only_card: bool = False
    reduced_motion: bool = False
    muted: bool = False
    felt: str = "green"
    back: str = ""
    four_colours: bool = False
    finnish_indices: bool = False
    hand_order: HandOrder = HandOrder.RISING
    table_buttons: bool = True
    quiet_opponents: bool = False
    worst_choice: bool = False
    # The last choices for a new series
    name: str = ""  # empty shows as "You" in the language of the moment
    portrait: int = 0  # the person's face
    players: Annotated[int, Meta(ge=3, le=7)] = 4
    opponents: Annotated[tuple[Player, ...], Meta(min_length=_LEAST_OPPONENTS)] = OPPONENTS
    match_me: bool = False
    rules: HouseRules = LUPAUS
    presets: dict[str, HouseRules] = field(default_factory=dict)
    kept_names: tuple[str, ...] = ()
    kept_rules: HouseRules = LUPAUS
    spellings: dict[str, str] = field(default_factory=dict)  # names joined to others, in the table across evenings
    # What the first screen must know before the library has been read
    can_continue: bool = False
    guide_offered: bool = False
    matched: Annotated[tuple[Level, ...], Meta(min_length=_LEAST_OPPONENTS)] = (Level.CASUAL,) * _LEAST_OPPONENTS
    geometry: bytes = b""


class Salvaged(NamedTuple):
    settings: Settings
    dropped: list[str]  # as `pace` or `presets/Mökki/trump`


def read_settings(data: bytes) -> Salvaged:
    """Every good value, down to one rule of a preset. Raises ValueError if the whole is not readable."""
    try:
        document = json.loads(data)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    if not isinstance(document, dict):
        raise ValueError("not settings")
    dropped: list[str] = []
    return Salvaged(_salvaged(Settings(), document, "", dropped), dropped)


def _salvaged[T: (Settings, HouseRules, Player)](
    usual: T, written: dict[str, Any], where: str, dropped: list[str]
) -> T:
    """`usual`, with each written field that is good."""
    shapes = {one.name: one.type for one in fields(usual)}
    for key, value in written.items():
        try:
            checked = _field(vars(usual)[key], shapes[key], value, f"{where}{key}/", dropped)
            change: dict[str, Any] = {key: tidy_name(checked) if key == "name" else checked}
            usual = _playable(replace(usual, **change))
        except KeyError, ValueError, RecursionError, msgspec.ValidationError:
            dropped.append(tidy_name(where + key))
    return usual


def _field(usual: Any, shape: Any, written: Any, where: str, dropped: list[str]) -> Any:
    if shape is HouseRules and isinstance(written, dict):
        return _salvaged(usual, written, where, dropped)
    if where == "presets/" and isinstance(written, dict):
        dropped += [tidy_name(where + name) for name, rules in written.items() if not isinstance(rules, dict)]
        presets = ((tidy_name(name), rules) for name, rules in written.items() if isinstance(rules, dict))
        return {name: _salvaged(LUPAUS, rules, f"{where}{name}/", dropped) for name, rules in presets}
    if where == "opponents/" and len(seats := msgspec.convert(written, list[dict[str, Any]])) >= _LEAST_OPPONENTS:
        pairs = enumerate(zip(cycle(OPPONENTS), seats), 1)
        return tuple(_salvaged(rival, one, f"{where}{number}/", dropped) for number, (rival, one) in pairs)
    value = msgspec.convert(written, shape)
    msgspec.json.encode(value)  # half of a surrogate pair would stop all later writing
    return value


def _playable[T: (Settings, HouseRules, Player)](value: T) -> T:
    if isinstance(value, HouseRules):
        value.hand_sizes(TABLE_SIZES[0])  # a larger table lowers the hand by itself
    elif value.portrait not in PORTRAIT_NUMBERS:
        raise ValueError("a series with that portrait would not open")
    return value


def merged_settings(here: Settings, other: Settings) -> dict[str, Any]:
    """The changes that bring in another computer's settings: its presets, and whatever has not been chosen here."""
    usual = vars(Settings())
    changes = {key: value for key, value in vars(other).items() if vars(here)[key] == usual[key] and key != "geometry"}
    presets = dict(here.presets)
    for name, rules in other.presets.items():
        names = chain([name], (f"{name} ({copy})" for copy in count(2)))
        presets[next(name for name in names if presets.get(name, rules) == rules)] = rules
    return changes | {"presets": presets}


class Preferences(QObject):
    """The settings in force, as `now`."""

    changed = Signal()

    def __init__(self, home: Home, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = home.settings
        self.now = Settings()
        self.damaged: Path | None = None  # where a file that could not be read whole is kept
        self.dropped: list[str] = []  # what could not be read of it. Empty if nothing could
        self._unsaved: dict[str, Any] = {}
        with suppress(OSError):
            self._mend()

    def change(self, **values: Any) -> None:
        before, self.now = self.now, replace(self.now, **values)
        if self.now == before:
            return
        self._unsaved |= values
        # Only the changes are written, over what is there, so that another running copy's stay.
        with suppress(OSError, ValueError):  # they hold for this run, and saving the series tells of the disk
            stored, damaged = self._stored()
            if damaged:
                self._keep_damaged()
            self._write(replace(stored, **self._unsaved))
            self._unsaved = {}
        self.changed.emit()

    def _mend(self) -> None:
        self.now, damaged = self._stored()
        if damaged:
            self._keep_damaged()
            self._write(self.now)

    def _stored(self) -> tuple[Settings, bool]:
        """What is good in the file, and whether anything was not."""
        try:
            settings, dropped = read_settings(read_whole(self._path))
        except FileNotFoundError, NotADirectoryError:
            return self.now, False
        except OSError, ValueError:
            return self.now, True
        self.dropped = dropped or self.dropped
        return settings, bool(dropped)

    def _keep_damaged(self) -> None:
        self.damaged = self._path
        kept = unused(self._path.with_stem(strftime("settings-damaged-%Y%m%d-%H%M%S")))
        if self.dropped:  # the good values must stay in place, in case they cannot be written again
            write_atomically(kept, read_whole(self._path))
        else:
            move(self._path, kept)
        self.damaged = kept

    def _write(self, settings: Settings) -> None:
        write_atomically(self._path, msgspec.json.format(msgspec.json.encode(settings)))
