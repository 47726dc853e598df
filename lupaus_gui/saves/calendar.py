"""Which days' series have been played, and the streak. It is worked out from the saves alone."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from lupaus_gui.saves.listing import Listed
from lupaus_gui.saves.summary import DailySummary, Summary

_DAY = timedelta(days=1)


class Standing(Enum):
    UNDER_WAY = auto()
    APART = auto()  # assisted or ended early, so it does not count
    PLAYED = auto()
    AT_PAR = auto()  # or over it


class FirstTry(NamedTuple):
    row: Listed
    summary: Summary
    daily: DailySummary

    @property
    def standing(self) -> Standing:
        if not self.summary.finished:
            return Standing.UNDER_WAY
        if self.summary.counts_apart or not self.summary.whole:
            return Standing.APART
        return Standing.AT_PAR if self.daily.par and sum(self.daily.points) >= sum(self.daily.par) else Standing.PLAYED


class Calendar:
    def __init__(self, rows: Iterable[Listed] = ()) -> None:
        tries = [FirstTry(row, one, one.daily) for row in rows if (one := row.summary) and one.daily and row.counts]
        tries.sort(key=lambda one: (not one.summary.first_sequence, one.summary.first_sequence), reverse=True)
        self.days = {one.daily.day: one for one in tries}
        counted = (Standing.PLAYED, Standing.AT_PAR)
        self._on_time = {day for day, one in self.days.items() if one.daily.on_time and one.standing in counted}

    def streak(self, today: date) -> int:
        """Today need not have been played yet. Days ahead count too, as they are after a flight west."""
        days = [day for day in (today, today - _DAY) if day in self._on_time]
        return self._run(days[0], -_DAY) + self._run(days[0], _DAY) - 1 if days else 0

    @property
    def best_streak(self) -> int:
        firsts = (day for day in self._on_time if day - _DAY not in self._on_time)
        return max((self._run(day, _DAY) for day in firsts), default=0)

    def _run(self, day: date, step: timedelta) -> int:
        length = 1
        while (day := day + step) in self._on_time:
            length += 1
        return length
