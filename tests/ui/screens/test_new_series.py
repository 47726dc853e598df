from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import PLUMP, PRESETS, HouseRules
from lupaus_gui.rules.players import OPPONENTS, Level
from lupaus_gui.saves.settings import Pace
from tests.games import played_record, record_when


@pytest.fixture
def screen(window):
    window.menus.actions["new"].trigger()
    return window.stack.top


def dealt(window):
    window.stack.top.deal.click()
    return window.series.session.record


def test_a_typed_code_shows_its_rules_before_the_deal_and_a_mistyped_one_is_told(qtbot, window, screen):
    code = SeriesCode(PLUMP, 6, 987654)
    qtbot.keyClicks(screen.code, str(code).lower()[:-1])
    assert (screen.deal.isEnabled(), "not a series code" in screen.message.text()) == (False, True)
    qtbot.keyClicks(screen.code, str(code)[-1])
    assert screen.message.text().startswith("The code’s rules: Plump · One card once per player · No trump")
    assert sum(not seat.isHidden() for seat in screen.table.seats) == 6
    qtbot.keyClick(screen.code, Qt.Key.Key_Return)
    assert (window.series.session.record.game.code, window.preferences.now.players) == (code, 4)


def test_a_copied_code_seats_the_same_rivals_whatever_was_chosen_here(qapp, window):
    theirs = played_record(3, moves=0)
    theirs = replace(theirs, players=(theirs.players[0], replace(OPPONENTS[6], level=Level.EXPERT), OPPONENTS[0]))
    window.series.begin(theirs)
    window.menus.actions["code"].trigger()
    window.screens.new_series()
    window.stack.top.code.paste()
    qapp.clipboard().clear()
    record = dealt(window)
    assert (record.players, record.game.code) == (theirs.players, theirs.game.code)
    assert window.preferences.now.opponents == OPPONENTS


def test_the_level_is_chosen_for_the_table_or_for_a_seat_and_the_first_deal_by_size(window, screen):
    screen.level.buttons[-1].click()
    screen.table.seats[2].click()
    screen.seat.level.buttons[0].click()
    assert screen.level.choice == -1
    for _ in range(5):
        screen.longer.click()
    record = dealt(window)
    assert [player.level for player in record.players] == [None, Level.EXPERT, Level.BEGINNER, Level.EXPERT]
    assert (record.game.deal.table.cards, record.game.deal.table.trump) == (13, None)


def test_an_arrow_key_chooses_as_a_click_does(qtbot, window, screen):
    qtbot.waitUntil(screen.isVisible)
    screen.table.sizes.buttons[1].setFocus()
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Right)
    assert dealt(window).sheet.players == 5


def test_a_face_brings_that_opponent_and_ones_own_face_is_remembered(window, screen):
    screen.seat.faces.buttons[1].click()
    screen.table.seats[1].click()
    for face in (2, 7):  # one who is seated changes places, and one who is not takes the seat
        screen.seat.faces.buttons[face].click()
    assert [(one.name, one.portrait) for one in dealt(window).players] == [
        ("", 9),
        ("Ilmari", 8),
        ("Eero", 2),
        ("Aino", 1),
    ]
    window.screens.quick_series()
    assert window.series.session.record.players[0].portrait == 9


@pytest.mark.parametrize(("typed", "rival"), [(" eero", "Ilmari"), ("Eero Ä", "Eero")])
def test_an_opponent_whose_name_is_taken_gives_up_the_seat(qtbot, window, screen, typed, rival):
    screen.seat.name.insert(typed[:5].rstrip())
    screen.seat.name.insert(typed[len(typed[:5].rstrip()) :])
    screen.table.sizes.buttons[-1].click()
    names = [player.name for player in dealt(window).players]
    assert (names[0], names[2], len({name.lower() for name in names})) == (typed.strip(), rival, 7)


def test_each_opponent_has_a_line_of_its_own_and_an_expert_no_habit(screen):
    screen.table.seats[1].click()
    lines = set()
    for face in screen.seat.faces.buttons:
        face.click()
        lines.add(screen.seat.about.text())
    screen.level.buttons[-1].click()
    assert (len(lines), screen.seat.about.text()) == (8, "An expert has no habit that you could use.")


def test_the_length_shows_in_deals_and_minutes_and_back_changes_nothing(qtbot, window):
    window.preferences.change(pace=Pace.NORMAL)
    before = window.preferences.now
    window.screens.new_series()
    screen = window.stack.top
    assert screen.length.text() == "19 deals · about 16 min"
    screen.shorter.click()
    assert screen.length.text() == "17 deals · about 14 min"
    screen.back.click()
    assert window.preferences.now == before


def test_seven_cannot_be_dealt_the_short_pack_and_are_told_why(window, preferences):
    preferences.change(rules=PRESETS["romanian"])
    window.menus.actions["new"].trigger()
    screen = window.stack.top
    screen.table.sizes.buttons[-1].click()
    assert (screen.deal.isEnabled(), "six at most" in screen.message.text()) == (False, True)
    screen.table.sizes.buttons[-2].click()
    assert dealt(window).game.rules == PRESETS["romanian"]


def test_a_discard_is_refused_with_the_duty_to_trump(qtbot, window):
    def bound(deal):
        table, suits = deal.table, {card.suit for card in deal.hands[0]}
        return table.turn == 0 and table.trick and table.led not in suits and {table.trump} < suits

    record = record_when(bound, rules=HouseRules(largest_hand=5, must_trump=True))
    window.series.begin(record)
    screen, deal = window.stack.top, record.game.deal
    qtbot.waitUntil(lambda: screen.table.moment.can_play)
    screen.table.chosen.emit(next(card for card in deal.hands[0] if card.suit != deal.table.trump))
    assert ("you must play a trump" in screen.table.moment.prompt, screen.session.record.game) == (True, record.game)


def test_both_of_two_quick_clicks_shorten_the_series(qtbot, window, screen):
    qtbot.waitUntil(screen.shorter.isVisible)
    qtbot.mouseDClick(
        window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=screen.shorter.mapTo(window, screen.shorter.rect().center()),
    )
    assert max(dealt(window).sheet.sizes) == 8
