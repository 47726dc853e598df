import json
import os
import sys
import time
from dataclasses import replace
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from lupaus_gui.play.statistics import gather
from lupaus_gui.rules.house import PLUMP, HouseRules
from lupaus_gui.saves import index
from lupaus_gui.saves.backup import back_up
from lupaus_gui.saves.format import decode, load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.dialogs.files import file_stem, local_path
from lupaus_gui.ui.shell.window import Window
from tests.games import kept_record, played_record, saved
from tests.saves.sittings import outside, sitting, to_move
from tests.saves.test_opening import corrected, undone

SHORT = HouseRules(largest_hand=2)


def press(parent, text):
    [*_, button] = (one for one in parent.findChildren(QPushButton) if one.text() == text)
    button.click()


def listed(qtbot, window):
    window.screens.start()
    qtbot.waitUntil(lambda: window.stack.top.listed and window.stack.top.series_list.listing.whole)
    return window.stack.top.series_list


def states(qtbot, window):
    model = listed(qtbot, window).model
    return list(map(model.state, model.entries))


def finish(qtbot, window):
    qtbot.waitUntil(lambda: not window.files.working)


@pytest.fixture
def choose(monkeypatch):
    """Give the next file dialogs these paths."""

    def choose(*paths):
        monkeypatch.setattr(QFileDialog, "exec", lambda _: True)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: list(map(str, paths)))
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(paths[0]), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, paths)), ""))

    return choose


def test_a_friends_win_is_not_yours_until_you_say_so(qtbot, window, home):
    window.series.open_file(outside(home, played_record(rules=SHORT)))
    assert next(filter(None, gather(home))).statistics[0].wins.series == 0
    press(window.notices, "It is mine")
    assert (next(filter(None, gather(home))).statistics[0].wins.series, window.notices.texts) == (1, {})
    window.series.open_file(outside(home, kept_record(moves=3)))
    assert states(qtbot, window)[0] == "Guest · Deal 1 of 19 · Real cards"
    press(window.stack.top.series_list, "It is mine")
    assert states(qtbot, window)[0] == "Deal 1 of 19 · Real cards"


@pytest.mark.parametrize("few_files", [0, 300], ids=["large library", "small library"])
def test_an_old_copy_goes_on_from_the_renamed_file(qtbot, window, home, monkeypatch, few_files):
    monkeypatch.setattr(index, "_FEW_FILES", few_files)
    window.series.begin(kept_record(moves=0))
    copy, path = outside(home, window.series.session.record), window.series.session.file.path
    qtbot.keyClicks(window.stack.top, "123")
    window.screens.start()
    path.rename(home.series / "mökki.lupaus")
    window.series.open_file(copy)
    qtbot.waitUntil(lambda: bool(window.series.session))
    assert (window.series.session.record.moves, list(window.notices.texts)) == ([1, 2, 3], ["version"])


def test_a_copy_from_before_an_undo_can_still_be_taken_up(qtbot, window, home):
    whole = kept_record(moves=100)
    saved(home, sitting(home, whole, undone))
    window.series.open_file(outside(home, whole))
    assert window.series.session.record == undone(whole)
    press(window.notices, "Open the earlier one")
    assert window.series.session.record == whole
    assert [row.summary.totals for row in whole_listing(home).rows] == [whole.sheet.totals]


def test_parted_versions_are_told_of_and_differ_in_the_list(qtbot, window, home):
    base = kept_record(moves=100)
    saved(home, sitting(home, base, undone))
    window.series.open_file(outside(home, sitting(home, base, corrected)))
    assert "Both are kept" in window.notices.texts["version"]
    assert states(qtbot, window) == [
        "Version 1 of 2, parted in deal 1 · Deal 4 of 19 · Real cards",
        "Version 2 of 2, parted in deal 1 · Deal 2 of 19 · Real cards",
    ]


def test_an_evening_that_ended_early_has_its_winner_if_a_deal_was_finished(qtbot, window, home):
    for moves in (2, 40):
        saved(home, record := sitting(home, kept_record(moves=moves), lambda one: replace(one, ended_early=True)))
    [winner] = record.sheet.winners
    won = f"Ended early · Won by: {record.players[winner].name} · Real cards"
    assert states(qtbot, window) == [won, "Ended early · Real cards"]


def test_delete_takes_the_chosen_series_wherever_its_row_has_moved(qtbot, window, home):
    chosen = saved(home, kept_record(("Aino", "Eero", "Onni"), moves=1))
    series_list = listed(qtbot, window)
    newer = saved(home, sitting(home, played_record(moves=0), to_move(3)))
    series_list._show(whole_listing(home))
    assert series_list.list.currentIndex().row() == 1
    press(series_list, "Delete")
    assert (chosen.exists(), newer.exists()) == (False, True)
    assert window.notices.texts["undo"].startswith("Deleted: Aino, Eero, Onni · ")


def test_continue_waits_for_the_series_played_last_whatever_the_file_dates(qtbot, window, home):
    for seed in range(20):
        record = sitting(
            home, kept_record(seed=seed, moves=0), lambda one: replace(one, game=kept_record(moves=2).game)
        )
        os.utime(saved(home, record), (1000 - seed, 1000 - seed))
    window.preferences.change(can_continue=True)
    window.screens.start()
    qtbot.mouseClick(window.stack.top.resume, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: bool(window.series.session))
    assert window.series.session.record.identity == record.identity


def test_many_files_open_into_the_list_and_are_claimed_together(qtbot, window, home, choose):
    records = [played_record(seed=seed, rules=SHORT) for seed in range(3)]
    choose(*(outside(home, one, f"{number}.lupaus") for number, one in enumerate([*records, b"x"])))
    window.menus.actions["open"].trigger()
    finish(qtbot, window)
    assert window.notices.texts == {
        "report": "New series: 3. A guest's, and so outside your statistics: 3.",
        "file": "3.lupaus: The file is not a Lupaus series.",
    }
    press(window.notices, "They are mine")
    finish(qtbot, window)
    assert len(whole_listing(home).counted) == 3


def test_a_backup_is_restored_from_the_menu_with_its_settings(qtbot, window, home, tmp_path, choose):
    old = Home(tmp_path / "old computer")
    saved(old, played_record(rules=SHORT))
    Preferences(old).change(name="Äijä", presets={"Mökki": PLUMP})
    list(back_up(old, path := tmp_path / "backup.zip"))
    choose(path)
    window.menus.actions["restore"].trigger()
    finish(qtbot, window)
    assert window.notices.texts == {"report": "The backup is restored. New series: 1."}
    assert (window.preferences.now.name, window.preferences.now.presets) == ("Äijä", {"Mökki": PLUMP})
    qtbot.waitUntil(lambda: window.stack.top.listed)
    assert window.stack.top.series_list.model.rowCount() == len(whole_listing(home).counted) == 1


def test_a_backup_holds_even_moves_that_could_not_be_saved(qtbot, window, home, tmp_path, choose):
    home.series.write_bytes(b"a file where the folder should be")
    window.series.begin(record := kept_record(moves=3))
    choose(tmp_path / "all")
    window.menus.actions["back_up"].trigger()
    finish(qtbot, window)
    with ZipFile(tmp_path / "all.zip") as backup:
        assert [decode(backup.read(name)) for name in backup.namelist() if name.endswith(".lupaus")] == [record]


def test_a_copy_over_another_series_is_refused(window, home, choose):
    choose(path := saved(home, other := played_record(moves=3)))
    window.series.begin(kept_record())
    window.menus.actions["save_copy"].trigger()
    assert (load(path), "is not replaced" in window.notices.texts["file"]) == (other, True)


@pytest.mark.parametrize(("command", "suffix"), [("save_copy", "lupaus"), ("pdf", "pdf"), ("csv", "csv")])
def test_a_name_with_a_date_gets_its_suffix_and_replaces_nothing_unasked(
    qtbot, window, tmp_path, choose, monkeypatch, command, suffix
):
    (path := tmp_path / f"Peli 4.1.2027.{suffix}").write_bytes(b"")
    choose(tmp_path / "Peli 4.1.2027")
    window.series.begin(kept_record())
    for answer in (QMessageBox.StandardButton.No, QMessageBox.StandardButton.Yes):
        assert path.read_bytes() == b""
        monkeypatch.setattr(QMessageBox, "exec", lambda _, answer=answer: answer)
        window.menus.actions[command].trigger()
    qtbot.waitUntil(lambda: bool(path.read_bytes()))


@pytest.mark.skipif(sys.platform == "win32", reason="sets the time zone")
def test_a_copy_is_named_by_the_local_date(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Europe/Helsinki")
        time.tzset()
        stem = file_stem(replace(kept_record(moves=0), started=datetime(2027, 1, 3, 22, 30, tzinfo=UTC)))
    time.tzset()
    assert stem == "Lupaus 2027-01-04 00.30"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode names")
def test_a_latin_1_name_can_be_dropped_listed_and_played_on(qtbot, window, home):
    assert os.fsencode(local_path(QUrl.fromEncoded(b"file:///a%20b/M%F6kki%25.lupaus"))) == b"/a b/M\xf6kki%.lupaus"
    saved(home, kept_record(moves=0)).rename(home.series / os.fsdecode(b"M\xf6kki.lupaus"))
    press(listed(qtbot, window), "Open")
    qtbot.keyClicks(window.stack.top, "123")
    window.screens.start()
    assert [load(path).moves for path in home.series.iterdir()] == [[1, 2, 3]]


def test_a_dropped_setting_is_named_and_a_series_still_starts(qtbot, home):
    home.folder.mkdir()
    home.settings.write_text(json.dumps({"language": "en", "name": "Äijä", "rules": {"largest_hand": 0}}))
    qtbot.addWidget(window := Window(home, Preferences(home)))
    assert "left out: rules/largest_hand. The file is kept as settings-damaged-" in window.notices.texts["settings"]
    window.screens.quick_series()
    assert window.series.session.record.players[0].name == "Äijä"
