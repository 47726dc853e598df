"""Gathering the statistics, as a job for the worker thread."""

from collections.abc import Iterator
from typing import NamedTuple

from lupaus_gui.play.assessment import Assessment, assess
from lupaus_gui.saves.calendar import Calendar
from lupaus_gui.saves.form import Forms, points_lost
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import Listing, scan
from lupaus_gui.saves.statistics import Statistics


class Gathered(NamedTuple):
    listing: Listing
    statistics: list[Statistics]  # of the series that count, and of those that count apart
    assessment: Assessment | None = None  # once the listing is whole
    daily_streak: int = 0  # the longest


def gather(home: Home) -> Iterator[Gathered | None]:
    """Ever fuller figures. Nones are chances to cancel."""
    for listing in scan(home):
        if not (listing and listing.whole):
            yield listing and Gathered(listing, _both(listing, {}))
    assert listing
    forms, streak = None, Calendar(listing.rows).best_streak
    for assessment in assess(home, listing):
        if assessment and assessment.forms is not forms:
            statistics = _both(listing, forms := assessment.forms)
        yield assessment and Gathered(listing, statistics, assessment, streak)


def _both(listing: Listing, forms: Forms) -> list[Statistics]:
    counted, lost = listing.counted, points_lost(forms)
    return [Statistics.of(counted, lost, apart) for apart in (False, True)]
