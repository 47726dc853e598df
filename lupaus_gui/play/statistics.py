"""Gathering the statistics, as a job for the worker thread."""

from collections.abc import Iterator
from contextlib import suppress

from lupaus_gui.play.thinking import coach
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import Listing, scan
from lupaus_gui.saves.reviews import points_lost
from lupaus_gui.saves.statistics import Statistics


def gather(home: Home) -> Iterator[list[Statistics] | None]:
    """Ever fuller figures, of the series that count and of those that count apart. Nones are chances to cancel."""
    for listing in scan(home):
        lost = points_lost(home, listing.counted) if listing else {}
        yield _both(listing, lost) if listing else None
    assert listing
    # A review that was begun in mid-series is taken to the end, since a part would give a wrong figure.
    for row in listing.rows:
        if (summary := row.summary) and row.counts and summary.finished and lost.get(summary.identity, 0) is None:
            with suppress(SaveError):
                yield from (None for _ in coach().review_series(home, load(row.files[0].path(home)), 0))
            lost |= points_lost(home, [summary])
            yield _both(listing, lost)


def _both(listing: Listing, lost: dict[str, float | None]) -> list[Statistics]:
    counted = listing.counted
    return [Statistics.of(counted, lost, apart) for apart in (False, True)]
