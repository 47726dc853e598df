from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt

from lupaus_gui.app import autoplayer
from lupaus_gui.app.self_test import play_until
from lupaus_gui.models.review import costliest
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.format import load
from lupaus_gui.saves.reviews import DealReview, Decision
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.screens.review.screen import ReviewScreen
from tests.games import played_record, record_when, saved

LEFT = Qt.MouseButton.LeftButton
SHORT = played_record(3, rules=HouseRules(Order.DOWN, 3))
BIDDING = record_when(lambda deal: deal.table.turn == 0 and deal.table.bidding, rules=HouseRules(largest_hand=3))
PATIENCE = 30_000


def reviewed(qtbot, window, record=SHORT):
    window.series.begin(record)
    window.menus.actions["review"].trigger()
    qtbot.waitUntil(lambda: not window.stack.top.working, timeout=PATIENCE)
    return window.stack.top


def test_a_hint_marks_a_move_says_why_and_marks_the_series_as_assisted(qtbot, window):
    window.series.begin(BIDDING)
    table = window.stack.top.table
    assert (table.moment.marked, table.moment.captions) == (None, {})
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_H)
    qtbot.waitUntil(lambda: table.moment.marked is not None, timeout=PATIENCE)
    assert table.moment.prompt.startswith(f"Hint: bid\N{NO-BREAK SPACE}{table.moment.marked}.")
    assert load(window.series.session.file.path).assisted
    autoplayer.click(table, table.moment.marked, Random(0))
    assert table.moment.marked is None


def test_bid_chances_show_under_each_legal_bid(qtbot, window):
    window.series.begin(BIDDING)
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_B)
    qtbot.waitUntil(lambda: bool(window.stack.top.table.moment.captions), timeout=PATIENCE)
    assert tuple(window.stack.top.table.moment.captions) == BIDDING.game.deal.legal_moves()
    assert window.series.session.record.assisted


def test_a_review_judges_the_move_that_was_made_at_each_decision(qtbot, qtmodeltester, window):
    screen = reviewed(qtbot, window)
    qtmodeltester.check(screen.panel.decisions)
    for number, deal in enumerate(SHORT.game.deals):
        choices = [state for state in deal.history()[:-1] if state.table.turn == 0 and len(state.legal_moves()) > 1]
        steps = [decision.step for decision in screen.bookmark.reviews[number].decisions]
        assert steps == [len(state.table.moves) for state in choices]
        for step in steps:
            screen.go_to(number, step)
            assert screen.table.moment.prompt.startswith(f"Your choice: {coach_words.move(deal.table.moves[step])}.")
    assert screen.panel.luck.text().endswith(f"You scored {SHORT.sheet.totals[0]}.")
    assert window.series.session.record == SHORT


def test_the_arrows_step_through_a_review_and_all_hands_can_be_shown(qtbot, window):
    screen = reviewed(qtbot, window)
    step, hand = screen.bookmark.step, SHORT.game.deals[0].dealt[1]
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Right)
    assert len(screen.table.moment.table.moves) == step + 1
    assert not screen.table.poses[hand[0]].face_up
    screen.panel.open_hands.click()
    assert all(screen.table.poses[card].face_up for card in hand)


def test_a_review_never_shows_the_deal_under_way(qtbot, window):
    screen = reviewed(qtbot, window, played_record(3, rules=HouseRules(Order.DOWN, 3), moves=13))
    for _ in range(20):
        screen.panel.later.click()
    assert (screen.table.moment.number, list(screen.bookmark.reviews)) == (0, [0])


def test_a_review_can_be_cancelled_and_resumed(qtbot, window):
    window.series.begin(SHORT)
    window.menus.actions["review"].trigger()
    screen = window.stack.top
    screen.panel.cancel.click()
    qtbot.wait(50)
    assert screen.bookmark.reviews == {}
    screen.panel.cancel.click()
    qtbot.waitUntil(lambda: len(screen.bookmark.reviews) == 3, timeout=PATIENCE)


def test_the_three_costliest_mistakes_come_first_and_noise_is_left_out():
    decisions = [Decision(step, (0.0, lost), 1, 0, lost != 9) for step, lost in enumerate([2.0, 9.0, 5.0, 3.0, 4.0])]
    assert [judged.decision.lost for judged in costliest([DealReview(0, 0, 0, tuple(decisions))])] == [5, 4, 3]


def test_trying_again_leaves_the_series_as_it_was(qtbot, window):
    screen = reviewed(qtbot, window)
    before = window.series.session.file.path.read_bytes()
    screen.panel.retry.click()
    retry = window.stack.top
    play_until(retry, lambda: retry.game.phase is Phase.SUMMARY)
    autoplayer.click(retry.table, retry.table.moment.actions[1], Random(0))
    assert window.stack.top.game.can_bid
    window.stack.top.leave.click()
    assert (type(window.stack.top), window.series.session.file.path.read_bytes()) == (ReviewScreen, before)
    assert len(list(window.home.series.glob("*.lupaus"))) == 1


def test_statistics_count_assisted_series_apart_and_suggest_the_next_level(qtbot, qtmodeltester, window, home):
    series = (played_record(3, seed=seed, rules=HouseRules(Order.DOWN, 2)) for seed in range(40))
    won = [record for record in series if record.sheet.winners == (0,)]
    for record in (*won[:4], replace(won[4], assisted=True)):
        saved(home, record)
    window.menus.actions["statistics"].trigger()
    screen = window.stack.top
    qtbot.waitUntil(lambda: bool(screen.statistics))
    qtmodeltester.check(screen.bids)
    assert screen.levels.rows == [("Casual", "4", "4", "100%")]
    screen.which.buttons[1].click()
    assert screen.levels.rows == [("Casual", "1", "1", "100%")]
    screen.which.buttons[0].click()
    screen.move_up.click()
    assert {rival.level for rival in window.preferences.now.opponents} == {Level.SKILLED}


def test_statistics_open_on_the_assisted_series_when_there_are_no_others(qtbot, window, home):
    window.menus.actions["statistics"].trigger()
    qtbot.waitUntil(window.stack.top.nothing.isVisible)
    record = replace(played_record(3, rules=HouseRules(Order.DOWN, 2)), assisted=True)
    saved(home, record)
    window.menus.actions["statistics"].trigger()
    qtbot.waitUntil(lambda: bool(window.stack.top.statistics))
    made = sum(cells[0].made for cells in record.sheet.cells)
    figures = [figure.text() for figure in window.stack.top.banner.figures]
    assert figures == ["1", str(int(0 in record.sheet.winners)), f"{50 * made}%"]
    assert not window.stack.top.nothing.isVisible()
