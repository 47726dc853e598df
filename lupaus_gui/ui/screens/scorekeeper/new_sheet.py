"""Starting a sheet for a table with real cards."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QMenu, QSizePolicy, QVBoxLayout

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import LONGEST_NAME, REAL_TABLE_SIZES, Player, repeated_name, tidy_name
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.house_words import differences, house_words, rules_name
from lupaus_gui.text.words import shortened, words
from lupaus_gui.ui.commands.printing import print_blank_sheet
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.house_preview import Staircase
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.notices import Notices, announce
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_edit import PaperEdit

_USUAL_TABLE = 4  # what the rules are shown for until there are names


class NewSheetScreen(FeltScreen):
    start_requested = Signal(Record)
    evenings_requested = Signal()

    def __init__(self, preferences: Preferences, notices: Notices) -> None:
        super().__init__(preferences, self.tr("Keep score"))
        self._preferences, self._notices, self._rules = preferences, notices, preferences.now.kept_rules
        self.problem, self.start = Label(bold=True, wrap=True), FeltButton(self.tr("Start"), scale=1.25, gold=True)
        set_text_colour(self.problem, ACCENT.lighter(125))
        self.start.clicked.connect(self._start)
        self.evenings = FeltButton(evening_words.all_evenings())
        self.evenings.clicked.connect(self.evenings_requested)
        self.head.addWidget(self.evenings)
        middle, foot = self.band(), QHBoxLayout()
        middle.addWidget(self._names_plate(), 7)
        middle.addWidget(self._rules_plate(), 5)
        self.body.addLayout(middle)
        foot.addSpacing(12)
        foot.addWidget(self.problem, 3)
        foot.addWidget(self.start, 1)
        self.felt.column.addLayout(foot)
        self.first_focus = self.start if self._names() else self.names[0]
        self._show()

    def shut(self) -> None:
        """What was written is there next time, whichever way the screen is left."""
        self._preferences.change(kept_names=tuple(self._names().values()), kept_rules=self._rules)

    def _names_plate(self) -> Plate:
        plate, kept, lines = Plate(0.35), self._preferences.now.kept_names, QVBoxLayout()
        titles = [self.tr("Player {number}").format(number=line + 1) for line in range(max(REAL_TABLE_SIZES))]
        self.names = [PaperEdit(title, title, LONGEST_NAME) for title in titles]
        self.dealer = Choices(self.tr("First dealer"), [FeltButton(self.tr("Deals first")) for _ in titles], columns=1)
        for line, name in enumerate(self.names):
            name.setText(kept[line] if line < len(kept) else "")
            name.setCursorPosition(0)
            name.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            name.textChanged.connect(self._show)
            name.returnPressed.connect(partial(self._next_line, line))
            lines.addWidget(name)
        lines.setSpacing(0)
        how = self.tr("2 to 10 names, clockwise. The highest card drawn deals first.")
        plate.column.addWidget(Label(self.tr("Who is playing?"), 1.15, bold=True))
        plate.column.addWidget(Label(how, wrap=True))
        plate.column.addLayout(grid := QGridLayout(), 1)
        grid.addLayout(lines, 0, 0)
        grid.addWidget(self.dealer, 0, 1)
        return plate

    def _rules_plate(self) -> Plate:
        plate, self._staircase = Plate(0.35), Staircase(min(REAL_TABLE_SIZES))
        self.summary, self._scoring = Label(wrap=True), Label(wrap=True)
        self.house, self.blank = FeltButton(self.tr("House rules…")), FeltButton(self.tr("Print a blank sheet…"))
        self.house.clicked.connect(self._ask_rules)
        self.blank.setMenu(menu := QMenu(self))
        for players in REAL_TABLE_SIZES:
            menu.addAction(self.tr("%n player(s)…", "", players), partial(self._print_blank, players))
        self.title = PaperEdit(evening_words.title(), evening_words.title(), LONGEST_NAME)
        for part in (
            self.title,
            Label(self.tr("Rules"), 1.15, bold=True),
            self.summary,
            self._staircase,
            self._scoring,
            self.house,
            self.blank,
        ):
            plate.column.addWidget(part, part is self._staircase)
        return plate

    def _names(self) -> dict[int, str]:
        """By line. An empty line is no player."""
        return {line: name for line, edit in enumerate(self.names) if (name := tidy_name(edit.text()))}

    def _next_line(self, line: int) -> None:
        """Enter after a name goes to the next line. On an empty line it starts."""
        if line in self._names() and line + 1 < len(self.names):
            self.names[line + 1].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._start()

    def _start(self) -> None:
        names = self._names()
        if len(names) not in REAL_TABLE_SIZES:
            problem, line = self.tr("The game needs at least two players."), min({0, 1} - set(names))
        elif problem := house_words.too_many(self._rules, len(names)):
            line = max(names)
        elif (twice := repeated_name(names.values())) is not None:
            problem, line = words.same_names(shortened(twice)), max(n for n in names if names[n] == twice)
        else:
            sheet = Sheet(self._rules.fitted(len(names)), len(names), list(names).index(self.dealer.choice))
            self.start_requested.emit(
                Record(tuple(map(Player, names.values())), sheet, title=tidy_name(self.title.text()))
            )
            return
        self.problem.setText(problem)
        announce(self.problem, problem)
        self.names[line].setFocus()
        self.names[line].selectAll()

    def _show(self) -> None:
        names = self._names()
        players = len(names) if len(names) in REAL_TABLE_SIZES else _USUAL_TABLE
        rules = self._rules.fitted(players)
        self.rules = rules, players
        name = shortened(rules_name(self._rules, self._preferences.now.presets))
        deals = self.tr("%n deal(s)", "", len(rules.hand_sizes(players)))
        self.summary.setText(" · ".join([name, deals, *differences(rules, players)]))
        self._scoring.setText(house_words.scoring(rules))
        self._staircase.show_rules(rules, players)
        self.problem.setText(house_words.too_many(self._rules, players))
        for size, action in zip(REAL_TABLE_SIZES, self.blank.menu().actions(), strict=True):
            action.setEnabled(size <= self._rules.most_players)
        for line, button in enumerate(self.dealer.buttons):
            button.setEnabled(line in names)
            button.setAccessibleName(f"{button.text()}: {names.get(line, self.names[line].accessibleName())}")
        if self.dealer.choice not in names:
            self.dealer.show_choice(min(names, default=-1))

    def _ask_rules(self) -> None:
        assert self.rules
        dialog = HouseRulesDialog(self._rules, self.rules[1], self._preferences, self)
        show_dialog(dialog, lambda: self._take_rules(dialog.rules))

    def _take_rules(self, rules: HouseRules) -> None:
        self._rules = rules
        self._show()

    def _print_blank(self, players: int) -> None:
        with self._notices.of_failure():
            print_blank_sheet(self, self._rules, players)
