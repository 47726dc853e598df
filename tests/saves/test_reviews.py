from dataclasses import replace
from pathlib import Path
from shutil import rmtree

import msgspec
import pytest

from lupaus_gui.play.stored import stored_reviews
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves.form import Form, forms_of, points_lost
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.reviews import DealReview, Decision, add_reviews, deal_keys, restore_reviews
from lupaus_gui.saves.summary import Summary
from tests.games import played_record
from tests.saves.sittings import later

RECORD = played_record(rules=HouseRules(largest_hand=2))


def reviewed(home, record, losses):
    keys = deal_keys(Summary.of(record))
    reviews = [DealReview(n, 1, 5.0, (Decision(0, (0.0, lost), 1, 0, True),)) for n, lost in enumerate(losses)]
    add_reviews(home, record.identity, dict(zip(keys, reviews, strict=True)))


def lost(home, record):
    return points_lost(forms_of(home, [Summary.of(record)])).get(record.identity, "no review")


def test_a_review_of_the_first_deal_is_not_taken_for_the_whole_series(home):
    assert lost(home, RECORD) == "no review"
    reviewed(home, early := later(RECORD, 14), [0.0])
    assert (lost(home, early), lost(home, RECORD)) == (0.0, None)
    reviewed(home, RECORD, [0.0, 3.0, 6.0])
    assert lost(home, RECORD) == 3.0


def test_a_deal_played_otherwise_has_no_review(home):
    reviewed(home, early := later(RECORD, 12), [2.0])
    bidding = later(RECORD, 1).game
    series = bidding.after(bidding.deal.table.open_bidder, (bidding.deal.table.bids[0] + 1) % 3)
    while not series.deal.table.over:
        series = series.after(series.deal.table.turn, series.deal.legal_moves()[0])
    assert lost(home, replace(early, game=series)) == "no review"


def test_the_first_releases_reviews_come_out_of_its_cache(home):
    reviews = [[number, 1234, 5.0, [[0, [0.0, 3.0], 1, 0, True]]] for number in range(3)]
    name = f"review-{RECORD.started:%Y-%m-%d-%H%M%S-%f}"
    write_atomically(home.cache / name, b"1.0.0\n" + msgspec.msgpack.encode(reviews))
    assert lost(home, RECORD) == 3.0
    rmtree(home.cache)
    assert lost(home, RECORD) == 3.0


def test_the_sample_fits_its_series(home):
    record = load(Path(__file__).parent / "samples" / "version-2-daily.lupaus")
    restore_reviews(home, record.identity, Path(__file__).with_name("reviews-2.json").read_bytes())
    assert list(stored_reviews(home, record)) == [0]


def test_a_figure_that_would_overflow_the_rating_is_refused_or_counts_for_nothing(home):
    with pytest.raises(ValueError, match="<="):
        restore_reviews(home, RECORD.identity, b'{"a": [0, 1, 5.0, [[0, [0.0, 1e308], 1, 0, true]]]}')
    assert Form.of([DealReview(0, 1, 5.0, (Decision(0, (0.0, 3.0), 1, 0, True),), stake=1e-320)]).behind == (0.0,)
