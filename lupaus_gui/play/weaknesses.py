"""The kinds of mistake that have cost the player most of late."""

from collections.abc import Iterable
from typing import NamedTuple

from lupaus_gui.play.rating import RECENT, rated_series
from lupaus_gui.saves.form import Forms
from lupaus_gui.saves.reviews import Fault
from lupaus_gui.saves.summary import Summary


class Example(NamedTuple):
    series: Summary
    number: int  # of the deal
    step: int  # the moves of the deal before it
    lost: float


class Weakness(NamedTuple):
    fault: Fault
    times: int
    lost_a_deal: float
    examples: list[Example]  # the worst of each series, the costliest first


def weaknesses(summaries: Iterable[Summary], forms: Forms, recent: int = RECENT) -> list[Weakness]:
    """In the latest series that count for the rating. The costliest is first, but what fits no kind comes last."""
    series, found = rated_series(summaries, forms)[-recent:], []
    deals = sum(lost is not None for _, form in series for lost in form.behind)
    for fault in Fault:
        if slips := [(summary, slip) for summary, form in series for slip in form.slips if slip.fault is fault]:
            examples = [Example(summary, slip.number, slip.step, slip.worst) for summary, slip in slips]
            times, lost = sum(slip.times for _, slip in slips), sum(slip.lost for _, slip in slips)
            found.append(Weakness(fault, times, lost / deals, sorted(examples, key=lambda one: -one.lost)))
    return sorted(found, key=lambda one: (one.fault is Fault.WRONG_CARD, -one.lost_a_deal))
