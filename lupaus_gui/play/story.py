"""What there is to tell of a series that has ended."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lupaus_gui.ai.weighing import LEAST_MISTAKE
from lupaus_gui.play.assessment import Assessment, as_stored
from lupaus_gui.play.decisions import Choice
from lupaus_gui.play.highlights import ahead_after
from lupaus_gui.play.rating import Rating
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.home import Home


class RatingChange(NamedTuple):
    before: Rating | None
    after: Rating


def turning_point(sheet: Sheet) -> int:
    """The number of the deal from which the winners were ahead to the end."""
    deals = sheet.finished_deals
    while deals > 1 and ahead_after(sheet, deals - 1) == sheet.winners:
        deals -= 1
    return deals - 1


def best_choice(choices: Sequence[Choice]) -> tuple[Choice, float] | None:
    """The right move that was furthest ahead of every other, and by how much. Of two moves, one is too easy."""
    weighed = ((one, found) for one in choices if (found := one.weighing) and found.plays_like_the_best(one.made))
    clear = ((one, found.lead) for one, found in weighed if found.lead > LEAST_MISTAKE)
    return max(clear, key=lambda pair: (len(pair[0].decision.losses) > 2, pair[1]), default=None)


def rating_change(assessment: Assessment, identity: str) -> RatingChange | None:
    """None unless that series counts for the rating."""
    before = None
    for rated in assessment.ratings:
        if rated.series.identity == identity:
            return RatingChange(before, rated.rating)
        before = rated.rating
    return None


def standing(home: Home) -> Iterator[Assessment | None]:
    """A job for a worker thread. Nones are chances to cancel."""
    _, assessment = yield from as_stored(home)
    yield assessment
