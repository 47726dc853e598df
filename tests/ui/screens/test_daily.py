import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from lupaus_gui.app import command_line, start_up
from lupaus_gui.app.self_test import play_until
from lupaus_gui.play.daily import daily_series, expert_series
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.daily import Daily, daily_code
from lupaus_gui.rules.players import Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.calendar import Calendar, Standing
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.format import decode, encode, load
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Settings
from lupaus_gui.ui.screens.series.screen import SeriesScreen
from lupaus_gui.ui.widgets.screen import Command
from tests.games import played_record, random_series, saved

DAY = date(2026, 12, 30)
PATIENCE = 30_000


def played(day=DAY, on_time=True, choices=0, moves=10**6, **changes):
    """Par is that of `choices=0`."""
    record, (rules, players, seed) = daily_series(Settings(), day), daily_code(day)
    daily = Daily(day, on_time, random_series(players, seed, rules, choices=0))
    return replace(record, game=random_series(players, seed, rules, moves, choices), daily=daily, **changes)


def calendar_of(home, *records):
    for record in records:
        saved(home, record)
    return Calendar(whole_listing(home).rows)


def opened(qtbot, window, line):
    start_up.open_first_screen(window, command_line.parse(line.split()))
    qtbot.waitUntil(lambda: isinstance(window.stack.top, SeriesScreen) or window.stack.top.listed, timeout=PATIENCE)
    return window.stack.top


def test_a_day_has_the_same_cards_and_rivals_for_ever():
    record = daily_series(Settings(name="eero"), DAY)
    assert " ".join(map(str, record.game.deal.dealt[0])) == "KS 4H 5H 8D 5S 3C 9H"
    assert record.sheet.sizes == (7, 6, 5, 4, 3, 2, 1)
    assert [(one.name, one.level) for one in record.players] == [
        ("", None),
        *((name, Level.SKILLED) for name in ("Aino", "Eero", "Helmi")),
    ]


def test_the_option_opens_the_day_keeps_its_par_and_goes_on_with_the_first_try(qtbot, window):
    screen = opened(qtbot, window, "--daily 2026-12-30")
    qtbot.waitUntil(lambda: bool(screen.session.record.daily.par), timeout=PATIENCE)
    assert screen.par_panel.model.rows == []
    play_until(screen, lambda: screen.game.phase is Phase.SUMMARY)
    record = load(screen.session.file.path)
    own, par = record.sheet.totals[0], record.daily.par[0]
    assert [row[:3] for row in screen.par_panel.model.rows] == [
        ("Deal 1", str(own), str(par)),
        ("In all", str(own), str(par)),
    ]
    window.screens.start()
    assert opened(qtbot, window, "--daily 2026-12-30").session.record == record


def test_a_person_who_plays_as_the_expert_did_scores_par(qtbot, window):
    *_, expert = expert_series(DAY)
    window.series.begin(daily_series(Settings(), DAY))
    game = window.stack.top.game

    def copy_the_expert():
        table = game.series.deal.table
        if game.can_play or (game.can_bid and table.turn == 0):
            game.move(expert.deals[game.series.number].table.moves[len(table.moves)])
        game.proceed()
        return game.series.over

    while not copy_the_expert():
        qtbot.wait(1)
    assert game.series == expert


def test_only_a_finished_deal_of_the_experts_can_be_watched(qtbot, window):
    window.series.begin(record := played(moves=40))
    panel = window.stack.top.par_panel
    panel.view.setCurrentIndex(panel.model.index(1, 0))  # the row of the totals
    panel.watch.click()
    screen = window.stack.top
    for _ in range(50):
        screen.later.click()
    assert screen.table.moment.deal == record.daily.expert.deals[0]
    screen.back.click()
    assert window.series.session.record.moves[:40] == record.moves


def test_only_the_first_try_counts_and_only_unassisted(qtbot, window, home):
    for record in (played(assisted=True), played(), played(DAY + timedelta(1)), played(DAY + timedelta(2), moves=9)):
        window.series.begin(record)
    assert [one.standing for _, one in sorted(calendar_of(home).days.items())] == [
        Standing.APART,
        Standing.AT_PAR,
        Standing.UNDER_WAY,
    ]


@pytest.mark.parametrize(("today", "streak"), [(-1, 0), (0, 3), (2, 3), (3, 3), (4, 0), (5, 1)])
def test_a_streak_is_mended_by_no_late_day_and_lost_by_no_wrong_clock(home, today, streak):
    calendar = calendar_of(home, *(played(DAY + timedelta(days), on_time=days not in (3, 4)) for days in range(6)))
    assert (calendar.streak(DAY + timedelta(today)), calendar.best_streak) == (streak, 3)


def test_an_earlier_day_is_late_and_today_is_not():
    days = date.today() - timedelta(2), date.today() + timedelta(1)
    assert [daily_series(Settings(), day).daily.on_time for day in days] == [False, True]


def test_the_copied_result_gives_no_card_or_bid_away(qtbot, window, home):
    saved(home, record := played())
    screen = opened(qtbot, window, "--daily 2026-12-30")
    screen.copy.click()
    text = QGuiApplication.clipboard().text()
    QGuiApplication.clipboard().clear()
    assert text == f"Lupaus 2026-12-30\n{record.sheet.totals[0]} points · Exactly at par\n● ● ● ● ● ● ●"


def test_a_daily_series_reopens_whole_and_one_with_other_cards_is_refused():
    sample = load(Path(__file__).parents[2] / "saves" / "samples" / "version-2-daily.lupaus").daily
    assert (sample.day, sample.on_time, sample.par) == (DAY, True, (11, 2, 12, 11, 0, 10, 1))
    record = played(choices=1)
    assert decode(encode(record)) == record
    document = json.loads(encode(record))
    document["daily"]["day"] = "2026-12-31"
    with pytest.raises(SaveError, match="not those of 2026-12-31"):
        decode(json.dumps(document).encode())


@pytest.mark.parametrize("line", ["--daily 30.12.2026", "--daily 2026-02-30", "--daily 0001-01-01", "--daily --seed 1"])
def test_a_bad_date_is_named(capsys, line):
    with pytest.raises(SystemExit):
        command_line.parse(line.split())
    assert "--daily" in capsys.readouterr().err.splitlines()[-1]


def test_the_self_test_plays_a_daily_series(launch, tmp_path):
    assert launch("--self-test", tmp_path / "report.json", "--daily", DAY).wait(120) == 0
    hands = json.loads((tmp_path / "report.json").read_text())["deals"][0]["hands"]
    assert hands == [list(map(str, hand)) for hand in Series.start(*daily_code(DAY)).deal.dealt]


def test_a_friends_result_is_hidden_until_the_cards_are_played_and_then_stands_beside_ones_own(
    qtbot, window, home, tmp_path
):
    theirs = played_record(3, seed=5)
    theirs = replace(
        theirs, players=(Player("Pekka"), *(replace(one, level=Level.EXPERT) for one in theirs.players[1:]))
    )
    (path := tmp_path / "Pekka.lupaus").write_bytes(encode(theirs))
    window.series.open_file(path)
    qtbot.waitUntil(lambda: window.stack.top.looked)
    assert (window.stack.top.deals.rows, [row.unseen for row in whole_listing(home).rows]) == ((), [True])
    window.stack.top.go_on.click()
    own = window.series.session.record
    assert (own.game.code, own.players[1:], own.guest, own.moves[3:]) == (
        theirs.game.code,
        theirs.players[1:],
        False,
        [],
    )
    window.series.begin(own := Record(own.players, random_series(3, 5, choices=1)))
    window.series.open_file(path)
    qtbot.waitUntil(lambda: window.stack.top.looked)
    rows = window.stack.top.deals.rows
    assert (len(rows), rows[-1][2::2]) == (20, (str(own.sheet.totals[0]), str(theirs.sheet.totals[0])))
    assert not any(row.unseen for row in whole_listing(home).rows)


@pytest.mark.parametrize("command", [Command.HINT, Command.CHANCES, Command.TRACKER])
def test_help_spoils_the_day_only_when_it_is_asked_for_twice(qtbot, window, command):
    window.series.begin(played(moves=0))
    screen = window.stack.top
    play_until(screen, lambda: screen.game.can_bid)
    screen.offers()[command]()
    assert "does not count" in window.notices.texts["help"]
    assert (screen.table.moment.follow_hint, screen.tracker.isVisible()) == (None, False)
    screen.offers()[command]()
    assert "help" not in window.notices.texts
    qtbot.waitUntil(lambda: screen.session.record.assisted, timeout=PATIENCE)


def test_a_move_of_the_day_is_not_taken_back_at_the_first_asking(window):
    window.series.begin(played(moves=6))
    screen = window.stack.top
    screen.offers()[Command.TAKE_BACK]()
    assert not screen.session.record.assisted
    window.screens.start()
    assert "help" not in window.notices.texts


def test_the_table_tells_how_a_finished_day_went_against_par(qapp, window):
    for record, told in ((played(moves=40), False), (played(DAY + timedelta(1)), True)):
        window.series.begin(record)
        qapp.processEvents()
        assert window.stack.top.par_panel.verdict.isVisible() == told
    assert window.stack.top.par_panel.verdict.text() == "Exactly at par"
