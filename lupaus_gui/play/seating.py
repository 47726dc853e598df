"""Who sits down to a new series."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from typing import Any

from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.rules.players import OPPONENTS, PERSON, Level, Player, repeated_name, tidy_name
from lupaus_gui.saves.settings import Settings


def seated(settings: Settings, players: int) -> tuple[Player, ...]:
    return person(settings), *as_matched(settings, _line_up(settings.opponents, settings.name)[: players - 1])


def as_matched(settings: Settings, rivals: Sequence[Player]) -> list[Player]:
    """At the levels that suit the person, if they have asked for that."""
    levels = cycle(settings.matched)
    return [replace(one, level=next(levels)) if settings.match_me else one for one in rivals]


def person(settings: Settings) -> Player:
    return Player(settings.name, portrait=settings.portrait)


def facing(own: Player, rivals: Sequence[Player]) -> tuple[Player, ...]:
    """A table whose rivals are fixed. If one of them has the person's name, the person goes without."""
    namesake = repeated_name([own.name, *(rival.name for rival in rivals)])
    return replace(own, name="") if namesake else own, *rivals


def _line_up(chosen: Sequence[Player], own_name: str) -> list[Player]:
    """Every opponent, in the order of seating. One with the person's name changes places with the last."""
    faces = {one.portrait for one in chosen}
    line = [replace(one, level=one.level or Level.CASUAL) for one in chosen]
    line += [one for one in OPPONENTS if one.portrait not in faces]
    for place, one in enumerate(line):
        if repeated_name([own_name, one.name]):
            return _swapped(line, place, -1)
    return line


def _swapped(line: list[Player], one: int, other: int) -> list[Player]:
    """A level belongs to the seat."""
    swapped = list(line)
    swapped[one], swapped[other] = (
        replace(line[other], level=line[one].level),
        replace(line[one], level=line[other].level),
    )
    return swapped


class TableChoices:
    """The choices for a series, until it is dealt. A series code overrides the size, the rules and the rivals."""

    def __init__(self, settings: Settings) -> None:
        self.person = person(settings)
        self.own_size, self.own_rules, self.typed_code = settings.players, settings.rules, ""
        self._chosen: Sequence[Player] = settings.opponents
        self.opponents = _line_up(self._chosen, self.person.name)
        self._settings, self.match_me = settings, settings.match_me

    @property
    def invitation(self) -> Invitation | None:
        with suppress(ValueError):
            return Invitation.parse(self.typed_code)
        return None

    @property
    def code(self) -> SeriesCode | None:
        return invitation.code if (invitation := self.invitation) else None

    @property
    def fixed_rivals(self) -> list[Player]:
        """Those that the code names, under the names that they have here."""
        called = {one.portrait: one.name for one in self.opponents}
        rivals = invitation.rivals if (invitation := self.invitation) else ()
        return [replace(one, name=called[one.portrait]) for one in rivals]

    @property
    def size(self) -> int:
        return code.players if (code := self.code) else self.own_size

    @property
    def rules(self) -> HouseRules:
        return code.rules if (code := self.code) else self.own_rules.fitted(self.size)

    @property
    def players(self) -> tuple[Player, ...]:
        return (
            facing(self.person, rivals)
            if (rivals := self.fixed_rivals)
            else (self.person, *self._levelled[: self.size - 1])
        )

    @property
    def _levelled(self) -> list[Player]:
        return as_matched(replace(self._settings, match_me=self.match_me), self.opponents)

    def rename(self, seat: int, name: str) -> None:
        if seat == PERSON:
            self.person = replace(self.person, name=tidy_name(name))
            self.opponents = _line_up(self._chosen, self.person.name)
        else:
            self._change(seat, name=tidy_name(name))

    def choose_face(self, seat: int, portrait: int) -> None:
        """An opponent's face brings that opponent to the seat."""
        if seat == PERSON:
            self.person = replace(self.person, portrait=portrait)
        else:
            place = [one.portrait for one in self.opponents].index(portrait)
            self._chosen = self.opponents = _swapped(self.opponents, seat - 1, place)

    def choose_level(self, level: Level, seat: int | None = None) -> None:
        """For one seat, or for all."""
        self.opponents, self.match_me = self._levelled, False
        for each in [seat] if seat else range(1, len(self.opponents) + 1):
            self._change(each, level=level)

    def choose_largest_hand(self, cards: int) -> None:
        self.own_rules = replace(
            self.own_rules, largest_hand=None if cards == self.rules.usual_cards(self.size) else cards
        )

    def as_settings(self) -> dict[str, Any]:
        own = {"name": self.person.name, "portrait": self.person.portrait, "match_me": self.match_me}
        return own | {"opponents": tuple(self.opponents), "players": self.own_size, "rules": self.own_rules}

    def _change(self, seat: int, **changes: Any) -> None:
        self.opponents[seat - 1] = replace(self.opponents[seat - 1], **changes)
        self._chosen = list(self.opponents)
