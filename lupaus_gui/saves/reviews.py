"""Reviews that have been worked out: one file a series. They take long to make, so they are kept and backed up."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.summary import Summary
from lupaus_gui.saves.versions import digest

_UNREADABLE = (OSError, ValueError, msgspec.DecodeError)


class Decision(Struct, frozen=True, array_like=True):
    """One choice of the person's."""

    step: int  # the moves of the deal before it
    losses: tuple[float, ...]  # expected points lost against the best, for each legal move in order
    made: int  # the move made, and the best one, as places in that order
    best: int
    mistake: bool  # whether the loss is beyond sampling noise

    def __post_init__(self) -> None:
        if not {self.made, self.best} <= set(range(len(self.losses))):
            raise ValueError("not one of the moves")

    @property
    def lost(self) -> float:
        return self.losses[self.made]


class DealReview(Struct, frozen=True, array_like=True):
    number: int
    coach: int  # a fingerprint of the method that judged it
    worth: float  # the expert's expected score with the person's cards
    decisions: tuple[Decision, ...]

    @property
    def lost(self) -> float:
        """In mistakes. Small differences are left out, since their sum would mostly be noise."""
        return sum(decision.lost for decision in self.decisions if decision.mistake)


Reviews = dict[str, DealReview]
"""By `deal_keys`, so that every version of a series finds its own."""


def deal_keys(summary: Summary) -> list[str]:
    """For each finished deal, a name that changes with its moves."""
    version, spans = summary.version, pairwise([0, *summary.deal_ends])
    return [digest(version.series, start, version.moves[start:end]) for start, end in spans]


def read_reviews(home: Home, summary: Summary) -> Reviews:
    return _stored(home, summary.identity) or _of_first_release(home, summary)


def add_reviews(home: Home, identity: str, reviews: Reviews) -> None:
    with suppress(OSError):  # they can be made again, and saving the series tells of the disk
        write_atomically(_path(home, identity), msgspec.json.encode(_stored(home, identity) | reviews))


def restore_reviews(home: Home, identity: str, data: bytes) -> None:
    """Add a backup's to those that are here. Raises ValueError."""
    try:
        reviews = msgspec.json.decode(data, type=Reviews)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from error
    if reviews.keys() - (stored := _stored(home, identity)).keys():
        add_reviews(home, identity, reviews | stored)


def points_lost(home: Home, summaries: Iterable[Summary]) -> dict[str, float | None]:
    """A deal, by identity, for each series that has a review. None where some finished deal has none yet."""
    reviewed, earlier = {path.stem for path in home.reviews.glob("*.json")}, first_release_reviews(home)
    lost: dict[str, float | None] = {}
    for summary in summaries:
        if summary.identity in reviewed or (earlier and _first_release_name(summary) in earlier):
            reviews, keys = read_reviews(home, summary), deal_keys(summary)
            if found := [reviews[key].lost for key in keys if key in reviews]:
                lost[summary.identity] = sum(found) / len(keys) if len(found) == len(keys) else None
    return lost


def first_release_reviews(home: Home) -> set[str]:
    return {path.name for path in home.cache.glob("review-*")}


def _path(home: Home, identity: str) -> Path:
    return home.reviews / f"{identity}.json"


def _stored(home: Home, identity: str) -> Reviews:
    with suppress(*_UNREADABLE):
        return msgspec.json.decode(_path(home, identity).read_bytes(), type=Reviews)
    return {}


def _first_release_name(summary: Summary) -> str:
    return f"review-{summary.started:%Y-%m-%d-%H%M%S-%f}"


def _of_first_release(home: Home, summary: Summary) -> Reviews:
    """It kept them in the cache: a line with its version, and then a list."""
    with suppress(*_UNREADABLE):
        data = (home.cache / _first_release_name(summary)).read_bytes().partition(b"\n")[2]
        by_number = {review.number: review for review in msgspec.msgpack.decode(data, type=list[DealReview])}
        keys = enumerate(deal_keys(summary))
        reviews = {key: replace(by_number[number], coach=0) for number, key in keys if number in by_number}
        add_reviews(home, summary.identity, reviews)
        return reviews
    return {}
