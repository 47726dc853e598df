from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from lupaus_gui.rules.house import PLUMP, HouseRules, Order, Trump
from lupaus_gui.rules.sheet import Row
from lupaus_gui.saves.format import load
from lupaus_gui.saves.library import SaveFile
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.screens.scorekeeper.seating import Presence, SeatingDialog
from lupaus_gui.ui.widgets.notices import Notices
from tests.games import kept_record
from tests.ui.screens.keeping import FIVE, Person


def test_it_says_who_deals_how_many_cards_and_whose_bid_it_is(keep):
    keeper = keep(replace(FIVE, trump=Trump.ROTATING))
    prompt = keeper.prompt
    said = [text.text() for text in (prompt.deal, prompt.dealer, prompt.cards, prompt.name)]
    assert said == ["Deal 1 of 9 · Trump: hearts", "<b>x deals", "5 cards", "Äijä"]


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_whole_series_is_entered_and_saved(qtbot, keep, home, by_mouse):
    rules = HouseRules(Order.DOWN, 3)
    played, keeper = kept_record(rules=rules).sheet, keep(rules, file=SaveFile(home))
    for entry in (entry for row in played.rows for entry in row.bids + row.tricks):
        if by_mouse and keeper.prompt.board.isVisible():
            keeper.click(keeper.prompt.board.go_on)
        keeper.click(entry) if by_mouse else keeper.type(str(entry))
    keeper.session.close()
    assert load(next(home.series.glob("*.lupaus"))).sheet.rows == played.rows
    assert [int(total.text()) for _, total in keeper.screen.standings.places] == sorted(played.totals, reverse=True)
    with qtbot.assertNotEmitted(keeper.screen.again_requested), qtbot.assertNotEmitted(keeper.screen.leave_requested):
        keeper.press(Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Return)
    with qtbot.waitSignal(keeper.screen.again_requested):
        keeper.click(keeper.screen.standings.again)
    with qtbot.waitSignal(keeper.screen.leave_requested):
        keeper.click(keeper.screen.standings.home)


def test_the_barred_bid_is_shown_before_the_dealer_speaks_and_refused(keep):
    keeper = keep()
    keeper.type("12")
    assert "may not bid 2" in keeper.prompt.note.text()
    assert [key.number for key in keeper.prompt.pad.keys if key.barred] == [2]
    keeper.click(2)
    keeper.type("2")
    assert keeper.rows == (Row((1, 2)),)


def test_tricks_that_do_not_add_up_are_refused_and_the_last_are_offered(keep):
    keeper = keep(rows=[Row((1, 1, 1))])
    keeper.type("33")
    assert keeper.prompt.note.text() == "3 would not add up: the deal has 5 tricks, with 2 left."
    keeper.type(" 10")
    assert keeper.rows[0].tricks == (3, 1)
    keeper.type(" ")
    assert keeper.rows[0].tricks == (3, 1, 1)


@pytest.mark.parametrize(("bids", "balance"), [((1, 4, 4), "Underbid by 1"), ((1, 6, 6), "Overbid by 3")])
def test_the_bids_show_while_the_cards_are_played_and_the_tricks_are_asked_after(keep, bids, balance):
    keeper = keep(PLUMP, [Row(bids[:2])])
    keeper.type(str(bids[2]))
    board = keeper.prompt.board
    assert [(name.text(), int(bid.text())) for name, bid in board.bids] == list(
        zip(("Äijä", "=1+1", "<b>x"), bids, strict=True)
    )
    assert (board.balance.text().split(":")[0], board.leader.text()) == (balance, "=1+1 leads.")
    assert (board.isVisible(), keeper.prompt.pad.isVisible()) == (True, False)
    keeper.type("  ")
    assert (board.isVisible(), keeper.prompt.pad.hasFocus(), keeper.rows) == (False, True, (Row(bids),))


def test_undo_never_reaches_behind_a_further_copy_that_was_opened(keep):
    keeper = keep()
    keeper.type("1")
    further = keeper.session.record.sheet.with_row(0, Row((1, 1, 1), (1, 2, 2)))
    keeper.session.commit(replace(keeper.session.record, game=further))
    keeper.type("2")
    keeper.press(Qt.Key.Key_Backspace, Qt.Key.Key_Backspace)
    assert keeper.rows == further.rows


def test_undo_after_ending_early_takes_back_the_ending_alone(keep):
    keeper = keep()
    keeper.type("111122")
    rows = keeper.rows
    keeper.session.end_early()
    keeper.click(keeper.screen.undo_button)
    assert (keeper.rows, keeper.session.record.ended_early) == (rows, False)
    keeper.click(keeper.screen.redo_button)
    assert (keeper.rows, keeper.session.record.ended_early) == (rows, True)


def test_people_join_rest_and_move_between_deals_as_one_step(keep):
    keeper = keep(rows=[Row((1, 1, 1), (1, 2, 2)), Row((0,))])
    before = keeper.session.record
    keeper.click(keeper.screen.players_button)
    dialog = keeper.screen.findChild(SeatingDialog)
    dialog.title.setText(" Juhannus ")
    dialog.join.click()
    newcomer = dialog.chairs[3]
    assert newcomer.start.value() == 2
    newcomer.name.setText("äijä")
    assert not dialog.ok.isEnabled()
    newcomer.name.setText("Aino")
    newcomer.start.setValue(7)
    newcomer.up.click()
    dialog.chairs[0].presence.setCurrentIndex(Presence.RESTS)  # the dealer
    assert dialog.problem.text() == "The deal under way starts again."
    dialog.ok.click()
    record = keeper.session.record
    assert (record.title, record.sheet.totals, record.sheet.bidders(1)) == ("Juhannus", (11, 2, 2, 7), (3, 2, 1))
    assert (keeper.prompt.name.text(), keeper.prompt.note.text()) == ("Aino", "Sitting out this deal: Äijä")
    keeper.screen.undo_stack.undo()
    assert keeper.session.record == before


def test_the_last_two_cannot_be_parted(keep):
    keeper = keep(names="AB")
    keeper.click(keeper.screen.players_button)
    dialog = keeper.screen.findChild(SeatingDialog)
    for chair in dialog.chairs:
        chair.presence.setCurrentIndex(Presence.LEFT)
        assert (dialog.ok.isEnabled(), dialog.problem.text()) == (False, "A deal takes 2 to 10 players.")


def test_a_double_click_answers_one_question(keep):
    keeper = keep()
    keeper.click(1, QTest.mouseDClick)
    assert keeper.rows == (Row((1,)),)


def test_a_held_key_answers_nothing(keep):
    keeper = keep()
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_2, Qt.KeyboardModifier.NoModifier, "2", True)
    for widget in (keeper.prompt.pad, keeper.screen.sheet):
        QCoreApplication.sendEvent(widget, held)
    assert keeper.rows == ()


@pytest.mark.parametrize("typed", ["1232", "1032", "1111"])
def test_each_digit_is_one_whole_entry_with_ten_cards(keep, typed):
    keeper = keep(HouseRules(), names="ABCD")
    keeper.type(typed)
    assert keeper.rows == (Row(tuple(map(int, typed))),)


def test_ten_to_17_are_typed_after_a_plus(keep):
    keeper = keep(HouseRules(largest_hand=17))
    keeper.type("+8")
    assert keeper.prompt.note.text() == "A bid in this deal is from 0 to 17."
    keeper.type("+71+0+")
    keeper.press(Qt.Key.Key_Backspace)
    keeper.type("21")
    assert keeper.rows == (Row((17, 1, 10), (2, 1)),)


def test_the_arrows_choose_a_number_for_one_player_only(keep):
    keeper = keep()
    keeper.press(Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert keeper.rows == (Row((1,)),)


def test_a_number_can_be_typed_while_the_sheet_has_the_focus(keep):
    keeper = keep()
    keeper.click(keeper.screen.sheet)
    keeper.type("3")
    assert keeper.rows == (Row((3,)),)


def test_entries_are_undone_and_redone(keep):
    keeper = keep()
    keeper.type("12")
    keeper.press(Qt.Key.Key_Backspace)
    keeper.click(keeper.screen.undo_button)
    assert keeper.rows == ()
    keeper.click(keeper.screen.redo_button)
    assert (keeper.rows, keeper.prompt.name.text()) == ((Row((1,)),), "=1+1")


def test_ending_early_shows_the_standings_and_drops_a_half_typed_number(keep):
    keeper = keep(HouseRules(largest_hand=11), [Row((3, 3, 3), (3, 3, 5))])
    keeper.type("+")
    keeper.session.end_early()
    keeper.type("2")
    assert keeper.screen.standings.title.text() == "A shared win: Äijä, =1+1"
    keeper.click(keeper.screen.standings.resume)
    keeper.type("2")
    assert keeper.rows[1:] == (Row((2,)),)


def test_a_page_can_be_deleted_and_built_again_over_the_same_session(qtbot, keep, preferences):
    session = keep().session
    screen = ScorekeeperScreen(session, preferences, Notices())
    screen.prompt.pad.keys[2].click()
    screen.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    keeper = Person(qtbot, session, preferences)
    keeper.type("1")
    assert keeper.rows == (Row((2, 1)),)


def test_long_names_do_not_widen_the_page(keep):
    long, short = keep(names=[letter * 200 for letter in "ABCDEFW"]), keep(names="ABCDEFW")
    assert long.screen.minimumSizeHint() == short.screen.minimumSizeHint()
    assert long.screen.width() == 1024


def test_a_new_felt_shows_at_once(qtbot, keep, preferences):
    screen = keep().screen

    def corner():
        return screen.screen().grabWindow(screen.winId()).toImage().pixelColor(4, 4)

    qtbot.waitUntil(lambda: corner().green() > corner().red())
    preferences.change(felt="wine")
    qtbot.waitUntil(lambda: corner().red() > corner().green())
