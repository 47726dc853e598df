from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSpinBox

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.house import LUPAUS, PLUMP, Hook, HouseRules, Trump
from lupaus_gui.rules.scoring import Scoring
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from tests.games import tables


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
    dialog.presets.buttons[1].click()
    assert dialog.play.fields["trump"].currentText() == "No trump"
    assert dialog.preview.deals.text().startswith("22 deals")
    assert dialog.preview.examples[-1][-1].text() == "5"
    dialog.ok.click()
    assert (dialog.result(), dialog.rules) == (dialog.DialogCode.Accepted, PLUMP)


@given(tables())
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=12)
def test_any_rules_are_shown_and_read_back_unchanged(opened, table):
    rules = table[0] if table[0].lists_trumps else replace(table[0], rotation=LUPAUS.rotation)
    dialog = opened(rules, table[1])
    assert dialog.points.read(dialog.play.read(dialog.deals.read(LUPAUS))) == rules


def test_every_choice_can_be_changed_by_keyboard(qtbot, opened):
    dialog, changed = opened(), set()
    for tab in dialog.tabs.buttons[1:]:
        tab.click()
        for _ in range(20):
            qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
            if isinstance(field := dialog.focusWidget(), QComboBox | QSpinBox):
                qtbot.keyClick(field, Qt.Key.Key_Down if isinstance(field, QComboBox) else Qt.Key.Key_Up)
                changed |= {name for name, value in vars(dialog.rules).items() if value != vars(LUPAUS)[name]}
    assert vars(LUPAUS).keys() - changed <= {"rotation", "hook_from"}
    assert dialog.presets.choice == -1


def test_the_trumps_are_put_in_any_order(opened):
    dialog = opened(HouseRules(trump=Trump.ROTATING))
    for suit in (Suit.SPADES, Suit.SPADES, Suit.HEARTS):
        dialog.play.rotation.cards[suit].click()
    assert dialog.rules.rotation == "SDC-H"
    dialog.play.rotation.rest.click()
    assert dialog.rules.rotation == "SDCH"


def test_numbers_that_are_a_named_scoring_are_that_scoring(opened):
    dialog = opened()
    dialog.points.numbers["bonus"].setValue(20)
    assert (dialog.rules.points(0, 0), dialog.points.named.currentText()) == (20, "Own numbers")
    dialog.points.numbers["bonus"].setValue(10)
    dialog.points.numbers["taken"].setValue(0)
    assert dialog.rules == HouseRules(scoring=Scoring.EXACT_ONLY)


def test_an_impossible_mix_says_why(opened):
    dialog = opened(players=7)
    dialog.presets.buttons[4].click()
    assert (dialog.ok.isEnabled(), "six at most" in dialog.problem.text()) == (False, True)
    dialog.presets.buttons[0].click()
    dialog.points.numbers["taken"].setValue(5)
    assert (dialog.ok.isEnabled(), "a made 2 scores 12" in dialog.problem.text()) == (False, True)
    dialog.points.numbers["each"].setValue(5)
    assert (dialog.ok.isEnabled(), dialog.rules.points(2, 1)) == (True, 5)


@pytest.mark.parametrize(("players", "most"), [(3, 17), (4, 13), (7, 7)])
def test_a_hand_that_the_pack_cannot_deal_is_not_offered(opened, players, most):
    dialog = opened(HouseRules(largest_hand=17), players)
    hands = dialog.deals.fields["largest_hand"]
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
    assert again.own.currentText() == (name if len(name) < 200 else "W" * 14 + "…" + "W" * 9)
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
    assert "built-in" in dialog.problem.text()
