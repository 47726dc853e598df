"""The settings. Each takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLabel,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import HandOrder, Pace, Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.dialogs.illustrations import Illustrations
from lupaus_gui.ui.paint.hand_order import sorted_hand
from lupaus_gui.ui.widgets.close_button import CloseButton
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.window_size import open_at

_HAND, _TURNED = [Card.parse(card) for card in ("4C", "JC", "7D", "KD", "QH", "AS")], Card.parse("6H")


class SettingsDialog(QDialog):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setWindowTitle(self.tr("Settings"))
        content = QWidget()
        self._form = QFormLayout(content)
        self._form.addRow(Label(self.tr("Playing"), 1.25, bold=True))
        paces = (self.tr("Slow"), self.tr("Normal"), self.tr("Fast"), self.tr("Instant"))
        self._choice(self.tr("&Pace"), "pace", dict(zip(Pace, paces, strict=True)))
        self._switch(self.tr("&Confirm my moves"), "confirm_moves")
        self._switch(self.tr("Play my &only legal card for me"), "play_only_card")
        self._switch(self.tr("&Reduce motion"), "reduced_motion")
        self._switch(self.tr("&Mute the sounds"), "muted")
        self._switch(self.tr("Keep the opponents &quiet"), "quiet_opponents")
        self._switch(self.tr("Show the small buttons on the &table"), "table_buttons")
        self._switch(self.tr("Tell my &worst choice after each deal"), "worst_choice")
        self._form.addItem(QSpacerItem(0, 8))
        self._form.addRow(Label(self.tr("Look"), 1.25, bold=True))
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._form.addRow(self.preview)
        felts = {"green": self.tr("Green"), "blue": self.tr("Blue"), "wine": self.tr("Wine"), "slate": self.tr("Slate")}
        self._choice(self.tr("&Felt"), "felt", felts)
        backs = {
            "stars": self.tr("Knitted stars"),
            "lakes": self.tr("Lakes"),
            "spruces": self.tr("Spruces"),
            "rings": self.tr("Golden rings"),
        }
        self._choice(self.tr("Card &back"), "back", backs)
        orders = {
            HandOrder.RISING: self.tr("Low to high"),
            HandOrder.FALLING: self.tr("High to low"),
            HandOrder.TRUMP_FIRST: self.tr("High to low, trumps first"),
            HandOrder.TRUMP_LAST: self.tr("Low to high, trumps last"),
        }
        self._choice(self.tr("&Hand order"), "hand_order", orders)
        self._choice(
            self.tr("Corner &indices"),
            "finnish_indices",
            {one: " ".join(words.honours(one)[::-1]) for one in (False, True)},
        )
        self._switch(self.tr("A colour for each &suit"), "four_colours")
        column = QVBoxLayout(self)
        column.addWidget(Scrolled(content))
        column.addWidget(CloseButton(self))
        preferences.changed.connect(self._show_look)
        self._show_look()
        open_at(self, self.sizeHint())

    def _show_look(self) -> None:
        settings = self._preferences.now
        hand = sorted_hand(_HAND, _TURNED.suit, settings.hand_order)
        self.preview.setPixmap(QPixmap.fromImage(Illustrations(settings, self.devicePixelRatioF()).hand(hand, _TURNED)))

    def _choice(self, title: str, setting: str, choices: Mapping[Any, str]) -> None:
        box, values = QComboBox(), list(choices)
        box.setObjectName(setting)
        box.addItems(list(choices.values()))
        now = getattr(self._preferences.now, setting)
        box.setCurrentIndex(values.index(now) if now in values else 0)
        box.currentIndexChanged.connect(lambda index: self._preferences.change(**{setting: values[index]}))
        self._form.addRow(title, box)

    def _switch(self, title: str, setting: str) -> None:
        box = QCheckBox(title)
        box.setObjectName(setting)
        box.setChecked(getattr(self._preferences.now, setting))
        box.toggled.connect(lambda on: self._preferences.change(**{setting: on}))
        self._form.addRow("", box)
