"""The coach's work, as jobs for the worker thread. NumPy loads with this module."""

from collections.abc import Iterator

from lupaus_gui.ai import coach
from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview, Decision, add_reviews, deal_keys, read_reviews
from lupaus_gui.saves.summary import Summary


def review_series(home: Home, record: Record, first: int) -> Iterator[DealReview | None]:
    """Each finished deal's review, that of deal `first` first. The Nones between are chances to cancel."""
    series = record.game
    assert isinstance(series, Series)
    summary = Summary.of(record)
    known, keys = read_reviews(home, summary), deal_keys(summary)
    for number in sorted(range(len(keys)), key=lambda number: number != first):
        review, deal = known.get(keys[number]), series.deals[number]
        turns = [state for state in deal.history()[:-1] if state.table.turn == PERSON]
        choices = [state for state in turns if len(state.legal_moves()) > 1]
        if review is None or review.coach != coach_method() or not _fits(review, number, choices):
            decisions = []
            for state in choices:
                decisions.append(_decision(state, deal))
                yield None
            review = DealReview(number, coach_method(), coach.worth(turns[0].view(PERSON)), tuple(decisions))
            add_reviews(home, record.identity, {keys[number]: review})
        yield review


class CoachJobs:
    hint = staticmethod(coach.hint)
    forecasts = staticmethod(coach.forecasts)
    review_series = staticmethod(review_series)


def _fits(review: DealReview, number: int, choices: list[Deal]) -> bool:
    """A stored review may have come from outside, in a backup."""
    shape = [(len(state.table.moves), len(state.legal_moves())) for state in choices]
    return review.number == number and [(one.step, len(one.losses)) for one in review.decisions] == shape


def _decision(state: Deal, ending: Deal) -> Decision:
    step, view = len(state.table.moves), state.view(PERSON)
    moves, made = view.legal_moves(), ending.table.moves[step]
    verdicts = {move: coach.judge(view, move) for move in moves}
    losses = tuple(verdict.lost for verdict in verdicts.values())
    return Decision(step, losses, moves.index(made), moves.index(verdicts[made].best), verdicts[made].mistake)
