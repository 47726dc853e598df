import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from shutil import copy, rmtree

import pytest

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves import index, library
from lupaus_gui.saves.errors import Cause
from lupaus_gui.saves.library import delete
from lupaus_gui.saves.listing import scan, whole_listing
from tests.games import played_record, saved
from tests.saves.sittings import rows, sitting, to_move

SHORT = HouseRules(largest_hand=2)


def played(home, moves=10**6, seed=1, **changes):
    record = sitting(home, played_record(moves=0, seed=seed, rules=SHORT), to_move(moves))
    return saved(home, replace(record, **changes))


def seeds(listed):
    return [row.summary.seed for row in listed]


def test_conflicted_copies_are_one_series(home):
    path = played(home)
    for number in range(3):
        copy(path, home.series / f"conflicted copy {number}.lupaus")
    [row] = rows(home)
    assert (len(row.files), row.parting, row.summary.replayed, len(whole_listing(home).counted)) == (4, None, False, 1)
    assert row.summary.portraits == (0, 1, 2, 3)


def test_file_dates_never_order_the_list(home):
    for seed in range(12):
        os.utime(played(home, 5, seed), (1000 - seed, 1000 - seed))
    listings = [listing for listing in scan(home) if listing]
    assert seeds(listings[-1].rows) == list(reversed(range(12)))
    assert len(listings) > 1
    for listing in listings:
        assert listing.rows[0].summary.seed == 11 or listing.rows[0].summary.sequence <= listing.unread


@pytest.mark.parametrize("only_the_series_were_copied", [False, True])
def test_a_clock_that_was_set_back_does_not_reorder(home, monkeypatch, only_the_series_were_copied):
    played(home, 5, seed=1)
    if only_the_series_were_copied:
        home.sequence.unlink()
        rows(home)
    last_year = datetime.now(UTC) - timedelta(days=365)
    monkeypatch.setattr(library, "datetime", type("Clock", (), {"now": lambda zone: last_year}))
    played(home, 5, seed=2, started=last_year)
    assert (seeds(rows(home)), rows(home)[0].summary.last_played) == ([2, 1], last_year)


def test_a_change_that_is_not_play_keeps_the_date(home):
    record = sitting(home, played_record(moves=0), to_move(5))
    sitting(home, played_record(moves=0), to_move(5))
    helped = sitting(home, record, lambda one: replace(one, assisted=True))
    assert (helped.sequence, helped.last_played) == (record.sequence, record.last_played)


def test_cards_played_before_count_apart_even_if_the_first_series_is_deleted(home):
    played(home, moves=2)  # bids alone show nothing
    played(home, guest=True)
    first, _ = played(home), played(home)
    assert [row.summary.counts_apart for row in rows(home)[:2]] == [True, False]
    delete(home, [first])
    assert rows(home)[0].summary.replayed


def test_an_unreadable_file_is_named_and_hides_no_other(home):
    played(home)
    (home.series / "torn.LUPAUS").write_bytes(b'{"format": "lupaus"')
    good, torn = rows(home)
    assert (good.summary.sizes, torn.cause, torn.files[0].name) == (bytes([2, 1, 2]), Cause.CUT_SHORT, b"torn.LUPAUS")


def test_the_cache_spares_reading_and_can_be_spoilt_or_deleted(home, monkeypatch):
    path = played(home)
    first = rows(home)
    with monkeypatch.context() as patch:
        patch.setattr(index, "load", None)
        patch.setattr(index, "read", None)
        assert (rows(home), index.places(home)) == (first, {first[0].summary.identity: [path]})
    for part in home.cache.iterdir():
        part.write_bytes(part.read_bytes()[:30])
    assert rows(home) == first
    rmtree(home.cache)
    assert rows(home) == first


def test_one_series_is_found_without_reading_the_others(home, monkeypatch):
    path, *others = (played(home, 5, seed) for seed in range(4))
    identity, copy = index.load(path).identity, home.series / "copy.LUPAUS"
    monkeypatch.setattr(index, "_FEW_FILES", 1)
    assert index.places_at_once(home, path) is None
    rows(home)
    copy.write_bytes(path.read_bytes())
    read, opened = index.read, set()
    monkeypatch.setattr(index, "read", lambda path: opened.add(path) or read(path))
    assert set(index.places_at_once(home, path)[identity]) == opened == {path, copy}
    others[0].write_bytes(path.read_bytes())
    path.unlink()
    assert set(index.places_at_once(home, others[0])[identity]) == {others[0], copy}


def test_each_summary_is_written_once_even_if_the_listing_is_cut_short(home, monkeypatch):
    for seed in range(30):
        played(home, 5, seed)
    monkeypatch.setattr(index, "PART", 5)
    listings = scan(home)
    next(listings), next(listings), listings.close()
    assert len(rows(home)) == 30
    assert sum(part.read_bytes().count(b".lupaus") for part in index._parts(home)) == 30


def test_the_cache_does_not_grow_with_the_moves(home):
    path = played(home)
    for number in range(100):
        os.utime(path, (number, number))
        rows(home)
    assert len(list(home.cache.iterdir())) <= 2 * 41


def test_going_back_to_a_copy_after_deleting_the_series_counts_apart(home):
    copy = sitting(home, played_record(moves=0, rules=SHORT), to_move(1))
    delete(home, [saved(home, sitting(home, copy, to_move(99)))])
    series = copy.game.after(copy.game.deal.table.open_bidder, (copy.moves[0] + 1) % 3)
    saved(home, sitting(home, copy, lambda record: replace(record, game=series)))
    assert [row.summary.replayed for row in rows(home)] == [True]
