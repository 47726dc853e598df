"""What the rating and the kinds of mistake need of each series' review, cached so that no review is read twice."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.reviews import DealReview, Fault, deal_keys, first_release_reviews, read_reviews
from lupaus_gui.saves.summary import Summary

_CACHE = "form-1"
_READS = 8  # between one chance to cancel and the next
_LEAST_STAKE = 0.001  # under that of any scoring


class Slip(Struct, frozen=True, array_like=True, gc=False):
    """All of one kind in a series, and the worst of them."""

    fault: Fault
    times: int
    lost: float
    worst: float
    number: int  # of its deal
    step: int


class Form(Struct, frozen=True, array_like=True, gc=False):
    """Of one series. Where the scoring is not the default one, `behind` is scaled to that."""

    behind: tuple[float | None, ...]  # by finished deal: the points lost against the expert. None if not judged
    lost: float  # in mistakes
    methods: frozenset[int]
    slips: tuple[Slip, ...]

    @property
    def whole(self) -> bool:
        return None not in self.behind

    @staticmethod
    def of(reviews: list[DealReview | None]) -> Form:
        found = [review for review in reviews if review]
        choices = [(one.lost, review.number, one.step, one.fault) for review in found for one in review.decisions]
        by_fault = {fault: [choice[:3] for choice in choices if choice[3] is fault] for fault in Fault}
        return Form(
            tuple(_behind(review) if review else None for review in reviews),
            sum(review.lost for review in found),
            frozenset(review.coach for review in found),
            tuple(
                Slip(fault, len(some), sum(one[0] for one in some), *max(some))
                for fault, some in by_fault.items()
                if some
            ),
        )


Forms = dict[str, Form]
"""By identity, for each series with a review of some deal."""
_Cached = dict[str, tuple[int, int, bytes, Form]]  # the file's time and size, and the moves that it was read for


def read_forms(home: Home, summaries: Iterable[Summary]) -> Iterator[Forms | None]:
    """The forms come last. The Nones before are chances to cancel."""
    cached, files, earlier = _cached(home), _files(home), bool(first_release_reviews(home))
    forms, reads = {}, 0
    try:
        for summary in summaries:
            if summary.identity in files or earlier:
                stamp = *files.get(summary.identity, (0, 0)), summary.version.moves
                if cached.get(summary.identity, ())[:3] != stamp:
                    reviews = read_reviews(home, summary)
                    cached[summary.identity] = *stamp, Form.of([reviews.get(key) for key in deal_keys(summary)])
                    if (reads := reads + 1) % _READS == 0:
                        yield None
                if (form := cached[summary.identity][3]).methods:
                    forms[summary.identity] = form
    finally:
        if reads:
            with suppress(OSError):
                write_atomically(home.cache / _CACHE, msgspec.msgpack.encode(cached))
    yield forms


def forms_of(home: Home, summaries: Iterable[Summary]) -> Forms:
    return next(forms for forms in read_forms(home, summaries) if forms is not None)


def points_lost(forms: Forms) -> dict[str, float | None]:
    """In mistakes, a deal. None where some finished deal has no review yet."""
    return {identity: form.lost / len(form.behind) if form.whole else None for identity, form in forms.items()}


def _behind(review: DealReview) -> float:
    return sum(one.behind for one in review.decisions) / review.stake if review.stake > _LEAST_STAKE else 0.0


def _files(home: Home) -> dict[str, tuple[int, int]]:
    with suppress(OSError), os.scandir(home.reviews) as entries:
        return {one.name.removesuffix(".json"): (one.stat().st_mtime_ns, one.stat().st_size) for one in entries}
    return {}


def _cached(home: Home) -> _Cached:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.msgpack.decode((home.cache / _CACHE).read_bytes(), type=_Cached)
    return {}
