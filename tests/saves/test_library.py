from dataclasses import replace
from shutil import rmtree

import pytest

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves import summary
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import encode, load
from lupaus_gui.saves.library import SaveFile, delete, open_series, restore
from tests.games import played_record, random_series, saved


def later(record, moves, seed=1):
    return replace(record, game=random_series(moves=moves, seed=seed))


def listed(home):
    return list(summary.scan(home))[-1]


def test_a_second_copy_cannot_open_or_delete_a_series_that_is_open(home):
    path = saved(home, played_record(moves=5))
    first, _ = open_series(home, path)
    for act in (open_series, delete):
        with pytest.raises(SaveError, match="in_use"):
            act(home, path)
    first.close()
    assert open_series(home, path)[0].path == path


@pytest.mark.parametrize("lock", [b"", b"1\nlupaus\nanother-machine\n0123\n4567\n"])
def test_a_lock_left_by_a_crash_does_not_shut_the_series(home, lock):
    path = saved(home, played_record(moves=5))
    path.with_suffix(".lupaus.lock").write_bytes(lock)
    assert open_series(home, path)[0].path == path


def test_moves_written_behind_our_back_are_never_overwritten(home):
    record = played_record(moves=5)
    file, _ = open_series(home, path := saved(home, record))
    path.write_bytes(encode(later(record, 9)))
    file.write(later(record, 6))
    assert (load(path), load(file.path)) == (later(record, 9), later(record, 6))


def test_a_file_from_elsewhere_goes_on_in_the_library_and_is_not_written(home, tmp_path):
    record, path = played_record(moves=5), tmp_path / "from a friend.lupaus"
    path.write_bytes(encode(record))
    file, _ = open_series(home, path)
    file.write(later(record, 20))
    file.close()
    assert open_series(home, path)[1] == later(record, 20)
    assert (load(path), len(listed(home))) == (record, 1)


def test_a_copy_that_is_ahead_updates_the_series_and_one_that_differs_is_kept_beside_it(home, tmp_path):
    record, path = played_record(moves=5), tmp_path / "copy.lupaus"
    saved(home, record)
    for copy, count in ((later(record, 20), 1), (later(record, 20, seed=2), 2), (later(record, 20, seed=2), 2)):
        path.write_bytes(encode(copy))
        file, opened = open_series(home, path)
        file.write(opened)
        file.close()
        assert (load(file.path), len(listed(home))) == (copy, count)


def test_delete_can_be_undone(home):
    record = played_record(moves=5)
    deleted = delete(home, saved(home, record))
    assert listed(home) == []
    assert load(restore(home, deleted)) == record


def test_an_unreadable_file_is_named_and_hides_no_other(home):
    saved(home, played_record(rules=HouseRules(largest_hand=2)))
    (home.series / "torn.LUPAUS").write_bytes(b'{"format": "lupaus"')
    entries = {entry.cause: entry for entry in listed(home)}
    assert entries[Cause.CUT_SHORT].name == "torn.LUPAUS"
    assert entries[None].summary.sizes == bytes([2, 1, 2])


def test_the_cache_spares_replaying_and_can_be_spoilt_or_deleted(home, monkeypatch):
    saved(home, played_record(moves=60))
    first = listed(home)
    with monkeypatch.context() as patch:
        patch.setattr(summary, "load", None)
        assert listed(home) == first
    cache = home.cache / "summaries"
    cache.write_bytes(cache.read_bytes()[:30])
    assert listed(home) == first
    rmtree(home.cache)
    assert listed(home) == first


def test_two_new_series_never_share_a_file(home):
    record, files = played_record(moves=1), (SaveFile(home), SaveFile(home))
    for file in files:
        file.write(record)
    assert files[0].path != files[1].path
