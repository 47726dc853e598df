"""What a screen reader is told of the controls."""

from collections import Counter

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit

from lupaus_gui.text.words import words
from tests.games import record_when
from tools import gallery

_TEXTS = QAccessible.Text.Name, QAccessible.Text.Description


def told(control):
    interface = QAccessible.queryAccessibleInterface(control)
    labels = [label for label, _ in interface.relations(QAccessible.RelationFlag.Label)]
    typed = control.text() if isinstance(control, QLineEdit) else ""
    return *(one.text(text) for one in (*labels, interface) for text in _TEXTS), typed


def test_no_two_controls_of_a_screen_or_dialog_sound_alike(window):
    faults = []
    for name, shown in gallery.screens(window):
        gallery.spin(0)
        kinds = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit
        controls = [one for kind in kinds for one in shown.findChildren(kind) if one.isVisible()]
        heard = Counter(told(one) for one in controls if not isinstance(one.parent(), QAbstractSpinBox))
        faults += [(name, texts) for texts, times in heard.items() if times > 1]
    assert faults == []


def test_the_figures_on_bids_and_cards_are_told_apart_from_their_names(qtbot, window):
    window.series.begin(record_when(lambda deal: deal.table.turn == 0 and len(deal.table.bids) == 1))
    table = window.stack.top.table
    for command in ("chances", "hint"):
        qtbot.waitUntil(window.menus.actions[command].isEnabled)
        window.menus.actions[command].trigger()
        gallery.wait_for(lambda: 0 in table.moment.captions)
    card = table.moment.deal.hands[0][0]
    gallery.wait_for(lambda: card in table.moment.captions)
    chance, points = table.moment.captions[0].splitlines()
    assert table.targets[0].spoken == f"Bid 0; {chance}; {points}"
    assert table.targets[card].spoken == f"{words.card(card)}; {table.moment.captions[card]}"
