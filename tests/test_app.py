import json
import subprocess
import sys

import pytest

from lupaus_gui import __version__
from lupaus_gui.app import command_line, start_up
from lupaus_gui.app.services import Services
from lupaus_gui.rules.house import LUPAUS, PLUMP
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.format import encode, load
from tests.games import played_record


def test_the_self_test_plays_a_series_and_reports_it(launch, home, tmp_path):
    path = tmp_path / "report.json"
    assert launch("--self-test", path, "--players", 7, "--seed", 5, "--screenshots", tmp_path / "ä").wait(120) == 0
    pictures = {picture.stem: picture.read_bytes() for picture in (tmp_path / "ä").iterdir()}
    assert pictures.keys() >= {"start", "table", "standings-fi", "standings-en", "settings", "about"}
    assert len(set(pictures.values())) == len(pictures)
    report = json.loads(path.read_text())
    assert (report["ok"], [deal["cards"] for deal in report["deals"]]) == (True, list(LUPAUS.hand_sizes(7)))
    assert report["deals"][0]["hands"] == [list(map(str, hand)) for hand in Series.start(LUPAUS, 7, 5).deal.dealt]
    assert report["totals"] == [sum(deal["points"][seat] for deal in report["deals"]) for seat in range(7)]
    assert not home.folder.exists()


def test_the_self_test_plays_the_romanian_game(launch, tmp_path):
    path = tmp_path / "report.json"
    assert launch("--self-test", path, "--players", 3, "--rules", "Romanian").wait(120) == 0
    deals = json.loads(path.read_text())["deals"]
    assert [deal["turned"] for deal in deals if deal["cards"] == 8] == [None] * 3
    assert {card[0] for deal in deals for card in deal["plays"]} == set("9TJQKA")


def test_the_short_pack_is_refused_for_seven(capsys):
    with pytest.raises(SystemExit, match="2"):
        command_line.parse(["--rules", "romanian", "--players", "7"])
    assert "6 players at most" in capsys.readouterr().err


def test_the_self_test_fails_without_the_weights(launch, tmp_path):
    hide = "import lupaus_gui.assets as a; r = a.resource; a.resource = lambda *p: r('weights' in p and 'x' or '', *p)"
    assert launch("--self-test", tmp_path / "report.json", "--players", 7, before=hide).wait(120) == 1
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["ok"], len(report["deals"])) == (False, 13)
    assert "network.npz" in report["faults"][0]


def test_the_start_screen_loads_no_numpy(launch):
    stop = "import os, sys, lupaus_gui.app.start_up as a; a._services = lambda: os._exit(3 + ('numpy' in sys.modules))"
    assert launch(before=stop).wait(60) == 3


def test_version():
    printed = subprocess.run([sys.executable, "-m", "lupaus_gui", "--version"], capture_output=True, text=True)
    assert printed.stdout == f"Lupaus {__version__}\n"


@pytest.mark.parametrize(
    "line",
    [
        "--players 2",
        "--players x",
        "--screenshots x",
        "--seed -1",
        "--seed 1.5",
        "--language de",
        "--rules whist",
        "a.lupaus --seed 1",
    ],
)
def test_a_bad_option_is_named(capsys, line):
    with pytest.raises(SystemExit, match="2"):
        command_line.parse(line.split())
    assert next(word for word in line.split() if word.startswith("--")) in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    ("line", "rules", "players"), [("--seed 0", LUPAUS, 4), ("--players 5", PLUMP, 5), ("--rules Lupaus", LUPAUS, 6)]
)
def test_options_start_a_series_at_once(window, line, rules, players):
    window.preferences.change(players=6, rules=PLUMP)
    start_up.open_first_screen(window, command_line.parse(line.split()))
    assert window.series.session.record.game.code[:2] == (rules, players)


def test_an_unexpected_error_is_logged_and_shown_and_the_series_stays_saved(window, home):
    window.series.begin(played_record(3))
    Services.report_fault(window, ZeroDivisionError, ZeroDivisionError("<b>oops"), None)
    assert "ZeroDivisionError: <b>oops" in window.notices.texts["fault"]
    assert window.notices.texts["fault"].endswith("Your series is saved.")
    assert "ZeroDivisionError: <b>oops" in home.log.read_text()
    assert load(window.series.session.file.path) == window.series.session.record


def test_the_fault_notice_does_not_say_saved_while_saving_fails(window, home):
    home.series.write_bytes(b"a file where the folder should be")
    window.series.begin(played_record(3))
    Services.report_fault(window, ValueError, ValueError("oops"), None)
    assert window.notices.texts["fault"] == "Something went wrong: ValueError: oops."


def test_the_self_test_replaces_only_a_report(tmp_path, capsys):
    path = tmp_path / "my.lupaus"
    for harmless in (b"", b'{"ok": true, "totals": [], "deals": [], "faults": []}'):
        path.write_bytes(harmless)
        assert command_line.parse(["--self-test", str(path)]).self_test == path
    for precious in (encode(played_record(moves=1)), b"\x89PNG"):
        path.write_bytes(precious)
        with pytest.raises(SystemExit, match="2"):
            command_line.parse(["--self-test", str(path)])
        assert "replaces only an earlier report" in capsys.readouterr().err
