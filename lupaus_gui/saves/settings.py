"""The player's settings, kept in one JSON file."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from pathlib import Path
from time import strftime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from PySide6.QtCore import QObject, Signal

from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import OPPONENTS, Player
from lupaus_gui.saves.home import Home, write_atomically

_UNREADABLE = (OSError, ValueError, RecursionError, msgspec.DecodeError)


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
    language: Literal["", "fi", "en"] = ""  # empty follows the system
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
    # The last choices for a new series
    name: str = ""  # empty shows as "You" in the language of the moment
    portrait: int = 0  # the person's face
    players: Annotated[int, Meta(ge=3, le=7)] = 4
    opponents: Annotated[tuple[Player, ...], Meta(min_length=6)] = OPPONENTS
    rules: HouseRules = LUPAUS
    presets: dict[str, HouseRules] = field(default_factory=dict)
    kept_names: tuple[str, ...] = ()
    kept_rules: HouseRules = LUPAUS
    # What the first screen must know before the library has been read
    can_continue: bool = False
    guide_offered: bool = False
    geometry: bytes = b""


class Preferences(QObject):
    """The settings in force, as `now`."""

    changed = Signal()

    def __init__(self, home: Home, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = home.settings
        self.now = Settings()
        self.damaged: Path | None = None  # where a file that could not be read is kept
        self._unsaved: dict[str, Any] = {}
        try:
            self.now = self._stored()
        except _UNREADABLE:
            self.damaged = self._path
            with suppress(OSError):
                self.damaged = self._path.rename(self._path.with_stem(strftime("settings-damaged-%Y%m%d-%H%M%S")))

    def change(self, **values: Any) -> None:
        before, self.now = self.now, replace(self.now, **values)
        if self.now == before:
            return
        self._unsaved |= values
        # Only the changes are written, over what is there, so that another running copy's stay.
        with suppress(*_UNREADABLE):  # they hold for this run, and saving the series tells of the disk
            merged = replace(self._stored(), **self._unsaved)
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(merged)))
            self._unsaved = {}
        self.changed.emit()

    def _stored(self) -> Settings:
        if not self._path.exists():
            return Settings()
        return msgspec.json.decode(self._path.read_text(encoding="utf-8-sig"), type=Settings)
