"""The reviews that are kept of a series. Reading them loads no NumPy."""

from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.decisions import choices_in
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview, deal_keys, read_reviews
from lupaus_gui.saves.summary import Summary


def stored_reviews(home: Home, record: Record) -> dict[int, DealReview]:
    """By deal: those that fit the series, whatever method made them."""
    series, summary = record.game, Summary.of(record)
    assert isinstance(series, Series)
    known = read_reviews(home, summary)
    found = {number: known[key] for number, key in enumerate(deal_keys(summary)) if key in known}
    return {
        number: review
        for number, review in found.items()
        if review.number == number and choices_in(review, series.deals[number]) is not None
    }


def fresh_reviews(home: Home, record: Record) -> dict[int, DealReview]:
    """Those of today's method."""
    return {number: review for number, review in stored_reviews(home, record).items() if review.coach == coach_method()}
