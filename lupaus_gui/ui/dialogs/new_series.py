"""The choices for a new series."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QWidget

from lupaus_gui.play.new_series import new_code
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import most_cards, usual_cards
from lupaus_gui.rules.players import TABLE_SIZES, Player
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import rules_name
from lupaus_gui.text.words import words
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from lupaus_gui.ui.dialogs.seats import SeatsDialog, level_box
from lupaus_gui.ui.widgets.fitting import open_at
from lupaus_gui.ui.widgets.labels import Label, set_placeholder


class NewSeriesDialog(SeatsDialog):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        settings = preferences.now
        super().__init__((Player(settings.name), *settings.opponents[: max(TABLE_SIZES) - 1]), parent, True)
        self._preferences, self._rules = preferences, settings.rules
        self.setWindowTitle(self.tr("New series"))
        self.setMinimumWidth(480)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(self.tr("Deal"))
        self.count, self.level, self.length = QComboBox(), level_box(), QComboBox()
        self.count.addItems([str(count) for count in TABLE_SIZES])
        self.count.setCurrentText(str(settings.players))
        self.level.setPlaceholderText(words.levels([]))
        self.house, self._house_name = QPushButton(self.tr("House rules…"), autoDefault=False), Label(wrap=True)
        self.code = QLineEdit(maxLength=60)
        set_placeholder(self.code, self.tr("To play the same cards as someone else"))
        self.code.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.code.placeholderText()) + 16)
        house = QHBoxLayout()
        house.addWidget(self._house_name, 1)
        house.addWidget(self.house)
        form = QFormLayout()
        form.addRow(self.tr("&Players"), self.count)
        form.addRow(self.tr("&Level"), self.level)
        form.addRow(self.tr("Largest &hand"), self.length)
        form.addRow(self.tr("Rules"), house)
        form.addRow(self.tr("Series &code"), self.code)
        self.column.insertLayout(0, form)
        self.column.insertSpacing(1, 10)
        order = [self.count, self.level, self.length, self.house, self.code, self.seats.names[0]]
        for widget, following in pairwise(order):
            QWidget.setTabOrder(widget, following)
        self.count.setFocus()
        self.count.activated.connect(self._describe)
        self.level.activated.connect(self._set_levels)
        self.length.activated.connect(self._set_length)
        self.house.clicked.connect(self._choose_rules)
        self.code.textChanged.connect(self._describe)
        self.seats.changed.connect(self._show_level)
        self._describe()

    def series_code(self) -> SeriesCode:
        return self._typed_code() or new_code(self._preferences.now, int(self.count.currentText()), self._rules)

    def accept(self) -> None:
        person, *rivals = self.seats.players()
        opponents = (*rivals, *self._preferences.now.opponents[len(rivals) :])
        players = int(self.count.currentText())
        self._preferences.change(name=person.name, opponents=opponents, players=players, rules=self._rules)
        super().accept()

    def problem(self) -> str:
        if self.code.text().strip() and not self._typed_code():
            return self.tr("That is not a series code. Check it letter by letter.")
        return super().problem()

    def _typed_code(self) -> SeriesCode | None:
        with suppress(ValueError):
            return SeriesCode.parse(self.code.text())
        return None

    def _describe(self) -> None:
        rules, players, _ = self.series_code()
        self.count.setCurrentText(str(players))
        self.length.clear()
        for cards in range(1, most_cards(players) + 1):
            deals = len(replace(rules, largest_hand=cards).hand_sizes(players))
            self.length.addItem(words.cards(cards) + " · " + self.tr("%n deal(s)", None, deals))
        self.length.setCurrentIndex(max(rules.hand_sizes(players)) - 1)
        self._house_name.setText(rules_name(rules, self._preferences.now.presets))
        for widget in (self.count, self.length, self.house):  # a code carries these
            widget.setEnabled(not self._typed_code())
        self.seats.show_first(players)
        self.scrolled.updateGeometry()
        open_at(self, self.sizeHint())

    def _show_level(self) -> None:
        shown = {box.currentIndex() for seat, box in self.seats.levels.items() if seat < int(self.count.currentText())}
        self.level.setCurrentIndex(shown.pop() if len(shown) == 1 else -1)

    def _set_levels(self, index: int) -> None:
        for box in self.seats.levels.values():
            box.setCurrentIndex(index)

    def _set_length(self, index: int) -> None:
        usual = index + 1 == usual_cards(int(self.count.currentText()))
        self._rules = replace(self._rules, largest_hand=None if usual else index + 1)
        self._describe()

    def _choose_rules(self) -> None:
        rules, players, _ = self.series_code()
        dialog = HouseRulesDialog(rules, players, self._preferences, self)

        def take() -> None:
            self._rules = dialog.rules
            self._describe()

        show_dialog(dialog, take)
