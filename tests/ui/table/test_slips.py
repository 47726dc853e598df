"""Input that was not meant as a move makes none."""

from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent

from lupaus_gui import system
from lupaus_gui.app import autoplayer
from lupaus_gui.audio.sounds import Sounds
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.house import HouseRules, Lead
from lupaus_gui.saves.settings import Pace
from lupaus_gui.ui.table.moment import Kind, Part
from tests.games import record_when
from tests.ui.table.positions import first_bid, must_follow, my_cards

LEFT, ENTER, PATIENCE = Qt.MouseButton.LeftButton, Qt.Key.Key_Return, 30_000


@pytest.fixture(autouse=True)
def slow_double_clicks(qapp, request):
    """So that a slow machine changes nothing."""
    request.addfinalizer(partial(qapp.setDoubleClickInterval, qapp.doubleClickInterval()))
    qapp.setDoubleClickInterval(60_000)


def before_me(bidding):
    return record_when(
        lambda deal: deal.table.turn == 3 and deal.table.bidding == bidding and len(deal.table.moves) in (1, 4, 5)
    )


@pytest.mark.parametrize("bidding", [True, False])
def test_a_double_click_that_skips_a_pause_does_not_answer_the_next_question(qtbot, sit, bidding):
    screen = sit(before_me(bidding))
    qtbot.waitUntil(lambda: bool(autoplayer.choices(screen.table)), timeout=PATIENCE)
    point = autoplayer.point_on(screen.table, autoplayer.choices(screen.table)[0], Random(0))
    screen = sit(before_me(bidding), pace=Pace.SLOW)
    qtbot.mouseClick(screen.table.viewport(), LEFT, pos=point)
    qtbot.waitUntil(lambda: bool(autoplayer.choices(screen.table)), timeout=PATIENCE)
    asked = screen.game.series
    for _ in range(3):
        qtbot.mouseClick(screen.table.viewport(), LEFT, pos=point + QPoint(1, 1))
    assert screen.game.series is asked
    qtbot.mouseClick(screen.table.viewport(), LEFT, pos=point + QPoint(0, 12))
    assert screen.game.series is not asked


def test_enter_that_skips_the_last_trick_does_not_dismiss_the_summary(qtbot, sit):
    screen = sit(record_when(lambda deal: deal.last_trick and len(deal.table.trick) == 3), pace=Pace.SLOW)
    for phase in (Phase.TRICK, Phase.SUMMARY):
        qtbot.keyClick(screen.table, ENTER)
        assert screen.game.phase is not phase
        qtbot.waitUntil(lambda phase=phase: screen.game.phase is phase, timeout=1000)
    qtbot.keyClick(screen.table, ENTER)
    assert screen.game.phase is Phase.SUMMARY


@pytest.mark.parametrize("dropped", [QPoint(0, 0), QPoint(3, -20), QPoint(0, -2000), QPoint(2000, -250)])
def test_a_card_that_is_dragged_out_and_put_back_or_off_the_table_stays_in_the_hand(qtbot, sit, dropped):
    screen = sit(record_when(must_follow))
    before, viewport = my_cards(screen), screen.table.viewport()
    start = autoplayer.point_on(screen.table, screen.game.series.deal.legal_moves()[0], Random(0))
    qtbot.mousePress(viewport, LEFT, pos=start)
    qtbot.mouseMove(viewport, viewport.rect().center())
    qtbot.mouseMove(viewport, start + dropped)
    qtbot.mouseRelease(viewport, LEFT, pos=start + dropped)
    assert my_cards(screen) == before


@pytest.mark.parametrize("wanted", [first_bid, must_follow])
@pytest.mark.parametrize("how", ["after reading it", "with the cursor elsewhere", "before it has come"])
def test_h_and_enter_make_the_hinted_move(qtbot, window, sit, wanted, how):
    record = record_when(wanted)
    screen = sit(record, pace=Pace.SLOW)
    screen.adviser.hint()
    qtbot.waitUntil(lambda: screen.table.moment.marked is not None, timeout=PATIENCE)
    hinted, screen = screen.table.moment.marked, sit(record_when(wanted))
    for _ in range(2 * (how == "with the cursor elsewhere")):
        qtbot.keyClick(screen.table, Qt.Key.Key_Left)
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_H)
    if how != "before it has come":
        qtbot.waitUntil(lambda: screen.table.moment.marked is not None, timeout=PATIENCE)
    qtbot.keyClick(screen.table, ENTER)
    made = len(record.game.deal.table.moves)
    qtbot.waitUntil(lambda: len(screen.game.series.deal.table.moves) > made)
    assert screen.game.series.deal.table.moves[made] == hinted


def test_the_cursor_starts_at_the_hint_and_looks_unlike_it(qtbot, sit):
    screen = sit(record_when(must_follow))
    screen.adviser.hint()
    qtbot.waitUntil(lambda: screen.table.moment.marked is not None, timeout=PATIENCE)
    qtbot.keyClick(screen.table, Qt.Key.Key_Right)
    assert screen.table.selected == screen.table.moment.marked
    qtbot.keyClick(screen.table, Qt.Key.Key_Right)
    hint, cursor = (screen.table.poses[card] for card in (screen.table.moment.marked, screen.table.selected))
    assert ((hint.ringed, hint.focused), (cursor.ringed, cursor.focused)) == ((True, False), (False, True))


def test_a_digit_is_a_bid_for_as_long_as_the_bids_show(qtbot, sit):
    def leading_with_a_seven(deal):
        table = deal.table
        has_seven = any(card.rank == 7 for card in deal.hands[0])
        return not table.bidding and table.open_bidder == table.turn == 0 and has_seven and table.bid_of(0) > 7

    screen = sit(record_when(leading_with_a_seven, rules=HouseRules(lead=Lead.HIGHEST_BIDDER)), pace=Pace.SLOW)
    qtbot.keyClick(screen.table, "7")
    qtbot.keyClick(screen.table, ENTER)
    assert (screen.game.series.deal.table.bid_of(0), screen.game.series.deal.table.plays) == (7, ())


def native_key(widget, qapp, text, code):
    """A key as each system reports it: `code` is the scan code, or on macOS the virtual key."""
    codes = (0, code, 0) if system.MACOS else (code, 0, 0)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), Qt.KeyboardModifier.NoModifier, *codes, text)
    qapp.sendEvent(widget, event)


@pytest.mark.parametrize(("name", "q", "h"), [("linux", 24, 43), ("win32", 16, 35), ("darwin", 12, 4)])
@pytest.mark.parametrize(("at_q", "at_h"), ["йр", ";η"])  # Russian and Greek
def test_letter_keys_go_by_their_place_on_a_layout_without_latin_letters(
    qapp, qtbot, sit, monkeypatch, name, q, h, at_q, at_h
):
    screen = sit(record_when(lambda deal: must_follow(deal) and any(card.rank == 12 for card in deal.legal_moves())))
    with monkeypatch.context() as patch:
        patch.setattr(system, "WINDOWS", name == "win32")
        patch.setattr(system, "MACOS", name == "darwin")
        native_key(screen.table, qapp, "a", q)  # a French keyboard's letter counts as it is
        assert screen.table.selected is None or screen.table.selected.rank == 14
        native_key(screen.table, qapp, at_q, q)
        assert screen.table.selected.rank == 12
        native_key(screen.sheet_view, qapp, at_h, h)
    qtbot.waitUntil(lambda: screen.table.moment.marked is not None, timeout=PATIENCE)


def test_nobody_wins_a_series_that_ends_before_any_deal_is_finished(sit, monkeypatch):
    heard = []
    monkeypatch.setattr(Sounds, "play", lambda _, name: heard.append(name))
    screen = sit(record_when(first_bid), pace=Pace.SLOW)
    screen.session.end_early()
    results = screen.table.pieces[Part(Kind.RESULTS)].piece
    assert (results.title, {line.rank for line in results.lines}, heard) == ("No deal was finished", {None}, [])
    assert not any(pose.visible for pose in screen.table.poses.values())
