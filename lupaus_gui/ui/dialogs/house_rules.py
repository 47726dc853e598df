"""Choosing the house rules: a preset first, and the details for those who ask."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from lupaus_gui.rules.errors import ImpossibleRules
from lupaus_gui.rules.house import PRESETS, HouseRules
from lupaus_gui.rules.players import LONGEST_NAME, repeated_name, tidy_name
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import built_in, house_words
from lupaus_gui.text.words import shortened
from lupaus_gui.ui.dialogs.house_details import DealsPage, Page, PlayPage, PointsPage
from lupaus_gui.ui.dialogs.house_preview import Preview
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.felt_dialog import FeltDialog
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_edit import PaperEdit
from lupaus_gui.ui.widgets.paper_fields import PaperChoice

_LINES = 50  # the width that has the example beside the choices


class HouseRulesDialog(FeltDialog):
    """`rules` is the choice so far. A preset is kept or deleted at once, whichever way the dialog is closed."""

    def __init__(self, rules: HouseRules, players: int, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(self.tr("House rules"), preferences, parent)
        self.rules, self._players, self._preferences = rules, players, preferences
        titles = self.tr("Presets"), self.tr("Dealing"), self.tr("Play"), self.tr("Points")
        self.tabs, self._pages = (
            Choices(self.tr("House rules"), [FeltButton(title) for title in titles]),
            QStackedWidget(),
        )
        self.tabs.show_choice(0)
        self.tabs.chosen.connect(self._pages.setCurrentIndex)
        self.head.addWidget(self.tabs)
        self._pages.addWidget(self._presets_page())
        self.deals, self.play, self.points = DealsPage(players), PlayPage(preferences.now.four_colours), PointsPage()
        for page in (self.deals, self.play, self.points):
            page.changed.connect(partial(self._read, page))
            self._pages.addWidget(page)
        self.preview, plate, halves = Preview(players), Plate(), QHBoxLayout()
        plate.column.addWidget(self._pages)
        halves.addWidget(plate, 1)
        halves.addWidget(self.preview, 1)
        if self.screen().availableSize().width() < _LINES * self.fontMetrics().height():
            halves.setDirection(QBoxLayout.Direction.TopToBottom)
        self.body.addLayout(halves)
        self.name = PaperEdit(self.tr("A name for these rules"), self.tr("A name for these rules"), LONGEST_NAME)
        self.name.textChanged.connect(self._check)
        self.keep_button = FeltButton(self.tr("Keep"))
        self.keep_button.clicked.connect(self._keep)
        self.foot.insertWidget(0, self.name, 1)
        self.foot.insertWidget(1, self.keep_button)
        self.foot.setStretch(2, 1)
        self.fit(_LINES, 38)  # high enough for any preset's example
        self._show(rules)
        self.presets.buttons[max(0, self.presets.choice)].setFocus()

    def _presets_page(self) -> QWidget:
        names, about = built_in(), house_words.presets()
        buttons = [FeltButton(name, about[preset][1], 1.1) for name, preset in zip(names, PRESETS, strict=True)]
        self.presets = Choices(self.tr("Presets"), buttons, columns=1)
        self.presets.chosen.connect(lambda number: self._show(list(PRESETS.values())[number]))
        self.own, self.delete_button = PaperChoice(self.tr("Your own presets")), FeltButton(self.tr("Delete"))
        self.own.activated.connect(self._choose_own)
        self.delete_button.clicked.connect(self._delete)
        column, own = QVBoxLayout(page := QWidget()), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.presets, 1)
        column.addLayout(own)
        own.addWidget(self.own, 1)
        own.addWidget(self.delete_button)
        return page

    def _lowered(self, rules: HouseRules) -> HouseRules:
        """The hand is fitted to the table, but a pack that cannot serve it stays, to be explained."""
        return replace(rules, largest_hand=rules.fitted(self._players).largest_hand)

    def _show(self, rules: HouseRules, preset: str = "") -> None:
        """`preset` settles which is shown, where several have these rules."""
        self.rules, own = self._lowered(rules), self._preferences.now.presets
        for page in (self.deals, self.play, self.points):
            page.show_rules(self.rules)
        self.presets.show_choice(next((n for n, one in enumerate(PRESETS.values()) if one == self.rules), -1))
        same = [number for number, one in enumerate(own.values(), 1) if self._lowered(one) == self.rules]
        self.own.clear()
        self.own.addItems([self.own.accessibleName(), *map(shortened, own)])
        self.own.setCurrentIndex(max(same, key=lambda number: list(own)[number - 1] == preset, default=0))
        self.delete_button.setEnabled(bool(same))
        for part in (self.own, self.delete_button):
            part.setVisible(bool(own))
        self.preview.show_rules(self.rules.fitted(self._players))
        self._check()

    def _choose_own(self, number: int) -> None:
        name, rules = [("", self.rules), *self._preferences.now.presets.items()][number]
        self._show(rules, name)

    def _read(self, page: Page) -> None:
        try:
            self._show(page.read(self.rules))
        except ImpossibleRules:
            self._check()

    def _check(self) -> None:
        name, rules = tidy_name(self.name.text()), self.rules
        taken = name not in self._preferences.now.presets and any(repeated_name([one, name]) for one in built_in())
        problem = house_words.pointless(self.points.points)
        self.keep_button.setText(self.tr("Replace") if name in self._preferences.now.presets else self.tr("Keep"))
        self.keep_button.setEnabled(bool(name) and not (taken or problem))
        # Enter after typing a name keeps the preset, and does not close the dialog without it.
        (self.keep_button if name else self.ok).setDefault(True)
        if problem := problem or house_words.too_many(rules, self._players):
            self.tell(problem)
        elif taken:
            self.tell(self.tr("A built-in preset has that name. Choose another."), blocks=False)
        else:
            self.tell(house_words.idle(rules, self._players), blocks=False)

    def _keep(self) -> None:
        name = tidy_name(self.name.text())
        self._preferences.change(presets={**self._preferences.now.presets, name: self.rules})
        self.name.clear()
        self._show(self.rules, name)
        self.ok.setFocus()
        self.tell(self.tr("Kept among your own presets."), blocks=not self.ok.isEnabled())

    def _delete(self) -> None:
        name = list(self._preferences.now.presets)[self.own.currentIndex() - 1]
        kept = {other: rules for other, rules in self._preferences.now.presets.items() if other != name}
        self._preferences.change(presets=kept)
        self.name.setText(name)
        self._show(self.rules)
        self.ok.setFocus()
        self.ok.setDefault(True)
        self.tell(self.tr("The preset is deleted. “Keep” brings it back."), blocks=not self.ok.isEnabled())
