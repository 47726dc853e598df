"""The settings. Each takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from lupaus_gui.saves.settings import HandOrder, Pace, Preferences


class SettingsDialog(QDialog):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setWindowTitle(self.tr("Settings"))
        self._form = QFormLayout(self)
        paces = (self.tr("Slow"), self.tr("Normal"), self.tr("Fast"), self.tr("Instant"))
        self._choice(self.tr("&Pace"), "pace", dict(zip(Pace, paces, strict=True)))
        self._switch(self.tr("&Confirm my moves"), "confirm_moves")
        self._switch(self.tr("Play my &only legal card for me"), "play_only_card")
        self._switch(self.tr("&Reduce motion"), "reduced_motion")
        self._switch(self.tr("&Mute the sounds"), "muted")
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
        self._choice(self.tr("Corner &indices"), "finnish_indices", {False: "A K Q J", True: "1 13 12 11"})
        self._switch(self.tr("A colour for each &suit"), "four_colours")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._form.addRow(buttons)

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
