from dataclasses import fields

import pytest
from PySide6.QtCore import Qt

from lupaus_gui.rules.house import LUPAUS, PLUMP, Hook, HouseRules, Scoring
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog


@pytest.fixture
def opened(qtbot, preferences):
    def open_dialog(rules=LUPAUS, players=4):
        use_language("en")
        dialog = HouseRulesDialog(rules, players, preferences, None)
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return open_dialog


def test_a_preset_sets_every_choice_and_the_preview(qtbot, opened):
    dialog = opened()
    qtbot.keyClick(dialog.presets, Qt.Key.Key_Down)
    assert dialog.fields["trump"].currentText() == "No trump"
    assert dialog.preview.deals.text().startswith("22 deals")
    assert dialog.preview.examples[-1][-1].text() == "5"
    qtbot.keyClick(dialog.presets, Qt.Key.Key_Return)
    assert (dialog.result(), dialog.rules) == (dialog.DialogCode.Accepted, PLUMP)


def test_every_rule_can_be_changed_by_keyboard(qtbot, opened):
    dialog = opened()
    for _ in fields(HouseRules):
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_End)
    assert [field.name for field in fields(HouseRules) if getattr(dialog.rules, field.name) == field.default] == []
    assert dialog.presets.currentText() == "Own rules"


@pytest.mark.parametrize(("players", "most"), [(3, 17), (4, 13), (7, 7)])
def test_a_hand_that_the_pack_cannot_deal_is_not_offered(opened, players, most):
    dialog = opened(HouseRules(largest_hand=17), players)
    hands = dialog.fields["largest_hand"]
    assert dialog.rules.largest_hand == most
    assert hands.currentText() == hands.itemText(hands.count() - 1) == f"{most} cards"


@pytest.mark.parametrize("name", ["Äijä", "<b>x & y", "W" * 200])
def test_a_named_preset_is_kept_for_next_time(qtbot, opened, home, name):
    dialog = opened(ours := HouseRules(hook=Hook.OFF))
    width = dialog.sizeHint().width()
    dialog.name.setText(name)
    qtbot.keyClick(dialog.name, Qt.Key.Key_Return)
    assert dialog.isVisible()
    assert Preferences(home).now.presets == {name: ours}
    again = opened(ours)
    assert again.presets.currentText() == (name if len(name) < 200 else "W" * 14 + "…" + "W" * 9)
    assert again.sizeHint().width() == width


def test_a_deleted_preset_can_be_brought_back(qtbot, opened, preferences):
    preferences.change(presets={"Mökki": (ours := HouseRules(scoring=Scoring.SQUARES))})
    dialog = opened(ours)
    qtbot.mouseClick(dialog.delete_button, Qt.MouseButton.LeftButton)
    assert preferences.now.presets == {}
    qtbot.mouseClick(dialog.keep_button, Qt.MouseButton.LeftButton)
    assert preferences.now.presets == {"Mökki": ours}


def test_a_built_in_preset_can_be_neither_replaced_nor_deleted(qtbot, opened):
    dialog = opened()
    qtbot.keyClicks(dialog.name, "plump")
    assert not dialog.keep_button.isEnabled() and not dialog.delete_button.isEnabled()
    assert "built-in" in dialog.note.text()
