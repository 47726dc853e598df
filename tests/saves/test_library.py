import os
import sys

import pytest

from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.format import encode, load
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.library import SaveFile, claim, delete, save_copy, undelete
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.opening import open_series
from tests.games import played_record, saved
from tests.saves.sittings import first_version, later, opened, out_of_reach, outside, rows


def test_a_second_copy_cannot_open_or_delete_a_series_that_is_open(home):
    path = saved(home, played_record(moves=5))
    first = open_series(home, path).file
    for act in (open_series, lambda home, path: delete(home, [path])):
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
    file = open_series(home, path := saved(home, record)).file
    path.write_bytes(encode(later(record, 9)))
    file.write(later(record, 6))
    assert (load(path), load(file.path)) == (later(record, 9), later(record, 6))


def test_two_new_series_never_share_a_file(home):
    record, files = played_record(moves=1), (SaveFile(home), SaveFile(home))
    for file in files:
        file.write(record)
    assert files[0].path != files[1].path


def test_opening_alone_leaves_a_version_1_file_as_it_is(home):
    path, data = home.series / "old.lupaus", first_version(played_record(moves=5))
    write_atomically(path, data)
    opened(home, path)
    assert path.read_bytes() == data


def test_delete_takes_every_copy_and_can_be_undone_without_a_twin(home):
    record = played_record(moves=20)
    saved(home, record), saved(home, later(record, 5))
    deleted = delete(home, [file.path(home) for file in rows(home)[0].files])
    assert rows(home) == []
    assert opened(home, outside(home, record)).record.guest
    undelete(home, deleted)
    assert len(rows(home)) == len(whole_listing(home).counted) == 1


def test_a_friends_series_counts_only_once_claimed(home):
    file = opened(home, outside(home, played_record(moves=5))).file
    assert (len(rows(home)), whole_listing(home).counted) == (1, [])
    claim(home, file.path)
    assert len(whole_listing(home).counted) == 1


def test_a_copy_never_goes_over_a_series_of_the_library(home, tmp_path):
    mine, other = played_record(moves=5), played_record(moves=5, seed=2)
    path = saved(home, other)
    with pytest.raises(SaveError, match="in_library"):
        save_copy(home, mine, home.series / ".." / "series" / path.name)
    save_copy(home, mine, tmp_path / "copy.lupaus")
    assert (load(path), load(tmp_path / "copy.lupaus")) == (other, mine)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode names")
def test_a_latin_1_file_name_stays_one_file(home):
    record = played_record(moves=5)
    path = saved(home, record).rename(home.series / os.fsdecode(b"M\xf6kki.lupaus"))
    file = open_series(home, path).file
    for moves in (5, 6, 7):
        file.write(later(record, moves))
    file.close()
    assert [load(path) for path in home.series.iterdir()] == [later(record, 7)]


@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit of Linux")
def test_a_file_size_limit_is_named(tmp_path):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match=os.strerror(27)):
            write_atomically(tmp_path / "large", bytes(1000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_file_out_of_reach_is_not_taken_for_gone_and_written_over(home, monkeypatch):
    record = played_record(moves=5)
    file = open_series(home, path := saved(home, record)).file
    path.write_bytes(encode(later(record, 9)))
    with monkeypatch.context() as patch, pytest.raises(OSError, match="Input/output"):
        out_of_reach(patch, path)
        file.write(later(record, 6))
    assert load(path) == later(record, 9)
