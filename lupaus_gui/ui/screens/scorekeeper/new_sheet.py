"""Starting a sheet for a table with real cards."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import LONGEST_NAME, TABLE_SIZES, Player, repeated_name, tidy_name
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import differences, rules_name
from lupaus_gui.text.words import shortened, words
from lupaus_gui.ui.commands.printing import print_blank_sheet
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from lupaus_gui.ui.widgets.fitting import Scrolled, narrow_combo, open_at
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.notices import announce


class NewSheetDialog(QDialog):
    def __init__(self, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keep score"))
        self._preferences, self._rules = preferences, preferences.now.kept_rules
        self.summary, self.problem = Label(wrap=True), Label(bold=True, wrap=True)
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(10)
        column.addWidget(Label(self.tr("Who is playing?"), 1.5, bold=True))
        how = self.tr("Write 3 to 7 names in seating order, clockwise. Whoever draws the highest card deals first.")
        column.addWidget(Label(how, wrap=True))
        column.addLayout(self._seats())
        column.addLayout(self._rule_buttons())
        column.addWidget(self.summary)
        column.addStretch()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = buttons.addButton(self.tr("Start"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(Scrolled(content), 1)
        layout.addWidget(self.problem)
        layout.addWidget(buttons)
        self.start.setDefault(True)
        (self.start if self._names() else self.names[0]).setFocus()
        self._refresh()
        line = self.fontMetrics().height()
        open_at(self, QSize(max(self.sizeHint().width(), line * 27), self.sizeHint().height() + line))

    def record(self) -> Record:
        names, dealer = self._names(), self.dealer.currentIndex()
        return Record(tuple(map(Player, names.values())), Sheet(self._rules.fitted(len(names)), len(names), dealer))

    def accept(self) -> None:
        names = self._names()
        if len(names) not in TABLE_SIZES:
            problem, line = self.tr("The game needs at least three players."), min({0, 1, 2} - set(names))
        elif (twice := repeated_name(names.values())) is not None:
            problem, line = words.same_names(shortened(twice)), max(n for n in names if names[n] == twice)
        else:
            self._preferences.change(kept_names=tuple(names.values()), kept_rules=self._rules)
            super().accept()
            return
        self._tell(problem)
        self.names[line].setFocus()
        self.names[line].selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name goes to the next line. On an empty line it starts."""
        line = next((n for n in self._names() if self.names[n].hasFocus()), None)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and line is not None and line + 1 < len(self.names):
            self.names[line + 1].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def _seats(self) -> QFormLayout:
        form, kept = QFormLayout(verticalSpacing=6), self._preferences.now.kept_names
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.names = [QLineEdit(maxLength=LONGEST_NAME) for _ in range(max(TABLE_SIZES))]
        for line, name in enumerate(self.names):
            name.setText(kept[line] if line < len(kept) else "")
            name.setCursorPosition(0)
            name.textChanged.connect(self._refresh)
            form.addRow(self.tr("Player {number}").format(number=line + 1), name)
        self.dealer = narrow_combo()
        form.addRow(self.tr("&First dealer"), self.dealer)
        return form

    def _rule_buttons(self) -> QHBoxLayout:
        self.house = QPushButton(self.tr("&House rules…"), autoDefault=False)
        self.house.clicked.connect(self._choose_rules)
        self.blank, menu = QPushButton(self.tr("Print a &blank sheet"), autoDefault=False), QMenu(self)
        for players in TABLE_SIZES:
            menu.addAction(self.tr("%n player(s)…", "", players)).setData(players)
        menu.triggered.connect(self._print_blank)
        self.blank.setMenu(menu)
        row = QHBoxLayout()
        row.addWidget(self.house)
        row.addWidget(self.blank)
        row.addStretch()
        return row

    def _names(self) -> dict[int, str]:
        """By line. An empty line is no player."""
        return {line: name for line, edit in enumerate(self.names) if (name := tidy_name(edit.text()))}

    def _players(self) -> int:
        return max(len(self._names()), min(TABLE_SIZES))

    def _refresh(self) -> None:
        players, names = self._players(), self._names()
        rules = self._rules.fitted(players)
        name = shortened(rules_name(self._rules, self._preferences.now.presets))
        deals = self.tr("%n deal(s)", "", len(rules.hand_sizes(players)))
        self.summary.setText(" · ".join([name, deals, *differences(rules, players)]))
        self.problem.clear()
        dealers_line = self.dealer.currentData()
        self.dealer.clear()
        for line, player in names.items():
            self.dealer.addItem(shortened(player), line)
        self.dealer.setCurrentIndex(max(0, self.dealer.findData(dealers_line)))

    def _tell(self, problem: str) -> None:
        self.problem.setText(problem)
        announce(self.problem, problem)

    def _choose_rules(self) -> None:
        dialog = HouseRulesDialog(self._rules, self._players(), self._preferences, self)
        show_dialog(dialog, lambda: self._take_rules(dialog.rules))

    def _take_rules(self, rules: HouseRules) -> None:
        self._rules = rules
        self._refresh()

    def _print_blank(self, action: QAction) -> None:
        try:
            print_blank_sheet(self, self._rules, action.data())
        except OSError as error:
            self._tell(str(error))
