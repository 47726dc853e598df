import pytest
from PySide6.QtCore import Qt

from lupaus_gui.rules.house import LUPAUS, PLUMP, PRESETS, Hook, HouseRules, Trump
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.dialogs.rules import RulesDialog


@pytest.mark.parametrize(
    ("rules", "players", "said", "unsaid"),
    [
        (LUPAUS, 4, ["19 deals", "turned up", "may not bid 2", "three of hearts takes"], ["House rules", "forehead"]),
        (PLUMP, 7, ["House rules", "highest bidder leads", "scores five"], ["turned up", "trump beats"]),
        (HouseRules(hook=Hook.OFF, trump=Trump.SPADES), 3, ["as freely", "three of spades takes"], ["may not bid"]),
        (HouseRules(largest_hand=1, hook=Hook.NOT_ON_ONE_CARD, forehead=True), 3, ["1 deal.", "forehead"], ["so far"]),
        (
            PRESETS["romanian"],
            3,
            ["24 cards", "is the nine", "must play a trump", "5 + bid", "jack of hearts"],
            ["Nobody has"],
        ),
        (
            HouseRules(trump=Trump.ROTATING, rotation="C-SDH"),
            2,
            ["clubs, no trump, spades", "three of spades takes"],
            [],
        ),
        (LUPAUS.hooked_from(4), 10, ["fewer than 4 cards", "Nobody has to trump"], ["One-card deals have"]),
    ],
)
def test_the_rules_describe_the_game_being_played(qtbot, preferences, rules, players, said, unsaid):
    use_language("en")
    dialog = RulesDialog(rules, players, preferences, None)
    qtbot.addWidget(dialog)
    text = dialog.text.toPlainText()
    assert [phrase for phrase in said + unsaid if phrase in text] == said


def test_the_finnish_rules_scroll_by_keyboard_beside_the_game(qtbot, preferences):
    use_language("fi")
    dialog = RulesDialog(LUPAUS, 4, preferences, None)
    use_language("en")
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog):
        dialog.show()
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_PageDown)
    assert dialog.text.verticalScrollBar().value() > 0 == dialog.text.horizontalScrollBar().maximum()
    assert "ristikuningas" in dialog.text.toPlainText()
    assert not dialog.isModal()
