import pytest

from lupaus_gui.play.session import Session
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.record import Record
from lupaus_gui.text.translator import use_language
from tests.ui.screens.keeping import FIVE, Person


@pytest.fixture
def keep(qtbot, preferences):
    def sit(rules=FIVE, rows=(), names=("Äijä", "=1+1", "<b>x"), file=None):
        use_language("en")
        sheet = Sheet(rules, len(names), len(names) - 1, tuple(rows))
        return Person(qtbot, Session(Record(tuple(map(Player, names)), sheet), file), preferences)

    return sit
