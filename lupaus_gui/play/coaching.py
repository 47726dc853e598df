"""The coach's work, as jobs for the worker thread. NumPy loads with this module."""

from collections.abc import Iterator
from zlib import crc32

from lupaus_gui.ai import coach, search
from lupaus_gui.assets import resource
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview, Decision, read_reviews, write_reviews


def review_series(home: Home, record: Record, first: int) -> Iterator[DealReview | None]:
    """Each finished deal's review, that of deal `first` first. The Nones between are chances to cancel."""
    series = record.game
    assert isinstance(series, Series)
    method = str((coach.EFFORT, search.DOUBT, search.LEAST_GAIN)).encode()
    judged_by = crc32(resource("weights", "network.npz").read_bytes(), crc32(method))
    known = {review.fingerprint: review for review in read_reviews(home, record.started)}
    finished, reviews = series.sheet.finished_deals, []
    for number in sorted(range(finished), key=lambda number: number != first):
        deal = series.deals[number]
        fingerprint = crc32(f"{series.code} {number} {deal.table.moves}".encode(), judged_by)
        if fingerprint not in known:
            turns = [state for state in deal.history()[:-1] if state.table.turn == PERSON]
            decisions = []
            for state in turns:
                if len(state.legal_moves()) > 1:
                    decisions.append(_decision(state, deal))
                    yield None
            known[fingerprint] = DealReview(number, fingerprint, coach.worth(turns[0].view(PERSON)), tuple(decisions))
            write_reviews(home, record.started, list(known.values()), whole=False)
        reviews.append(known[fingerprint])
        if len(reviews) == finished:
            write_reviews(home, record.started, reviews, whole=True)
        yield reviews[-1]


class CoachJobs:
    hint = staticmethod(coach.hint)
    forecasts = staticmethod(coach.forecasts)
    review_series = staticmethod(review_series)


def _decision(state: Deal, ending: Deal) -> Decision:
    step, view = len(state.table.moves), state.view(PERSON)
    moves, made = view.legal_moves(), ending.table.moves[step]
    verdicts = {move: coach.judge(view, move) for move in moves}
    losses = tuple(verdict.lost for verdict in verdicts.values())
    return Decision(step, losses, moves.index(made), moves.index(verdicts[made].best), verdicts[made].mistake)
