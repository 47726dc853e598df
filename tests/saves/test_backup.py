import re
from dataclasses import replace
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_ZSTANDARD, ZipFile, ZipInfo

import pytest

from lupaus_gui.rules.house import PLUMP
from lupaus_gui.saves import backup
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import LARGEST_FILE, encode, load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.library import delete
from lupaus_gui.saves.opening import Outcome, open_series
from lupaus_gui.saves.settings import Preferences
from tests.games import kept_record, played_record, saved
from tests.saves.sittings import out_of_reach, rows, sitting, to_move
from tests.saves.test_reviews import RECORD, lost, reviewed


@pytest.fixture
def other(tmp_path):
    return Home(tmp_path / "new computer")


def moved(home, other):
    *_, left_out = backup.back_up(home, path := home.folder.parent / "backup.zip")
    assert left_out == []
    return list(backup.restore(other, path))[-1]


def contents(folder):
    return sorted(path.read_bytes() for path in folder.iterdir())


def packed(path, members, compression=ZIP_DEFLATED):
    with ZipFile(path, "w", compression) as file:
        for name, data in {"lupaus-backup.txt": b"", **members}.items():
            file.writestr(name, data)
    return path


def test_everything_moves_to_a_new_computer_and_a_second_restore_adds_nothing(home, other):
    saved(home, RECORD), saved(home, replace(kept_record(moves=50), guest=True))
    delete(home, [saved(home, played_record(moves=5))])
    (home.series / "torn.lupaus").write_bytes(b'{"format": "lupaus"')
    reviewed(home, RECORD, [0.0, 3.0, 6.0])
    Preferences(home).change(presets={"Mökki": PLUMP})
    report = moved(home, other)
    assert (report.outcomes, report.settings.settings) == ([Outcome.NEW] * 2, Preferences(home).now)
    assert [(path.name, error.cause) for path, error in report.refused] == [("torn.lupaus", Cause.CUT_SHORT)]
    assert moved(home, other).outcomes == []
    assert (contents(other.series), contents(other.deleted)) == (contents(home.series), contents(home.deleted))
    assert lost(other, RECORD) == 3.0


def test_a_merge_keeps_the_later_of_each_and_both_where_they_have_parted(home, other):
    ahead, behind, parted = (played_record(moves=5, seed=seed) for seed in range(3))
    for record in (sitting(home, ahead, to_move(9)), behind, sitting(home, parted, to_move(9))):
        saved(home, record)
    ended = sitting(other, parted, lambda record: replace(record, ended_early=True))
    for record in (replace(ahead, guest=True), sitting(other, behind, to_move(9)), ended):
        saved(other, record)
    assert set(moved(home, other).outcomes) == {Outcome.LATER, Outcome.OLDER, Outcome.PARTED}
    found = sorted((row.summary.seed, len(row.summary.version.moves), row.summary.guest) for row in rows(other))
    assert found == [(0, 9, False), (1, 9, False), (2, 5, False), (2, 9, False)]


def test_a_series_open_in_another_window_is_merged_without_being_written(home, other):
    record = played_record(moves=5)
    saved(home, sitting(home, record, to_move(9)))
    held = open_series(other, saved(other, record))
    moved(home, other)
    assert (load(held.file.path), [len(row.summary.version.moves) for row in rows(other)]) == (record, [9])


def test_no_name_in_a_backup_is_a_path(home, tmp_path):
    names = ("../up.lupaus", f"{tmp_path}/root.lupaus", "series/..\\..\\back.lupaus", "C:\\drive.lupaus", "C:x.lupaus")
    names += ("series/CON.lupaus", "NUL/aux.lupaus", "series/a:stream.lupaus", "x" * 1000 + ".lupaus")
    members = {name: encode(played_record(moves=1)) for name in names} | {"reviews/../../x.json": b"{}"}
    path = packed(tmp_path / "backup.zip", members)
    list(backup.restore(home, path))
    assert {file.parent for file in tmp_path.rglob("*") if file.is_file() and file != path} == {home.series}
    assert len(rows(home)) == len(names)
    assert all(re.fullmatch(r"[-0-9]+", file.stem) for file in home.series.iterdir())


@pytest.mark.parametrize(
    "renamed", ["Lupaus 2027/{}".format, lambda name: f"Lupaus/{name}".replace("/", "\\"), str.upper]
)
def test_a_backup_that_was_unpacked_and_packed_anew_restores_the_same(home, other, tmp_path, renamed):
    saved(home, RECORD), delete(home, [saved(home, played_record(moves=5))]), reviewed(home, RECORD, [0.0, 3.0, 6.0])
    list(backup.back_up(home, first := tmp_path / "backup.zip"))
    with ZipFile(first) as old, ZipFile(second := tmp_path / "anew.zip", "w") as new:
        for name in old.namelist():
            new.writestr(renamed(name), old.read(name))
        for name in ("__MACOSX/series/._a.lupaus", "series/._b.lupaus", ".DS_Store", "series/c.lupaus/", ZipInfo("")):
            new.writestr(name, b"\0\5\26\7")
    *_, report = backup.restore(other, second)
    assert (report.refused, lost(other, RECORD)) == ([], 3.0)
    assert (contents(other.series), contents(other.deleted)) == (contents(home.series), contents(home.deleted))


def test_too_many_files_are_refused_before_their_list_is_read(home, tmp_path, monkeypatch):
    path = packed(tmp_path / "backup.zip", dict.fromkeys("abc", b""))
    monkeypatch.setattr(backup, "MOST_FILES", 3)
    monkeypatch.delattr(backup, "ZipFile")
    with pytest.raises(SaveError, match="backup_too_large"):
        list(backup.restore(home, path))


def test_entries_that_share_their_bytes_count_each_time(home, tmp_path, monkeypatch):
    with ZipFile(path := packed(tmp_path / "backup.zip", {"a.lupaus": encode(RECORD)}), "a") as file:
        file.filelist += file.filelist[1:] * 99
        file.writestr("last", b"")
    monkeypatch.setattr(backup, "LARGEST_BACKUP", path.stat().st_size)
    with pytest.raises(SaveError, match="backup_too_large"):
        list(backup.restore(home, path))


def test_a_bad_member_is_named_and_stops_no_other(home, tmp_path):
    review = f"reviews/{'0' * 32}.json"
    members = {"a.lupaus": bytes(LARGEST_FILE + 1), review: b"[", "settings.json": b"", "b.lupaus": encode(RECORD)}
    *_, report = backup.restore(home, packed(tmp_path / "backup.zip", members))
    assert [error.cause for _, error in report.refused] == [Cause.TOO_LARGE, Cause.DAMAGED, Cause.DAMAGED]
    assert len(rows(home)) == 1


@pytest.mark.parametrize(
    "packing", [*(("compress_type", method) for method in (ZIP_BZIP2, ZIP_LZMA, ZIP_ZSTANDARD)), ("flag_bits", 1)]
)
def test_another_compression_or_a_password_is_named_and_nothing_is_written(home, tmp_path, packing):
    with ZipFile(path := packed(tmp_path / "backup.zip", {"a.lupaus": encode(RECORD)}), "a") as file:
        file.writestr("b.lupaus", encode(RECORD))
        setattr(file.filelist[-1], *packing)
    with pytest.raises(SaveError, match="backup_repacked"):
        list(backup.restore(home, path))
    assert not home.folder.exists()


@pytest.mark.parametrize("part", ["series", "deleted", "reviews", "settings", "puzzles"])
def test_a_home_partly_out_of_reach_does_not_replace_a_whole_backup(home, tmp_path, monkeypatch, part):
    saved(home, RECORD), reviewed(home, RECORD, [0.0, 3.0, 6.0])
    list(backup.back_up(home, path := tmp_path / "backup.zip"))
    whole = path.read_bytes()
    out_of_reach(monkeypatch, getattr(home, part))
    with pytest.raises(OSError, match="Input/output"):
        list(backup.back_up(home, path))
    assert path.read_bytes() == whole


@pytest.mark.parametrize("limit", ["LARGEST_BACKUP", "LARGEST_UNPACKED", "MOST_FILES"])
def test_a_backup_past_a_limit_is_neither_read_nor_made(home, other, tmp_path, monkeypatch, limit):
    saved(home, RECORD)
    list(backup.back_up(home, path := tmp_path / "backup.zip"))
    monkeypatch.setattr(backup, limit, 1)
    for steps in (backup.restore(other, path), backup.back_up(home, tmp_path / "second.zip")):
        with pytest.raises(SaveError, match="backup_too_large"):
            list(steps)
    assert set(tmp_path.iterdir()) == {home.folder, path}


def test_another_file_is_not_a_backup(home, tmp_path):
    whole = packed(tmp_path / "whole.zip", {"a.lupaus": encode(RECORD)}).read_bytes()
    for data in (b"", encode(RECORD), whole[:-40], whole.replace(b"lupaus-backup", b"other-program")):
        (path := tmp_path / "backup.zip").write_bytes(data)
        with pytest.raises(SaveError, match="not_a_backup"):
            list(backup.restore(home, path))
    assert not home.folder.exists()
