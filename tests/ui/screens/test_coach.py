import json
from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt

from lupaus_gui.app import autoplayer
from lupaus_gui.app.self_test import play_until
from lupaus_gui.models.review import costliest
from lupaus_gui.play import rating
from lupaus_gui.play.decisions import Choice, choices_in, turns_to_judge
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.reviews import Decision, deal_keys
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.screens.review.screen import ReviewScreen
from lupaus_gui.ui.table.moment import Kind, Part
from tests.games import played_record, record_when, saved
from tests.play.stuck import coach_stuck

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
        steps = [choice.decision.step for choice in screen.reviewer.choices(number)]
        assert steps == [len(state.table.moves) for state in choices]
        for step in steps:
            screen.go_to(number, step)
            assert screen.table.moment.prompt.startswith(f"Your choice: {coach_words.move(deal.table.moves[step])}.")
    assert screen.panel.account.text().endswith(f"You scored {SHORT.sheet.totals[0]}.")
    assert window.series.session.record == SHORT


def test_a_mistake_is_found_from_the_graph_and_played_out_both_ways(qtbot, window):
    screen = reviewed(qtbot, window)
    panel, worst = screen.panel, costliest(screen.reviewer.choices())[0]
    qtbot.mouseClick(panel.graph, LEFT, pos=panel.graph.place_of(worst).toPoint())
    assert (screen.bookmark.number, screen.bookmark.step) == (worst.number, worst.decision.step)
    assert (screen.table.moment.made, screen.table.moment.marked) == (worst.made, worst.best)
    assert [screen.table.pieces[Part(Kind.MARK, best)].piece.text for best in (0, 1)] == ["You", "Best"]
    assert panel.decisions.rows[panel.cards.currentIndex().row()].reason
    panel.show_me.click()
    qtbot.waitUntil(lambda: bool(screen.showing), timeout=PATIENCE)
    moves = []
    for _ in range(40):
        moment = screen.table.moment
        moves += moment.table.moves[worst.decision.step :][:1] * moment.table.over
        assert moment.open_hands
        qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Right)
    assert moves[:2] == [worst.made, worst.best]
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Escape)
    assert (window.stack.top, screen.showing, screen.table.moment.marked) == (screen, None, worst.best)


def test_a_review_that_the_first_release_stored_shows_until_the_new_one_is_there(qtbot, window, home):
    views = [[view for view in turns_to_judge(deal) if len(view.legal_moves()) > 1] for deal in SHORT.game.deals]
    old = {
        key: [n, 1234, 9.0, [[len(view.table.moves), [4.0] * len(view.legal_moves()), 1, 0, True] for view in views[n]]]
        for n, key in enumerate(deal_keys(Summary.of(SHORT)))
    }
    write_atomically(home.reviews / f"{SHORT.identity}.json", json.dumps(old).encode())
    with coach_stuck():
        window.series.begin(SHORT)
        window.menus.actions["review"].trigger()
        qtbot.waitUntil((panel := window.stack.top.panel).account.isVisible)
        assert (panel.account.text().startswith("Your cards were worth 27."), panel.judging.isVisible()) == (True, True)
        assert [row.reason for row in panel.decisions.rows] == [""] * len(views[0])
    qtbot.waitUntil(lambda: not window.stack.top.working, timeout=PATIENCE)
    assert all(row.reason for row in panel.decisions.rows)


def test_the_rating_shows_at_the_start_and_an_example_opens_its_review(qtbot, window, home, monkeypatch):
    monkeypatch.setattr(rating, "LEAST_DEALS", 0)
    saved(home, SHORT)
    window.screens.start()
    qtbot.waitUntil(lambda: window.stack.top.listed)
    qtbot.waitUntil(window.stack.top.series_list.rating.weakness.isVisible, timeout=PATIENCE)
    assert window.stack.top.series_list.rating.rating.text().startswith("Your rating: ")
    window.screens.progress()
    qtbot.waitUntil((example := window.stack.top.skill.examples[0]).isVisible)
    example.click()
    qtbot.waitUntil(lambda: not window.stack.top.working)
    assert window.stack.top.panel.show_me.isEnabled()


def test_the_summary_tells_the_worst_choice_only_if_asked_to(qtbot, window):
    window.series.begin(played_record(3, rules=HouseRules(Order.DOWN, 3), moves=12))
    screen = window.stack.top
    qtbot.waitUntil(lambda: bool(screen.adviser.judge.review(0)), timeout=PATIENCE)
    assert screen.table.moment.footnote == ""
    window.preferences.change(worst_choice=True)
    line = coach_words.worst(choices_in(screen.adviser.judge.review(0), screen.game.series.deal))
    assert screen.table.pieces[Part(Kind.RESULTS)].piece.coach == line
    assert not screen.session.record.assisted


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
    assert (screen.table.moment.number, list(screen.reviewer.fresh)) == (0, [0])


def test_a_review_can_be_cancelled_and_resumed(qtbot, window):
    window.series.begin(SHORT)
    window.menus.actions["review"].trigger()
    screen = window.stack.top
    screen.panel.cancel.click()
    qtbot.wait(50)
    assert screen.reviewer.reviews == []
    screen.panel.cancel.click()
    qtbot.waitUntil(lambda: len(screen.reviewer.reviews) == 3, timeout=PATIENCE)


def test_the_costliest_mistakes_come_first_and_noise_is_left_out():
    decisions = [Decision(step, (0.0, lost), 1, 0, lost != 9) for step, lost in enumerate([2.0, 9.0, 5.0, 3.0, 4.0])]
    assert [one.decision.lost for one in costliest(Choice(0, None, one) for one in decisions)] == [5, 4, 3, 2]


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
    qtmodeltester.check(screen.figures.bids)
    assert screen.figures.levels.rows == [("Casual", "4", "4", "100%")]
    screen.which.buttons[1].click()
    assert screen.figures.levels.rows == [("Casual", "1", "1", "100%")]
    screen.which.buttons[0].click()
    screen.move_up.click()
    assert {rival.level for rival in window.preferences.now.opponents} == {Level.SKILLED}


def test_statistics_open_on_the_assisted_series_when_there_are_no_others(qtbot, window, home):
    window.menus.actions["statistics"].trigger()
    qtbot.waitUntil(window.stack.top.invitation.isVisible)
    record = replace(played_record(3, rules=HouseRules(Order.DOWN, 2)), assisted=True)
    saved(home, record)
    window.menus.actions["statistics"].trigger()
    qtbot.waitUntil(lambda: bool(window.stack.top.statistics))
    made = sum(cells[0].made for cells in record.sheet.cells)
    figures = [figure.text() for figure in window.stack.top.banner.figures]
    assert figures == ["1", str(int(0 in record.sheet.winners)), f"{50 * made}%"]
    assert not window.stack.top.invitation.isVisible()
