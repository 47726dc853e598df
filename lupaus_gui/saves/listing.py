"""The library as the player sees it: each series once, whatever its files are called, the latest played first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lupaus_gui.saves import index
from lupaus_gui.saves.errors import Cause
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.index import Entry, File
from lupaus_gui.saves.sequence import LAST_SEQUENCE, note_sequence
from lupaus_gui.saves.summary import Summary
from lupaus_gui.saves.versions import branches

_FIRST_ROWS = 8
_REPLAYS, _HEADINGS = 4, 250  # read between one chance to cancel and the next
_GROWTH = 1.3  # between one listing and the next, so that making them takes a fixed share of the time


class Parting(NamedTuple):
    """Of one among several versions of a series that have gone their own ways."""

    number: int  # from 1. The first is the one that counts
    versions: int
    deal: int  # the first in which they differ, from 0


class Listed(Struct, frozen=True, gc=False):
    """One row: a version of a series, or a file that cannot be read."""

    files: tuple[File, ...]  # its own, and then its copies and earlier versions
    summary: Summary | None
    parting: Parting | None = None
    cause: Cause | None = None
    detail: str = ""
    unseen: bool = False  # a friend's result with cards that the player has yet to play, so nothing of it is shown

    @property
    def counts(self) -> bool:
        """In the statistics, where each of the player's own series stands once."""
        return bool(self.summary and not self.summary.guest) and (not self.parting or self.parting.number == 1)


class Listing(NamedTuple):
    rows: list[Listed]
    whole: bool
    unread: int = 0  # the highest sequence that a file still to be read can have

    @property
    def counted(self) -> list[Summary]:
        return [row.summary for row in self.rows if row.summary and row.counts]


def scan(home: Home) -> Iterator[Listing | None]:
    """Ever fuller listings, of which the last is whole. The Nones between are chances to cancel."""
    cached = index.cached_entries(home)
    found = [*index.files(home), *index.files(home, deleted=True)]
    entries = [cached[file] for file in found if file in cached]
    unread = sorted((file for file in found if file not in cached), key=lambda file: (file.deleted, -file.modified_ns))
    stored = len(entries)
    try:
        entries += [index.read_entry(home, file) for file in unread[:_FIRST_ROWS]]
        if unread := unread[_FIRST_ROWS:]:
            yield Listing(_rows(entries), whole=False, unread=LAST_SEQUENCE)
        sequences = {}
        for number, file in enumerate(unread, 1):
            sequences[file] = heading.sequence if (heading := index.heading_of(home, file)) else 0
            if number % _HEADINGS == 0:
                yield None
        note_sequence(home, max(sequences.values(), default=0))
        due = float(_FIRST_ROWS)
        for number, file in enumerate(sorted(unread, key=lambda file: (file.deleted, -sequences[file])), 1):
            entries.append(index.read_entry(home, file))
            if len(entries) - stored == index.PART:
                index.cache_entries(home, entries[stored:])
                stored = len(entries)
            if number >= due:
                due *= _GROWTH
                yield Listing(_rows(entries), whole=False, unread=sequences[file])
            elif number % _REPLAYS == 0:
                yield None
    finally:
        index.cache_entries(home, entries[stored:])
    index.tidy_cache(home, entries)
    note_sequence(home, max((entry.summary.sequence for entry in entries if entry.summary), default=0))
    yield Listing(_rows(entries), whole=True)


def whole_listing(home: Home) -> Listing:
    return next(listing for listing in scan(home) if listing and listing.whole)


def _rows(entries: list[Entry]) -> list[Listed]:
    by_series: dict[str, list[tuple[File, Summary]]] = defaultdict(list)
    unreadable = []
    replays = _replays(entry.summary for entry in entries if entry.summary)
    for entry in entries:
        if entry.file.deleted:
            continue
        if summary := entry.summary:
            summary = replace(summary, replayed=True) if (summary.identity, summary.sequence) in replays else summary
            by_series[summary.version.series].append((entry.file, summary))
        else:
            unreadable.append(Listed((entry.file,), None, cause=entry.cause, detail=entry.detail))
    rows = [row for series in sorted(by_series) for row in _versions(by_series[series])]
    rows.sort(key=lambda row: (row.summary and (row.summary.sequence, row.summary.last_played)) or (), reverse=True)
    seen = {row.summary.cards for row in rows if row.summary and row.summary.finished and not row.summary.guest}
    for number, row in enumerate(rows):
        if (
            (summary := row.summary)
            and summary.guest
            and summary.played
            and summary.whole
            and summary.cards not in seen
        ):
            rows[number] = replace(row, unseen=True)
    return rows + sorted(unreadable, key=lambda row: row.files)


def _replays(summaries: Iterable[Summary]) -> set[tuple[str, int]]:
    """The versions played on after the same cards had been played in another series, even one deleted since."""
    by_cards = defaultdict(list)
    for summary in summaries:
        if summary.played and not summary.guest:
            by_cards[summary.seed, len(summary.names)].append(summary)
    replays = set()
    for alike in by_cards.values():
        if len(alike) > 1:
            begun = {one.identity: one.first_sequence for one in alike if one.first_sequence}
            earliest = sorted(begun, key=begun.__getitem__)[:2]
            versions: dict[str, dict[int, Summary]] = defaultdict(dict)
            for one in alike:
                versions[one.identity][one.sequence] = one
            for one in alike:
                after_another = any(other != one.identity and begun[other] < one.sequence for other in earliest)
                if after_another or any(_plays_again(one, other) for other in versions[one.identity].values()):
                    replays.add((one.identity, one.sequence))
    return replays


def _plays_again(one: Summary, other: Summary) -> bool:
    """Whether a version went back to a copy, and played otherwise a deal that the other had finished."""
    if other.sequence >= one.sequence or not other.finished_deals or one.version.descends_from(other.version):
        return False
    return not one.version.moves.startswith(other.version.moves[: other.deal_ends[-1]])


def _versions(copies: list[tuple[File, Summary]]) -> list[Listed]:
    """The rows of one series. Where it has parted, the first is the furthest, and of equals the first played."""
    if len(copies) == 1:
        return [Listed((copies[0][0],), copies[0][1])]
    files, summaries = zip(*sorted(copies, key=lambda copy: copy[0].name), strict=True)
    standing = []
    for branch in branches([summary.version for summary in summaries]):
        summary = replace(
            summaries[branch[0]],
            guest=all(one.guest for one in summaries),
            assisted=any(summaries[place].assisted for place in branch),
            opponent_failed=any(summaries[place].opponent_failed for place in branch),
        )
        standing.append((tuple(files[place] for place in branch), summary))
    if len(standing) == 1:
        return [Listed(*standing[0])]
    standing.sort(key=lambda one: (-one[1].finished_deals, one[1].sequence))
    deal = _first_difference([summary for _, summary in standing])
    return [Listed(*one, Parting(number, len(standing), deal)) for number, one in enumerate(standing, 1)]


def _first_difference(summaries: list[Summary]) -> int:
    alike = (len({one.version.moves[:end] for one in summaries}) == 1 for end in summaries[0].deal_ends)
    return min(sum(alike), summaries[0].deals - 1)
