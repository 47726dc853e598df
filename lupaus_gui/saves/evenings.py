"""The table across evenings with real cards."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from lupaus_gui.rules.players import folded_name
from lupaus_gui.saves.summary import Summary
from lupaus_gui.system.clock import local_day

Spellings = Mapping[str, str]
"""For a name that has been joined to another, that other."""


class Tally(NamedTuple):
    """One person, in one evening or in many. Points are those scored, without a newcomer's starting total."""

    name: str
    evenings: int = 0
    wins: int = 0
    deals: int = 0
    points: int = 0
    made: int = 0

    def plus(self, other: Tally) -> Tally:
        return Tally(self.name, *(mine + theirs for mine, theirs in zip(self[1:], other[1:], strict=True)))

    @property
    def points_a_deal(self) -> float:
        return self.points / self.deals

    @property
    def made_share(self) -> float:
        return self.made / self.deals


class Evening(NamedTuple):
    day: date
    title: str
    finished: bool
    tallies: dict[str, Tally]  # by name


def evenings_of(summaries: Iterable[Summary], spellings: Spellings) -> list[Evening]:
    """The earliest first. A person is called as in the latest of them, or by the name that another was joined to."""
    kept = sorted((one for one in summaries if one.kept and one.finished_deals), key=lambda one: one.started)
    joined = {folded_name(name): other for name, other in spellings.items()}
    called = {folded_name(name): name for one in kept for name in one.names}

    def person(name: str) -> str:
        name = joined.get(folded_name(name), name)
        return called.setdefault(folded_name(name), name)

    return [_evening(one, list(map(person, one.names))) for one in kept]


def _evening(summary: Summary, people: Sequence[str]) -> Evening:
    assert summary.kept
    kept, tallies = summary.kept, dict[str, Tally]()
    for name, rank, deals, points, made in zip(people, summary.ranks, kept.deals, kept.points, kept.made, strict=True):
        if deals:
            tally = tallies.get(name, Tally(name)).plus(
                Tally(name, 1, summary.finished and rank == 1, deals, points, made)
            )
            tallies[name] = tally._replace(evenings=1, wins=min(1, tally.wins))  # two joined names may have met
    return Evening(local_day(summary.started), kept.title, summary.finished, tallies)


def joined(spellings: Spellings, name: str, other: str) -> dict[str, str]:
    """With `name`, and whatever was joined to it, joined to `other`."""
    moved = {one: other if folded_name(to) == folded_name(name) else to for one, to in spellings.items()}
    return moved | {name: other}


class League(NamedTuple):
    """The evenings of a span of dates, both ends included."""

    first: date
    last: date
    evenings: list[Evening]

    @staticmethod
    def of(evenings: Iterable[Evening], first: date, last: date) -> League:
        first, last = sorted((first, last))
        return League(first, last, [one for one in evenings if first <= one.day <= last])

    def progress(self, name: str) -> list[Tally]:
        """The person's tally after each evening, from their first on."""
        so_far, tallies = Tally(name), []
        for evening in self.evenings:
            if name in evening.tallies:
                so_far = so_far.plus(evening.tallies[name])
            if so_far.evenings:
                tallies.append(so_far)
        return tallies

    def table(self) -> list[Tally]:
        """By wins, and then by points a deal."""
        people: dict[str, Tally] = {}
        for evening in self.evenings:
            people |= {name: people.get(name, Tally(name)).plus(one) for name, one in evening.tallies.items()}
        return sorted(people.values(), key=lambda one: (-one.wins, -one.points_a_deal, one.name))
