"""Reviews that have been worked out: one file a series. They take long to make, so they are kept and backed up."""

from contextlib import suppress
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from lupaus_gui.saves.home import Home, read_whole, write_atomically
from lupaus_gui.saves.json_text import decode_json
from lupaus_gui.saves.summary import Summary
from lupaus_gui.saves.versions import digest

_UNREADABLE = (OSError, ValueError, msgspec.DecodeError)
# Far beyond any true value. A file may come from a backup, and must overflow neither a sum nor the cache.
_Whole = Annotated[int, Meta(ge=0, le=2**53)]
_Figure = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Fault(StrEnum):
    """A kind of mistake."""

    BID_HIGH = "bid-high"
    BID_LOW = "bid-low"
    TOO_SOON = "too-soon"  # going for a trick that should have been lost
    LET_GO = "let-go"  # losing one that should have been taken
    KEPT_DANGER = "kept-danger"
    MISSED_VOID = "missed-void"
    SPENT_WINNER = "spent-winner"  # playing a card that was needed later
    NO_SPOILING = "no-spoiling"  # the seat's own bid was no worse for it, but a rival's was better
    WRONG_CARD = "wrong-card"  # any other


class Evidence(Struct, frozen=True, array_like=True, gc=False):
    """The rest of a weighing, from which the reasons are told. The first five are by legal move."""

    errors: tuple[_Figure, ...]
    chances: tuple[_Figure, ...]
    wins: tuple[_Figure, ...]
    points: tuple[tuple[_Figure, ...], ...]  # and by seat
    behind: tuple[_Figure, ...]
    takes: tuple[_Figure, ...]
    top_trumps: _Whole


class Decision(Struct, frozen=True, array_like=True):
    """One choice of the person's."""

    step: _Whole  # the moves of the deal before it
    losses: tuple[_Figure, ...]  # expected points lost against the best, for each legal move in order
    made: int  # the move made, and the best one, as places in that order
    best: int
    mistake: bool  # whether the loss is beyond sampling noise
    evidence: Evidence | None = None  # the first release kept none
    fault: Fault | None = None  # of a move that is surely worse than the best

    def __post_init__(self) -> None:
        if not {self.made, self.best} <= set(range(len(self.losses))):
            raise ValueError("not one of the moves")
        if (found := self.evidence) and {
            len(part) for part in (found.errors, found.chances, found.wins, found.points, found.behind)
        } != {len(self.losses)}:
            raise ValueError("not a figure for each move")

    @property
    def lost(self) -> float:
        return self.losses[self.made]

    @property
    def behind(self) -> float:
        """The loss against the expert's own move. It may be negative, so its noise cancels in a sum."""
        return self.evidence.behind[self.made] if self.evidence else self.lost


class DealReview(Struct, frozen=True, array_like=True):
    number: _Whole
    coach: _Whole  # a fingerprint of the method that judged it
    worth: _Figure  # the expert's expected score with the person's cards
    decisions: tuple[Decision, ...]
    stake: _Figure = 1.0  # what a bid is worth under the series' scoring, against the default one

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


def decode_reviews(data: bytes) -> Reviews:
    """Raises ValueError."""
    return decode_json(data, Reviews)


def restore_reviews(home: Home, identity: str, data: bytes) -> None:
    """Add a backup's to those that are here. Raises ValueError."""
    reviews = decode_reviews(data)
    if reviews.keys() - (stored := _stored(home, identity)).keys():
        add_reviews(home, identity, reviews | stored)


def first_release_reviews(home: Home) -> set[str]:
    return {path.name for path in home.cache.glob("review-*")}


def _path(home: Home, identity: str) -> Path:
    return home.reviews / f"{identity}.json"


def _stored(home: Home, identity: str) -> Reviews:
    with suppress(*_UNREADABLE):
        return decode_reviews(read_whole(_path(home, identity)))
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
