"""Reviews that have been worked out. They are only a cache: the saved series are the truth."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from lupaus_gui.saves.cache import read_cache, write_cache
from lupaus_gui.saves.home import Home


class Decision(Struct, frozen=True, array_like=True):
    """One choice of the person's."""

    step: int  # the moves of the deal before it
    losses: tuple[float, ...]  # expected points lost against the best, for each legal move in order
    made: int  # the move made, and the best one, as places in that order
    best: int
    mistake: bool  # whether the loss is beyond sampling noise

    @property
    def lost(self) -> float:
        return self.losses[self.made]


class DealReview(Struct, frozen=True, array_like=True):
    number: int
    fingerprint: int  # of the deal and of the coach that judged it
    worth: float  # the expert's expected score with the person's cards
    decisions: tuple[Decision, ...]

    @property
    def lost(self) -> float:
        """In mistakes. Small differences are left out, since their sum would mostly be noise."""
        return sum(decision.lost for decision in self.decisions if decision.mistake)


def read_reviews(home: Home, started: datetime) -> list[DealReview]:
    return read_cache(_path(home, started), list[DealReview]) or []


def write_reviews(home: Home, started: datetime, reviews: list[DealReview], whole: bool) -> None:
    """`whole` says that every finished deal is among them."""
    write_cache(_path(home, started), reviews)
    if whole:
        lost = sum(review.lost for review in reviews) / len(reviews)
        write_cache(home.cache / "losses", read_losses(home) | {started: lost})


def read_losses(home: Home) -> dict[datetime, float]:
    """Points lost a deal in each reviewed series, by when it started."""
    return read_cache(home.cache / "losses", dict[datetime, float]) or {}


def _path(home: Home, started: datetime) -> Path:
    return home.cache / f"review-{started:%Y-%m-%d-%H%M%S-%f}"
