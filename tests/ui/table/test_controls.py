from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer
from PySide6.QtWidgets import QPushButton

from lupaus_gui.models.words import words
from lupaus_gui.play.game import Beat
from lupaus_gui.rules.house import PLUMP, HouseRules, Order
from lupaus_gui.saves.format import load
from lupaus_gui.saves.settings import Pace
from lupaus_gui.self_test import play_until
from lupaus_gui.ui.table import robot
from tests.games import played_record, record_when
from tools.stress.monkey import misplaced

LEFT = Qt.MouseButton.LeftButton


def must_follow(deal):
    return deal.table.turn == 0 and bool(deal.table.tricks) and 1 < len(deal.legal_moves()) < len(deal.hands[0])


def hooked(deal):
    return deal.table.turn == 0 and deal.table.barred_bid is not None


def first_bid(deal):
    return deal.table.turn == 0 and len(deal.table.bids) == 1


@pytest.fixture
def sit(window, qapp):
    def sit(record, **settings):
        window.preferences.change(**settings)
        window.begin(record)
        qapp.processEvents()
        return window.page

    return sit


def my_cards(page):
    return set(page.game.series.deal.hands[0])


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, HouseRules(Order.DOWN, 4)),
        (7, HouseRules(Order.UP, 3, forehead=True)),
        (5, HouseRules(**vars(PLUMP) | {"largest_hand": 2})),
    ],
)
def test_a_series_is_played_to_the_standings_by_click_drag_and_key(sit, players, rules):
    page = sit(played_record(players, rules=rules, moves=0))
    play_until(page, lambda: page.game.beat is Beat.STANDINGS)
    assert load(page.session.file.path).sheet.over
    assert page.sheet.sheet == page.game.series.sheet


def test_a_series_is_played_with_nothing_but_enter_and_space(qtbot, window, sit):
    page = sit(played_record(3, rules=HouseRules(Order.DOWN, 2), moves=0))

    def press():
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
            if page.game.beat is not Beat.STANDINGS:
                qtbot.keyClick(window.focusWidget(), key)
        return page.game.beat is Beat.STANDINGS

    qtbot.waitUntil(press, timeout=20_000)
    assert page.game.series.over


@pytest.mark.parametrize("how", [robot.click, robot.drag, robot.press_keys])
def test_a_card_is_played_by(sit, how):
    page = sit(record_when(must_follow))
    before, card = my_cards(page), page.game.series.deal.legal_moves()[-1]
    how(page.table, card, Random(0))
    assert before - my_cards(page) == {card}


def test_a_card_dropped_back_in_the_hand_is_not_played(qtbot, sit):
    page = sit(record_when(must_follow))
    before, card, viewport = my_cards(page), page.game.series.deal.legal_moves()[0], page.table.viewport()
    corner = viewport.rect().bottomLeft()
    qtbot.mousePress(viewport, LEFT, pos=robot.point_on(page.table, card, Random(0)))
    qtbot.mouseMove(viewport, corner)
    assert page.table.dragged
    qtbot.mouseRelease(viewport, LEFT, pos=corner)
    assert (my_cards(page), page.table.dragged, misplaced(page)) == (before, None, [])


def test_a_card_that_cannot_be_played_is_dimmed_and_says_why(sit):
    page = sit(record_when(must_follow))
    before, legal = my_cards(page), set(page.game.series.deal.legal_moves())
    assert {card for card in before if page.table.poses[card].dimmed} == before - legal
    robot.click(page.table, min(before - legal), Random(0))
    assert my_cards(page) == before
    assert page.table.moment.prompt.lower().startswith(words.suit(page.game.series.deal.table.led))


def test_the_barred_bid_explains_itself(sit):
    page = sit(record_when(hooked))
    robot.click(page.table, page.game.series.deal.table.barred_bid, Random(0))
    assert page.game.series.deal.table.bidding
    assert page.table.moment.prompt.startswith("The hook")


@pytest.mark.parametrize(("typed", "bid"), [("3", 3), ("0", 0), ("10", 10), ("1", None), ("1\r", 1)])
def test_a_bid_is_typed(qtbot, sit, typed, bid):
    page = sit(record_when(first_bid))
    for letter in typed:
        qtbot.keyClick(page.table, Qt.Key.Key_Return if letter == "\r" else letter)
    assert page.game.series.deal.table.bid_of(0) == bid


def test_a_typed_one_says_that_it_waits_and_too_large_a_bid_is_refused(qtbot, sit):
    page = sit(record_when(first_bid))
    qtbot.keyClick(page.table, "1")
    assert page.table.spots["prompt"].spoken == "1… Type a second digit, or press Enter."
    qtbot.keyClick(page.table, "5")
    assert page.table.spots["prompt"].spoken == "A bid in this deal is from 0 to 10."
    assert page.game.series.deal.table.bid_of(0) is None


def test_the_coach_stays_off_the_table_until_it_is_asked_for(sit):
    assert sit(record_when(first_bid)).table.moment.tools == ()


def test_confirm_my_moves_takes_a_second_click(sit):
    page = sit(record_when(must_follow), confirm_moves=True)
    card = page.game.series.deal.legal_moves()[0]
    robot.click(page.table, card, Random(0))
    assert card in my_cards(page)
    assert words.card(card) in page.table.spots["prompt"].spoken
    robot.click(page.table, card, Random(1))
    assert card not in my_cards(page)


def test_a_burst_of_input_plays_one_card(qtbot, sit):
    page = sit(record_when(must_follow))
    before = my_cards(page)
    points = [robot.point_on(page.table, card, Random(0)) for card in sorted(before)]
    for point in points * 3:
        qtbot.mouseClick(page.table.viewport(), LEFT, pos=point)
        qtbot.keyClick(page.table, Qt.Key.Key_Return)
    assert len(before - my_cards(page)) == 1


def test_a_double_click_never_answers_the_next_question(qtbot, qapp, sit):
    interval = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(60_000)  # so that a slow machine changes nothing
    page = sit(record_when(lambda deal: deal.table.turn == 0 and len(deal.table.trick) == 0 and not deal.table.bidding))
    before = my_cards(page)
    point = robot.point_on(page.table, sorted(before)[4], Random(0))
    qtbot.mouseClick(page.table.viewport(), LEFT, pos=point)
    qtbot.waitUntil(lambda: page.game.can_play)
    asked = []
    page.table.chosen.connect(asked.append)
    qtbot.mouseDClick(page.table.viewport(), LEFT, pos=point)
    qtbot.mouseRelease(page.table.viewport(), LEFT, pos=point)
    qapp.setDoubleClickInterval(interval)
    assert (asked, len(before - my_cards(page))) == ([], 1)


def test_taking_back_during_an_animation_settles_to_the_true_state(qtbot, window, sit):
    record = record_when(must_follow)
    page = sit(record, pace=Pace.FAST)
    robot.click(page.table, page.game.series.deal.legal_moves()[0], Random(0))
    assert page.table.stage.moving
    window.menus.actions["undo"].trigger()
    qtbot.waitUntil(lambda: not page.table.stage.moving)
    assert (page.game.series, page.session.record.assisted, misplaced(page)) == (record.game, True, [])


def test_reduced_motion_keeps_the_pauses_and_moves_nothing(sit):
    page = sit(record_when(must_follow), pace=Pace.SLOW, reduced_motion=True)
    robot.click(page.table, page.game.series.deal.legal_moves()[0], Random(0))
    assert (page.table.stage.moving, misplaced(page), page.game.can_play) == (False, [], False)


def test_the_last_trick_can_be_looked_at_again(qtbot, window, sit):
    page = sit(record_when(must_follow))
    last = page.game.series.deal.table.tricks[-1].cards
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_L)
    assert all(page.table.poses[card].visible for card in last)
    qtbot.keyClick(page.table, Qt.Key.Key_Escape)
    assert not any(page.table.poses[card].visible for card in last)
    assert page.table.moment.can_play


def test_nothing_runs_while_the_table_waits_for_the_person(qtbot, window, sit):
    page = sit(record_when(must_follow), pace=Pace.NORMAL)
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in window.findChildren(QTimer)))
    running = QAbstractAnimation.State.Running
    assert not any(animation.state() == running for animation in page.findChildren(QAbstractAnimation))
    assert page.game.can_play


def test_a_screen_reader_finds_the_cards_by_name_and_can_play_one(sit):
    page = sit(record_when(must_follow))
    card = page.game.series.deal.legal_moves()[0]
    buttons = {button.accessibleName(): button for button in page.table.findChildren(QPushButton)}
    assert sum(name.endswith("cannot be played") for name in buttons) == len(my_cards(page)) - len(
        robot.choices(page.table)
    )
    buttons[words.card(card)].click()
    assert card not in my_cards(page)


def test_type_on_the_felt_follows_the_systems_font(qapp, qtbot, sit, request):
    table, font = sit(record_when(first_bid)).table, qapp.font()
    request.addfinalizer(partial(qapp.setFont, qapp.font()))
    usual = table.pieces["prompt"].piece.size
    font.setPointSize(18)
    qapp.setFont(font)
    qtbot.waitUntil(lambda: table.pieces["prompt"].piece.size > 1.4 * usual)
