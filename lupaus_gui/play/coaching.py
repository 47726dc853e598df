"""The coach's work, as jobs for a worker thread. Nones are chances to cancel."""

from collections.abc import Iterable, Iterator

from lupaus_gui.ai.playouts import Steps
from lupaus_gui.ai.showing import both_ways
from lupaus_gui.ai.weighing import Weighing
from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.decisions import Choice, decision, turns_to_judge
from lupaus_gui.play.pondering import pondered
from lupaus_gui.play.stored import fresh_reviews
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import View
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview, add_reviews, deal_keys
from lupaus_gui.saves.summary import Summary


def weigh(view: View) -> Iterator[Weighing | None]:
    weighing = yield from pondered(view)
    yield weighing


def ponder(deal: Deal) -> Iterator[None]:
    """Weigh the choice that the person has now, and then the earlier ones of the deal."""
    choosing = deal.table.turn == PERSON and len(deal.view(PERSON).legal_moves()) > 1
    for view in (*[deal.view(PERSON)] * choosing, *turns_to_judge(deal)):
        yield from pondered(view)


def review_series(home: Home, record: Record, numbers: Iterable[int] | None = None) -> Iterator[DealReview | None]:
    """Judge and store those finished deals, in that order. Without numbers, all come, and only the stale are judged."""
    series = record.game
    assert isinstance(series, Series)
    keys, known = deal_keys(Summary.of(record)), fresh_reviews(home, record) if numbers is None else {}
    for number in range(len(keys)) if numbers is None else numbers:
        if not (review := known.get(number)):
            review = yield from _review(series.deals[number], number)
            add_reviews(home, record.identity, {keys[number]: review})
        yield review


def show(choice: Choice) -> Iterator[tuple[Deal, Deal] | None]:
    ways = yield from both_ways(choice.view, choice.made, choice.best)
    yield ways


def _review(deal: Deal, number: int) -> Steps[DealReview]:
    worth, decisions = 0.0, []
    for view in turns_to_judge(deal):
        weighing = yield from pondered(view)
        if view.table.bidding:
            worth = weighing.of(weighing.best).points[PERSON]
        if len(weighing.options) > 1:
            decisions.append(decision(view, weighing, deal.table.moves[len(view.table.moves)]))
    return DealReview(number, coach_method(), worth, tuple(decisions), _stake(deal.table.rules) / _stake(LUPAUS))


def _stake(rules: HouseRules) -> int:
    """What the common bids gain by being made, against taking one trick more."""
    return sum(rules.points(bid, bid) - rules.points(bid, bid + 1) for bid in range(3))
