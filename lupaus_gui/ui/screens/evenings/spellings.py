"""Joining two spellings of one person's name, and parting them again."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from lupaus_gui.saves.evenings import Evening, joined
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.words import shortened
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.felt_dialog import FeltDialog
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_fields import PaperChoice


class SpellingsDialog(FeltDialog):
    """The sheets keep their names. Only the table across evenings counts the two as one."""

    def __init__(self, evenings: Sequence[Evening], preferences: Preferences, parent: QWidget) -> None:
        super().__init__(self.tr("Join two names"), preferences, parent)
        self._evenings, self._kept = evenings, preferences.now.spellings
        self._people = ["", *sorted({name for one in evenings for name in one.tallies}, key=str.casefold)]
        titles = self.tr("This name"), self.tr("is the same person as")
        self.name, self.other = (PaperChoice(title, ["–", *map(shortened, self._people[1:])]) for title in titles)
        plate, grid = Plate(), QGridLayout()
        plate.column.addLayout(grid)
        plate.column.addStretch()
        self.body.addWidget(plate)
        for row, (title, choice) in enumerate(zip(titles, (self.name, self.other), strict=True)):
            grid.addWidget(label := Label(title), row, 0)
            label.setBuddy(choice)
            grid.addWidget(choice, row, 1)
            choice.currentIndexChanged.connect(self._check)
        self.parted = {name: FeltButton(self.tr("Part them")) for name in self._kept}
        for row, (name, button) in enumerate(self.parted.items(), 2):
            grid.addWidget(pair := Label(f"{shortened(name)} = {shortened(self._kept[name])}"), row, 0)
            grid.addWidget(button, row, 1)
            button.setCheckable(True)
            button.setAccessibleDescription(pair.text())
        self.fit(26)
        self.name.setFocus()

    def spellings(self) -> dict[str, str]:
        kept = {name: other for name, other in self._kept.items() if not self.parted[name].isChecked()}
        name, other = self._pair()
        return joined(kept, name, other) if name and other else kept

    def _pair(self) -> tuple[str, str]:
        return self._people[self.name.currentIndex()], self._people[self.other.currentIndex()]

    def _check(self) -> None:
        name, other = self._pair()
        met = next((one for one in self._evenings if {name, other} <= one.tallies.keys()), None)
        if (name or other) and (name == other or not (name and other)):
            self.tell(self.tr("Choose two different names."))
        elif met:
            self.tell(self.tr("They are two people: both played on {day}.").format(day=evening_words.day(met.day)))
        else:
            self.tell("")
