import pytest
from PySide6.QtCore import Qt

from lupaus_gui.rules.house import PLUMP, PRESETS, HouseRules
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from lupaus_gui.ui.screens.scorekeeper import new_sheet


@pytest.fixture
def opened(window):
    def open_screen(*names):
        window.menus.actions["keep"].trigger()
        for edit, name in zip(window.stack.top.names, names, strict=False):
            edit.setText(name)
        return window.stack.top

    return open_screen


def start(window):
    window.stack.top.start.click()
    return window.series.session and window.series.session.record


def test_names_are_typed_with_enter_between_and_remembered(qtbot, window, opened):
    screen, names = opened(), ["Aino", "=1+1", "<b>x", "W" * 200]
    for name in [*names, ""]:
        assert window.stack.top is screen
        qtbot.keyClicks(window.focusWidget(), name)
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert [player.name for player in window.series.session.record.players] == names
    again = opened()
    assert [edit.text() for edit in again.names] == names + [""] * 6


def test_the_first_dealer_stays_chosen_when_a_line_above_is_emptied(qtbot, window, opened):
    screen = opened("Äijä", "Eero", "Helmi", "Onni")
    screen.dealer.buttons[3].click()
    screen.names[1].clear()
    assert start(window)
    record = window.series.session.record
    assert (record.sheet.players, record.players[record.sheet.first_dealer].name) == (3, "Onni")


@pytest.mark.parametrize(
    ("names", "message", "line"),
    [(("Äijä", "Eero", " äijä "), "Two players are called “äijä”", 2), (("Aino", " "), "at least two", 1)],
)
def test_bad_names_get_a_clear_message(qtbot, window, opened, names, message, line):
    screen = opened(*names)
    assert not start(window)
    assert message in screen.problem.text()
    assert screen.names[line].hasFocus()


def test_the_hand_is_fitted_to_the_names(qtbot, window, opened, preferences):
    preferences.change(rules=HouseRules(largest_hand=17))
    opened(*"ABCDEFG")
    assert start(window)
    assert window.series.session.record.sheet.sizes[0] == 7


def test_too_many_for_the_short_pack_are_told_why(window, opened, preferences):
    preferences.change(kept_rules=PRESETS["romanian"])
    screen = opened(*"ABCDEFG")
    assert not start(window)
    assert "six at most" in screen.problem.text()
    screen.names[6].clear()
    assert start(window).sheet.sizes.count(8) == 6


def test_the_chosen_rules_go_to_the_sheet_and_to_the_blank_one(qtbot, window, opened, monkeypatch):
    def choose_plump(house):
        house.presets.buttons[1].click()
        return True

    def jam(parent, rules, players):
        raise OSError(f"jammed on {rules.scoring} for {players}")

    monkeypatch.setattr(HouseRulesDialog, "open", lambda house: house.done(choose_plump(house)))
    monkeypatch.setattr(new_sheet, "print_blank_sheet", jam)
    screen = opened(*"ABC")
    qtbot.mouseClick(screen.house, Qt.MouseButton.LeftButton)
    screen.blank.menu().actions()[3].trigger()
    assert window.notices.texts["file"].endswith("jammed on plump for 5")
    assert start(window).sheet.rules == PLUMP
