"""Choosing the house rules."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from lupaus_gui.rules.house import HouseRules, most_cards, usual_cards
from lupaus_gui.rules.players import LONGEST_NAME, repeated_name, tidy_name
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import BUILT_IN, house_words
from lupaus_gui.text.words import shortened, words
from lupaus_gui.ui.dialogs.house_preview import Preview
from lupaus_gui.ui.widgets.dialog_buttons import DialogButtons
from lupaus_gui.ui.widgets.fitting import Scrolled, narrow_combo
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.window_size import open_at


class HouseRulesDialog(QDialog):
    """`rules` is the choice so far. A preset is kept or deleted at once, whichever way the dialog is closed."""

    def __init__(self, rules: HouseRules, players: int, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("House rules"))
        self.rules, self._players, self._preferences = rules.fitted(players), players, preferences
        usual = self.tr("The usual: {cards}").format(cards=words.cards(usual_cards(players)))
        hands: dict[object, str] = {None: usual, **{n: words.cards(n) for n in range(1, most_cards(players) + 1)}}
        self._choices = {**house_words.choices(), "largest_hand": hands}
        self.fields: dict[str, QComboBox] = {}
        self.preview = Preview(players)
        content = QWidget()
        columns = QHBoxLayout(content)
        columns.setSpacing(24)
        columns.addLayout(self._form())
        columns.addWidget(self.preview, 1)
        buttons = DialogButtons(self)
        layout = QVBoxLayout(self)
        layout.addWidget(Scrolled(content))
        layout.addWidget(buttons)
        self._ok = buttons.ok
        self._show()
        self.presets.setFocus()
        open_at(self, self.sizeHint())

    def _form(self) -> QFormLayout:
        form = QFormLayout(verticalSpacing=8, horizontalSpacing=10)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.presets = narrow_combo()
        self.presets.activated.connect(self._choose_preset)
        self.delete_button = QPushButton(self.tr("&Delete"), autoDefault=False)
        self.delete_button.clicked.connect(self._delete)
        _add_pair(form, self.tr("&Preset"), self.presets, self.delete_button)
        form.addRow(Label())
        titles = {
            "order": self.tr("Hand &sizes"),
            "largest_hand": self.tr("&Largest hand"),
            "one_card_per_player": self.tr("&One-card deals"),
            "forehead": self.tr("&Forehead"),
            "trump": self.tr("&Trump"),
            "hook": self.tr("&Hook"),
            "lead": self.tr("F&irst lead"),
            "scoring": self.tr("S&coring"),
        }
        for field, title in titles.items():
            self.fields[field] = combo = QComboBox()
            combo.setAccessibleName(title.replace("&", ""))
            combo.addItems(list(self._choices[field].values()))
            combo.activated.connect(self._choose_rule)
            form.addRow(title, combo)
        form.addRow(Label())
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.textChanged.connect(self._check_name)
        self.keep_button = QPushButton()
        self.keep_button.setAutoDefault(False)
        self.keep_button.clicked.connect(self._keep)
        _add_pair(form, self.tr("Keep &as"), self.name, self.keep_button)
        self.note = Label(wrap=True)
        form.addRow(self.note)
        return form

    def _named(self) -> list[tuple[str, HouseRules]]:
        return [*BUILT_IN.items(), *self._preferences.now.presets.items()]

    def _show(self, preset: str = "") -> None:
        """`preset` settles which is shown, where several have these rules."""
        for field, combo in self.fields.items():
            combo.setCurrentIndex(list(self._choices[field]).index(getattr(self.rules, field)))
        named = self._named()
        same = [n for n, (_, rules) in enumerate(named) if rules.fitted(self._players) == self.rules]
        shown = max(same, key=lambda n: named[n][0] == preset, default=len(named))
        self.presets.clear()
        self.presets.addItems([shortened(name) for name, _ in named] + ([] if same else [house_words.own_rules()]))
        self.presets.setCurrentIndex(shown)
        self.delete_button.setEnabled(len(BUILT_IN) <= shown < len(named))
        self.preview.show_rules(self.rules)
        self._check_name()

    def _choose_preset(self, number: int) -> None:
        name, rules = [*self._named(), ("", self.rules)][number]
        self.rules = rules.fitted(self._players)
        self._show(name)

    def _choose_rule(self) -> None:
        chosen: dict[str, Any] = {
            field: list(self._choices[field])[combo.currentIndex()] for field, combo in self.fields.items()
        }
        self.rules = replace(self.rules, **chosen)
        self._show()

    def _check_name(self) -> None:
        name = tidy_name(self.name.text())
        taken = repeated_name([*BUILT_IN, name]) is not None
        self.keep_button.setText(self.tr("&Replace") if name in self._preferences.now.presets else self.tr("&Keep"))
        self.keep_button.setEnabled(bool(name) and not taken)
        self.note.setText(self.tr("A built-in preset has that name. Choose another.") if taken else "")
        # Enter after typing a name keeps the preset, and does not close the dialog without it.
        (self.keep_button if name else self._ok).setDefault(True)

    def _keep(self) -> None:
        name = tidy_name(self.name.text())
        self._preferences.change(presets={**self._preferences.now.presets, name: self.rules})
        self.presets.setFocus()
        self.name.clear()
        self._show(name)

    def _delete(self) -> None:
        name, _ = self._named()[self.presets.currentIndex()]
        kept = {other: rules for other, rules in self._preferences.now.presets.items() if other != name}
        self._preferences.change(presets=kept)
        self.presets.setFocus()
        self.name.setText(name)
        self._show()
        self._ok.setDefault(True)
        self.note.setText(self.tr("The preset is deleted. “Keep” brings it back."))


def _add_pair(form: QFormLayout, title: str, field: QWidget, button: QPushButton) -> None:
    caption, pair = Label(title), QHBoxLayout()
    caption.setBuddy(field)
    field.setAccessibleName(title.replace("&", ""))
    pair.setSpacing(6)
    pair.addWidget(field, 1)
    pair.addWidget(button)
    form.addRow(caption, pair)
