from dataclasses import replace
from shutil import rmtree

import msgspec
import pytest

from lupaus_gui.play import assessment, coaching
from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.rating import LEVEL_MARKS, RECENT, ratings, standard_deals
from lupaus_gui.play.weaknesses import weaknesses
from lupaus_gui.rules.house import LUPAUS, HouseRules, Order
from lupaus_gui.rules.players import Level
from lupaus_gui.saves import form
from lupaus_gui.saves.form import Form, forms_of
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.reviews import DealReview, Decision, Fault, add_reviews, deal_keys
from lupaus_gui.saves.summary import Summary
from tests.games import played_record, saved

WHOLE = played_record()
SUMMARY = Summary.of(WHOLE)
TINY = HouseRules(Order.DOWN, 1)


def review(number, lost, fault=Fault.BID_HIGH, method=1, stake=1.0):
    return DealReview(number, method, 5.0, (Decision(number, (0.0, lost), 1, 0, True, fault=fault),), stake)


def library(*series):
    """Summaries and forms. Each series is the loss in every deal, or its reviews."""
    summaries = [msgspec.structs.replace(SUMMARY, identity=str(n), sequence=n) for n in range(len(series))]
    reviews = [one if isinstance(one, list) else [review(n, one) for n in range(19)] for one in series]
    return summaries, {str(n): Form.of(one) for n, one in enumerate(reviews)}


def test_the_rating_falls_with_the_loss_and_grows_surer():
    first, second, third = (one.rating for one in ratings(*library(1.0, 1.0, 3.0)))
    assert first.value == pytest.approx(second.value)
    assert (second.error < first.error, third.value < second.value) == (True, True)
    assert [LEVEL_MARKS[level] for level in Level] == sorted(LEVEL_MARKS.values())


def test_it_forgets_all_but_the_latest_series():
    assert ratings(*library(9.0, *[1.0] * RECENT))[-1].rating.value == pytest.approx(
        ratings(*library(1.0))[0].rating.value
    )


def test_the_score_does_not_move_it_and_assisted_series_do_not_count():
    (one, other), forms = library(1.0, 5.0)
    lucky, assisted = msgspec.structs.replace(one, totals=(300, 0, 0, 0)), msgspec.structs.replace(other, assisted=True)
    assert [rated.rating for rated in ratings([lucky, assisted], forms)] == [ratings([one], forms)[0].rating]
    assert weaknesses([assisted], forms) == []


def test_it_allows_for_the_table_the_hands_and_the_scoring():
    assert sum(standard_deals(4, size) for size in LUPAUS.hand_sizes(4)) == pytest.approx(19, abs=0.1)
    assert standard_deals(7, 5) < standard_deals(4, 5) < standard_deals(4, 9)
    doubled = [review(n, 2.0, stake=2.0) for n in range(19)]
    assert ratings(*library(doubled))[0].rating == ratings(*library(1.0))[0].rating


def test_a_few_deals_give_no_rating():
    assert ratings(*library([review(0, 1.0), *[None] * 18])) == []


def test_the_costliest_kind_comes_first_with_its_worst_examples():
    kinds = [review(0, 2.0), review(1, 3.0, Fault.TOO_SOON), review(2, 9.0, Fault.WRONG_CARD), review(3, 1.5)]
    first, *rest = weaknesses(*library(kinds, [review(0, 0.5, Fault.TOO_SOON), review(1, 4.0)]))
    assert (first.fault, first.times, first.lost_a_deal) == (Fault.BID_HIGH, 3, 7.5 / 6)
    assert [(one.series.identity, one.number, one.lost) for one in first.examples] == [("1", 1, 4.0), ("0", 0, 2.0)]
    assert [one.fault for one in rest] == [Fault.TOO_SOON, Fault.WRONG_CARD]


def test_a_review_is_read_once_until_it_changes(home, monkeypatch):
    keys = deal_keys(SUMMARY)
    add_reviews(home, WHOLE.identity, {keys[0]: review(0, 2.0)})
    first = forms_of(home, [SUMMARY])
    with monkeypatch.context() as patch:
        patch.setattr(form, "read_reviews", None)
        assert forms_of(home, [SUMMARY]) == first
    add_reviews(home, WHOLE.identity, {keys[1]: review(1, 3.0)})
    assert forms_of(home, [SUMMARY])[WHOLE.identity].behind[:3] == (2.0, 3.0, None)
    rmtree(home.reviews)
    assert forms_of(home, [SUMMARY]) == {}


def test_only_the_latest_series_are_caught_up_and_old_figures_stay_meanwhile(home, monkeypatch):
    monkeypatch.setattr(assessment, "CAUGHT_UP", 2)
    for seed in range(3):
        saved(home, record := played_record(3, seed=seed, rules=TINY))
        add_reviews(home, record.identity, {deal_keys(Summary.of(record))[0]: review(0, 77.0)})
    saved(home, replace(played_record(3, seed=9, rules=TINY), guest=True))
    listing = whole_listing(home)
    first, *_, last = filter(None, assessment.assess(home, listing))
    assert (first.judged, first.due, last.judged) == (0, 2, 2)
    assert [one.lost for one in first.forms.values()] == [77] * 3
    assert [last.forms[one.identity].methods for one in listing.counted] == [{coach_method()}] * 2 + [{1}]
    monkeypatch.setattr(coaching, "pondered", None)
    assert [one.due for one in assessment.assess(home, listing) if one] == [0]
