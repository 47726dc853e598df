from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer
from PySide6.QtWidgets import QPushButton

from lupaus_gui.app import autoplayer
from lupaus_gui.app.self_test import play_until
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.house import PLUMP, HouseRules, Order
from lupaus_gui.saves.format import load
from lupaus_gui.saves.settings import Pace
from lupaus_gui.text.translator import use_language
from lupaus_gui.text.words import words
from lupaus_gui.ui.table.moment import Kind, Part
from tests.games import played_record, record_when
from tests.ui.table.positions import first_bid, hooked, must_follow, my_cards
from tools.stress.monkey import misplaced

LEFT = Qt.MouseButton.LeftButton


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, HouseRules(Order.DOWN, 4)),
        (7, HouseRules(Order.UP, 3, forehead=True)),
        (5, HouseRules(**vars(PLUMP) | {"largest_hand": 2})),
    ],
)
def test_a_series_is_played_to_the_standings_by_click_drag_and_key(sit, players, rules):
    screen = sit(played_record(players, rules=rules, moves=0))
    play_until(screen, lambda: screen.game.phase is Phase.STANDINGS)
    assert load(screen.session.file.path).sheet.over
    assert screen.sheet.sheet == screen.game.series.sheet


def test_a_series_is_played_with_nothing_but_enter_and_space(qtbot, window, sit):
    screen = sit(played_record(3, rules=HouseRules(Order.DOWN, 2), moves=0))

    def press():
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
            if screen.game.phase is not Phase.STANDINGS:
                qtbot.keyClick(window.focusWidget(), key)
        return screen.game.phase is Phase.STANDINGS

    qtbot.waitUntil(press, timeout=20_000)
    assert screen.game.series.over


@pytest.mark.parametrize("how", [autoplayer.click, autoplayer.drag, autoplayer.press_keys])
def test_a_card_is_played_by(sit, how):
    screen = sit(record_when(must_follow))
    before, card = my_cards(screen), screen.game.series.deal.legal_moves()[-1]
    how(screen.table, card, Random(0))
    assert before - my_cards(screen) == {card}


def test_a_card_dropped_back_in_the_hand_is_not_played(qtbot, sit):
    screen = sit(record_when(must_follow))
    before, card, viewport = my_cards(screen), screen.game.series.deal.legal_moves()[0], screen.table.viewport()
    corner = viewport.rect().bottomLeft()
    qtbot.mousePress(viewport, LEFT, pos=autoplayer.point_on(screen.table, card, Random(0)))
    qtbot.mouseMove(viewport, corner)
    assert screen.table.dragged
    qtbot.mouseRelease(viewport, LEFT, pos=corner)
    assert (my_cards(screen), screen.table.dragged, misplaced(screen)) == (before, None, [])


def test_a_card_that_cannot_be_played_is_dimmed_and_says_why(sit):
    screen = sit(record_when(must_follow))
    before, legal = my_cards(screen), set(screen.game.series.deal.legal_moves())
    assert {card for card in before if screen.table.poses[card].dimmed} == before - legal
    autoplayer.click(screen.table, min(before - legal), Random(0))
    assert my_cards(screen) == before
    assert screen.table.moment.prompt.lower().startswith(words.suit(screen.game.series.deal.table.led))


def test_the_barred_bid_explains_itself(sit):
    screen = sit(record_when(hooked))
    autoplayer.click(screen.table, screen.game.series.deal.table.barred_bid, Random(0))
    assert screen.game.series.deal.table.bidding
    assert screen.table.moment.prompt.startswith("The hook")


@pytest.mark.parametrize(("typed", "bid"), [("3", 3), ("0", 0), ("+0", 10), ("1", 1), ("+", None)])
def test_a_bid_is_typed(qtbot, sit, typed, bid):
    screen = sit(record_when(first_bid))
    for letter in typed:
        qtbot.keyClick(screen.table, Qt.Key.Key_Return if letter == "\r" else letter)
    assert screen.game.series.deal.table.bid_of(0) == bid


def test_a_typed_plus_says_that_it_waits_and_too_large_a_bid_is_refused(qtbot, sit):
    screen = sit(record_when(first_bid))
    qtbot.keyClick(screen.table, "+")
    assert screen.table.targets[Part(Kind.PROMPT)].spoken == "10 + … Type a digit: 0 for ten, 1 for eleven."
    qtbot.keyClick(screen.table, "5")
    assert screen.table.targets[Part(Kind.PROMPT)].spoken == "A bid in this deal is from 0 to 10."
    assert screen.game.series.deal.table.bid_of(0) is None


def test_confirm_my_moves_takes_a_second_click(sit):
    screen = sit(record_when(must_follow), confirm_moves=True)
    card = screen.game.series.deal.legal_moves()[0]
    autoplayer.click(screen.table, card, Random(0))
    assert card in my_cards(screen)
    assert words.card(card) in screen.table.targets[Part(Kind.PROMPT)].spoken
    autoplayer.click(screen.table, card, Random(1))
    assert card not in my_cards(screen)


def test_a_burst_of_input_plays_one_card(qtbot, sit):
    screen = sit(record_when(must_follow))
    before = my_cards(screen)
    points = [autoplayer.point_on(screen.table, card, Random(0)) for card in sorted(before)]
    for point in points * 3:
        qtbot.mouseClick(screen.table.viewport(), LEFT, pos=point)
        qtbot.keyClick(screen.table, Qt.Key.Key_Return)
    assert len(before - my_cards(screen)) == 1


def test_a_double_click_never_answers_the_next_question(qtbot, qapp, sit):
    interval = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(60_000)  # so that a slow machine changes nothing
    screen = sit(
        record_when(lambda deal: deal.table.turn == 0 and len(deal.table.trick) == 0 and not deal.table.bidding)
    )
    before = my_cards(screen)
    point = autoplayer.point_on(screen.table, sorted(before)[4], Random(0))
    qtbot.mouseClick(screen.table.viewport(), LEFT, pos=point)
    qtbot.waitUntil(lambda: screen.game.can_play)
    asked = []
    screen.table.chosen.connect(asked.append)
    qtbot.mouseDClick(screen.table.viewport(), LEFT, pos=point)
    qtbot.mouseRelease(screen.table.viewport(), LEFT, pos=point)
    qapp.setDoubleClickInterval(interval)
    assert (asked, len(before - my_cards(screen))) == ([], 1)


def test_taking_back_during_an_animation_settles_to_the_true_state(qtbot, window, sit):
    record = record_when(must_follow)
    screen = sit(record, pace=Pace.FAST)
    autoplayer.click(screen.table, screen.game.series.deal.legal_moves()[0], Random(0))
    assert screen.table.table_scene.moving
    window.menus.actions["undo"].trigger()
    qtbot.waitUntil(lambda: not screen.table.table_scene.moving)
    assert (screen.game.series, screen.session.record.assisted, misplaced(screen)) == (record.game, True, [])


def test_reduced_motion_keeps_the_pauses_and_moves_nothing(sit):
    screen = sit(record_when(must_follow), pace=Pace.SLOW, reduced_motion=True)
    autoplayer.click(screen.table, screen.game.series.deal.legal_moves()[0], Random(0))
    assert (screen.table.table_scene.moving, misplaced(screen), screen.game.can_play) == (False, [], False)


def test_the_last_trick_can_be_looked_at_again(qtbot, window, sit):
    screen = sit(record_when(must_follow))
    last = screen.game.series.deal.table.tricks[-1].cards
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_L)
    assert all(screen.table.poses[card].visible for card in last)
    qtbot.keyClick(screen.table, Qt.Key.Key_Escape)
    assert not any(screen.table.poses[card].visible for card in last)
    assert screen.table.moment.can_play


def test_nothing_runs_while_the_table_waits_for_the_person(qtbot, window, sit):
    screen = sit(record_when(must_follow), pace=Pace.NORMAL)
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in window.findChildren(QTimer)))
    running = QAbstractAnimation.State.Running
    assert not any(animation.state() == running for animation in screen.findChildren(QAbstractAnimation))
    assert screen.game.can_play


def test_a_screen_reader_finds_the_cards_by_name_and_can_play_one(sit):
    screen = sit(record_when(must_follow))
    card = screen.game.series.deal.legal_moves()[0]
    buttons = {button.accessibleName(): button for button in screen.table.findChildren(QPushButton)}
    assert sum(name.endswith("cannot be played") for name in buttons) == len(my_cards(screen)) - len(
        autoplayer.choices(screen.table)
    )
    buttons[words.card(card)].click()
    assert card not in my_cards(screen)


def test_type_on_the_felt_follows_the_systems_font(qapp, qtbot, sit, request):
    table, font = sit(record_when(first_bid)).table, qapp.font()
    request.addfinalizer(partial(qapp.setFont, qapp.font()))
    usual = table.pieces[Part(Kind.PROMPT)].piece.size
    font.setPointSize(18)
    qapp.setFont(font)
    qtbot.waitUntil(lambda: table.pieces[Part(Kind.PROMPT)].piece.size > 1.4 * usual)


@pytest.mark.parametrize(("letters", "rank"), [("nj", 11), ("dq", 12), ("ea", 14)])
def test_in_swedish_a_card_answers_to_its_own_letter_and_to_the_english_one(qtbot, sit, letters, rank):
    use_language("sv")
    screen = sit(record_when(lambda deal: must_follow(deal) and any(card.rank == rank for card in deal.legal_moves())))
    for letter in letters:
        qtbot.keyClick(screen.table, Qt.Key.Key_Escape)
        qtbot.keyClick(screen.table, letter)
        assert screen.table.selected.rank == rank
