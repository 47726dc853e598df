"""Statistics, derived from the summaries of the saved series."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lupaus_gui.rules.players import PERSON, Level
from lupaus_gui.saves.bests import Bests
from lupaus_gui.saves.summary import Summary

RECENT, LEAST_WINS = 10, 4  # for outgrowing a level


class Wins(NamedTuple):
    series: int
    won: int


class HeadToHead(NamedTuple):
    """The series in which the person finished ahead of one opponent, level with them, and behind."""

    ahead: int
    level: int
    behind: int


class Bids(NamedTuple):
    made: int
    over: int
    short: int


@dataclass(frozen=True)
class Statistics:
    """Of series against computers. Wins count only those played to the end, and bids every finished deal."""

    wins: Wins
    by_level: dict[Level | None, Wins]  # None is a table of mixed levels
    by_players: dict[int, Wins]
    by_opponent: dict[str, HeadToHead]
    bids: dict[int, Bids]  # by hand size
    losses: list[float]  # points lost a deal in each reviewed series, the earliest first
    bests: Bests
    outgrown: Level | None  # the level to move up to

    @staticmethod
    def of(summaries: Iterable[Summary], losses: Mapping[str, float | None], apart: bool) -> Statistics:
        played = [one for one in summaries if one.played and one.counts_apart == apart]
        played.sort(key=lambda one: one.sequence)
        whole = [one for one in played if one.finished_deals == one.deals]
        return Statistics(
            _wins(whole),
            _grouped(whole, _level),
            _grouped(whole, lambda one: len(one.names)),
            _head_to_head(whole),
            _bids(played),
            [lost for one in played if (lost := losses.get(one.identity)) is not None],
            Bests.of(played),
            None if apart else _outgrown(whole),
        )


def _level(summary: Summary) -> Level | None:
    return summary.levels[1] if len(set(summary.levels[1:])) == 1 else None


def _wins(summaries: Sequence[Summary]) -> Wins:
    return Wins(len(summaries), sum(one.ranks[PERSON] == 1 for one in summaries))


def _grouped[K: Hashable](summaries: Iterable[Summary], key: Callable[[Summary], K]) -> dict[K, Wins]:
    groups = defaultdict(list)
    for summary in summaries:
        groups[key(summary)].append(summary)
    return {name: _wins(group) for name, group in groups.items()}


def _head_to_head(summaries: Iterable[Summary]) -> dict[str, HeadToHead]:
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for summary in summaries:
        own = summary.ranks[PERSON]
        for name, rank in zip(summary.names[1:], summary.ranks[1:], strict=True):
            counts[name][0 if own < rank else 1 if own == rank else 2] += 1
    return {name: HeadToHead(*results) for name, results in counts.items()}


def _bids(summaries: Iterable[Summary]) -> dict[int, Bids]:
    deals = Counter(deal for one in summaries for deal in zip(one.sizes, one.bids, one.tricks, strict=True))
    counts: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for (size, bid, tricks), count in deals.items():
        counts[size][0 if tricks == bid else 1 if tricks > bid else 2] += count
    return {size: Bids(*counts[size]) for size in sorted(counts)}


def _outgrown(whole: Sequence[Summary]) -> Level | None:
    """The next level, if the person has lately won twice a fair share at the level last played."""
    level = _level(whole[-1]) if whole else None
    if level is None or level is Level.EXPERT:
        return None
    recent = [one for one in whole if _level(one) is level][-RECENT:]
    fair_share = sum(1 / len(one.names) for one in recent)
    return list(Level)[list(Level).index(level) + 1] if _wins(recent).won >= max(LEAST_WINS, 2 * fair_share) else None
