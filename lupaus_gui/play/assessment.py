"""How good the player is, as a job for a worker thread. It catches up the latest series that lack today's review."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import NamedTuple

from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.rating import Rated, ratings
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.weaknesses import Weakness, weaknesses
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.form import Form, Forms, forms_of, read_forms
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import Listing, scan

CAUGHT_UP = 20  # the latest series. An earlier one is judged when its review opens


class Assessment(NamedTuple):
    forms: Forms
    ratings: list[Rated]
    weaknesses: list[Weakness]
    judged: int = 0  # deals, of those that are being caught up
    due: int = 0


def as_stored(home: Home) -> Generator[None, None, tuple[Listing, Assessment]]:
    """Of the whole library, with no more judging."""
    for listing in scan(home):
        if not (listing and listing.whole):
            yield None
    assert listing
    return listing, (yield from _stored(home, listing))


def _stored(home: Home, listing: Listing) -> Generator[None, None, Assessment]:
    counted = listing.counted
    for forms in read_forms(home, counted):
        if forms is None:
            yield None
    assert forms is not None
    return Assessment(forms, ratings(counted, forms), weaknesses(counted, forms))


def assess(home: Home, listing: Listing) -> Iterator[Assessment | None]:
    """First with what is stored, and again after each deal that is judged. Nones are chances to cancel."""
    now = yield from _stored(home, listing)
    counted, forms = listing.counted, now.forms
    played = [(row, row.summary) for row in listing.rows if row.counts and row.summary and row.summary.played]
    latest = [(row, summary) for row, summary in played if summary.finished_deals][:CAUGHT_UP]
    stale = [(row, summary) for row, summary in latest if not _is_fresh(forms.get(summary.identity))]
    due = sum(summary.finished_deals for _, summary in stale)
    yield (now := now._replace(due=due))
    for row, summary in stale:
        before = now.judged
        with suppress(SaveError):
            for review in coach().review_series(home, load(row.files[0].path(home))):
                yield (now := now._replace(judged=now.judged + 1)) if review else None
        forms = forms | forms_of(home, [summary])
        judged = before + summary.finished_deals
        yield (now := Assessment(forms, ratings(counted, forms), weaknesses(counted, forms), judged, due))


def _is_fresh(form: Form | None) -> bool:
    return form is not None and form.whole and form.methods == {coach_method()}
