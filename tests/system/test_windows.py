import json
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module

import pytest
from PySide6.QtCore import QSaveFile
from PySide6.QtWidgets import QMessageBox

from lupaus_gui import __version__, system
from lupaus_gui.__main__ import main
from lupaus_gui.saves import library
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.puzzle_log import Attempt, PuzzleLog, add_to_log, read_log
from lupaus_gui.saves.reviews import DealReview, add_reviews
from lupaus_gui.saves.sequence import next_sequence, note_sequence
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.system import renaming
from lupaus_gui.system.clock import local_day
from tests.games import kept_record, saved


def test_a_save_waits_for_a_file_that_cannot_be_replaced_yet(monkeypatch, tmp_path):
    path, commit = tmp_path / "file", QSaveFile.commit

    def commit_while_in_the_way(file):
        monkeypatch.setattr(QSaveFile, "commit", commit)
        path.mkdir()
        return commit(file)

    monkeypatch.setattr(system, "WINDOWS", True)
    monkeypatch.setattr(QSaveFile, "commit", commit_while_in_the_way)
    monkeypatch.setattr(renaming, "sleep", lambda _: path.rmdir())
    write_atomically(path, b"new")
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"new"]


@pytest.mark.skipif(not system.WINDOWS, reason="elsewhere a reader holds nothing")
@pytest.mark.parametrize("change", ["save", "delete", "put aside"])
def test_a_reader_is_waited_for(monkeypatch, home, change):
    saved(home, kept_record())
    write_atomically(home.puzzles, b"damaged")
    path = home.puzzles if change == "put aside" else next(home.series.glob("*.lupaus"))
    changes = {
        "save": lambda: write_atomically(path, b"new"),
        "delete": lambda: library.delete(home, [path]),
        "put aside": lambda: read_log(home),
    }
    with path.open("rb") as reader:
        monkeypatch.setattr(renaming, "sleep", lambda _: reader.close())
        changes[change]()
        assert reader.closed


@pytest.fixture
def hold(monkeypatch):
    """Keeps a file from all others, as its writer does, until the game first waits."""

    def hold(path):
        windows = import_module("_winapi")
        unshared = windows.CreateFile(str(path), windows.GENERIC_WRITE, 0, 0, windows.OPEN_EXISTING, 0, 0)
        monkeypatch.setattr(renaming, "sleep", lambda _: windows.CloseHandle(unshared))

    return hold


@pytest.mark.skipif(not system.WINDOWS, reason="elsewhere a writer holds nothing")
class TestAWriterIsWaitedFor:
    def test_settings(self, hold, home, preferences):
        hold(home.settings)
        assert Preferences(home).now == preferences.now

    def test_series(self, hold, home):
        saved(home, record := kept_record())
        hold(path := next(home.series.glob("*.lupaus")))
        assert load(path) == record

    def test_open_series(self, hold, home):
        with closing(library.SaveFile(home)) as file:
            file.write(record := kept_record())
            hold(path := file.path)
            file.write(changed := replace(record, guest=True))
        assert load(path) == changed

    def test_reviews(self, hold, home):
        add_reviews(home, "series", {"first": DealReview(0, 1, 5.0, ())})
        hold(path := next(home.reviews.iterdir()))
        add_reviews(home, "series", {"second": DealReview(1, 1, 5.0, ())})
        assert list(json.loads(path.read_bytes())) == ["first", "second"]

    def test_puzzles(self, hold, home):
        log = add_to_log(home, PuzzleLog([Attempt("one", datetime.now(UTC), right=True)]))
        hold(home.puzzles)
        assert read_log(home) == (log, None)

    def test_sequence(self, hold, home):
        note_sequence(home, 5000)
        hold(home.sequence)
        assert next_sequence(home, 0, datetime(1970, 1, 1, tzinfo=UTC)) == 5001


def test_patience_ends_within_half_a_second(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(system, "WINDOWS", True)
    monkeypatch.setattr(renaming, "sleep", (pauses := []).append)
    with pytest.raises(PermissionError):
        renaming.patiently(refuse)
    assert 0 < sum(pauses) < 0.5


@pytest.mark.parametrize(
    ("option", "code", "said"), [("--version", 0, __version__), ("--help", 0, "--daily"), ("--<b>", 2, "--<b>")]
)
def test_without_a_console_the_command_line_answers_in_a_box(qapp, monkeypatch, option, code, said):
    shown = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.append(box.text()))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=str(code)):
        for name, value in (("stdout", None), ("stderr", None), ("argv", ["lupaus", option])):
            patch.setattr(sys, name, value)
        main()
    assert [said in text for text in shown] == [True]


@pytest.mark.parametrize("year", [1, 1965, 2026, 9999])
def test_any_moment_has_a_local_day(year):
    assert local_day(datetime(year, 6, 15, 12, tzinfo=UTC)).timetuple()[:2] == (year, 6)


def test_a_file_from_explorer_brings_a_minimised_window_back_as_large_as_it_was(window):
    window.showMaximized()
    window.showMinimized()
    window.open_in_front([])
    assert (window.isMinimized(), window.isMaximized()) == (False, True)
