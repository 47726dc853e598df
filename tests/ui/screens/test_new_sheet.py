import pytest
from PySide6.QtCore import Qt

from lupaus_gui.rules.house import PLUMP, HouseRules
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from lupaus_gui.ui.screens.scorekeeper import new_sheet
from lupaus_gui.ui.screens.scorekeeper.new_sheet import NewSheetDialog


@pytest.fixture
def opened(qtbot, preferences):
    def open_dialog(*names):
        use_language("en")
        dialog = NewSheetDialog(preferences, None)
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        for edit, name in zip(dialog.names, names, strict=False):
            edit.setText(name)
        return dialog

    return open_dialog


def start(qtbot, dialog):
    qtbot.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    return dialog.result() == dialog.DialogCode.Accepted


def test_names_are_typed_with_enter_between_and_remembered(qtbot, opened):
    dialog, names = opened(), ["Aino", "=1+1", "<b>x", "W" * 200]
    for name in [*names, ""]:
        assert dialog.isVisible()
        qtbot.keyClicks(dialog.focusWidget(), name)
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert dialog.result() == dialog.DialogCode.Accepted
    assert [player.name for player in dialog.record().players] == names
    again = opened()
    assert [edit.text() for edit in again.names] == [*names, "", "", ""]


def test_the_first_dealer_stays_chosen_when_a_line_above_is_emptied(qtbot, opened):
    dialog = opened("Äijä", "Eero", "Helmi", "Onni")
    qtbot.keyClick(dialog.dealer, Qt.Key.Key_End)
    dialog.names[1].clear()
    assert start(qtbot, dialog)
    record = dialog.record()
    assert (record.sheet.players, record.players[record.sheet.first_dealer].name) == (3, "Onni")


@pytest.mark.parametrize(
    ("names", "message", "line"),
    [(("Äijä", "Eero", " äijä "), "Two players are called “äijä”", 2), (("Aino", " ", "Eero"), "at least three", 1)],
)
def test_bad_names_get_a_clear_message(qtbot, opened, names, message, line):
    dialog = opened(*names)
    assert not start(qtbot, dialog)
    assert message in dialog.problem.text()
    assert dialog.names[line].hasFocus()


def test_the_hand_is_fitted_to_the_names(qtbot, opened, preferences):
    preferences.change(rules=HouseRules(largest_hand=17))
    dialog = opened(*"ABCDEFG")
    assert start(qtbot, dialog)
    assert dialog.record().sheet.sizes[0] == 7


def test_the_chosen_rules_go_to_the_sheet_and_to_the_blank_one(qtbot, opened, monkeypatch):
    def choose_plump(house):
        qtbot.keyClick(house.presets, Qt.Key.Key_Down)
        return True

    def jam(parent, rules, players):
        raise OSError(f"jammed on {rules.scoring} for {players}")

    monkeypatch.setattr(HouseRulesDialog, "open", lambda house: house.done(choose_plump(house)))
    monkeypatch.setattr(new_sheet, "print_blank_sheet", jam)
    dialog = opened(*"ABC")
    qtbot.mouseClick(dialog.house, Qt.MouseButton.LeftButton)
    dialog.blank.menu().actions()[2].trigger()
    assert dialog.problem.text() == "jammed on plump for 5"
    assert dialog.record().sheet.rules == PLUMP
