"""The screen where a new series is set out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy

from lupaus_gui.play.new_series import new_code
from lupaus_gui.play.pacing import minutes
from lupaus_gui.play.seating import TableChoices
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import PERSON, TABLE_SIZES, Level
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import differences, house_words, rules_name
from lupaus_gui.text.opponent_words import opponent_words
from lupaus_gui.text.words import shortened, words
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.house_rules import HouseRulesDialog
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_FELT_SOFT
from lupaus_gui.ui.screens.new_series.seat_panel import SeatPanel, level_choices
from lupaus_gui.ui.screens.new_series.seats import SetTable
from lupaus_gui.ui.widgets.buttons import FeltButton, StepButton
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_edit import PaperEdit


class NewSeriesScreen(FeltScreen):
    """Dealing keeps the choices as the settings for later series."""

    deal_requested = Signal(Record)

    def __init__(self, preferences: Preferences, choices: TableChoices) -> None:
        super().__init__(preferences, self.tr("New series"))
        self._preferences, self._choices = preferences, choices
        self.table, self.seat = SetTable(), SeatPanel(choices)
        upper, lower = self.band(), self.band()
        upper.addWidget(self.table, 8)
        upper.addWidget(self.seat, 5)
        for plate, width in ((self._level_plate(), 10), (self._length_plate(), 6), (self._rules_plate(), 7)):
            lower.addWidget(plate, width)
        self.body.addLayout(upper, 1)
        self.body.addLayout(lower)
        self.message, self.deal = Label(wrap=True), FeltButton(self.tr("Deal the cards"), scale=1.25, gold=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        foot = QHBoxLayout()
        foot.addSpacing(12)
        foot.addWidget(self.message, 3)
        foot.addWidget(self.deal, 1)
        self.felt.column.addLayout(foot)
        self.table.seat_chosen.connect(self._show)
        self.table.sizes.chosen.connect(self._choose_size)
        self.seat.changed.connect(self._show)
        self.deal.clicked.connect(self._deal)
        for edit in (self.seat.name, self.code):
            edit.returnPressed.connect(self.deal.click)
        self.first_focus = self.deal
        self._show(PERSON)

    def _level_plate(self) -> Plate:
        plate, self.level, self.level_line = Plate(0.3), level_choices(self.tr("Opponents")), _small_print()
        self.level.chosen.connect(self._choose_level)
        self.match, head = FeltButton(words.match_me(), scale=0.85), QHBoxLayout()
        self.match.setCheckable(True)
        self.match.toggled.connect(self._match)
        head.addWidget(_heading(self.tr("Opponents")), 1)
        head.addWidget(self.match)
        plate.column.addLayout(head)
        for part in (self.level, self.level_line):
            plate.column.addWidget(part, part is self.level_line)
        return plate

    def _length_plate(self) -> Plate:
        plate, self._cards, self.length = Plate(0.3), Label("", bold=True), _small_print()
        self._cards.setAlignment(lettering.CENTRE)
        self.shorter, self.longer, row = StepButton("−"), StepButton("+"), QGridLayout()
        for button, name, by in ((self.shorter, self.tr("Shorter"), -1), (self.longer, self.tr("Longer"), 1)):
            button.setAccessibleName(name)
            button.clicked.connect(lambda _=False, by=by: self._lengthen(by))
            row.addWidget(button, 0, 1 + by)
        row.addWidget(self._cards, 0, 1)
        row.setColumnStretch(1, 1)
        plate.column.addWidget(_heading(self.tr("Largest hand")))
        plate.column.addLayout(row)
        plate.column.addWidget(self.length, 1)
        return plate

    def _rules_plate(self) -> Plate:
        plate, self.house = Plate(0.3), FeltButton(self.tr("House rules…"))
        self.code = PaperEdit(self.tr("Series code"), self.tr("A friend’s series code"), longest=60)
        self.code.setText(self._choices.typed_code)
        self.code.textChanged.connect(self._type_code)
        self.house.clicked.connect(self._ask_rules)
        for part in (_heading(self.tr("Rules")), self.house, self.code):
            plate.column.addWidget(part)
        plate.column.addStretch()
        return plate

    def _show(self, seat: int | None = None) -> None:
        choices, settings = self._choices, self._preferences.now
        players, rules, size, coded = choices.players, choices.rules, choices.size, choices.code is not None
        self.rules, sizes = (rules, size), rules.hand_sizes(size)
        self.seat.show_seat(min(self.seat.seat if seat is None else seat, size - 1))
        self.table.show_players(players, self.seat.seat)
        level, *others = {player.level for player in players if player.level}
        matched = choices.match_me and not choices.fixed_rivals
        self.level.show_choice(-1 if others or matched else list(Level).index(level))
        self.level_line.setText(words.levels([]) if others else opponent_words.how_it_plays(level))
        if matched:
            self.level_line.setText(self.tr("Before each series, the levels are set to suit your rating."))
        self.match.setChecked(choices.match_me)
        self._cards.setText(words.cards(max(sizes)))
        self.length.setText(words.length(len(sizes), minutes(rules, size, settings.pace)))
        self.shorter.setEnabled(max(sizes) > 1 and not coded)
        self.longer.setEnabled(max(sizes) < rules.most_cards(size) and not coded)
        self.table.sizes.setEnabled(not coded)
        self.house.setEnabled(not coded)
        for part in (self.level, self.match):
            part.setEnabled(not choices.fixed_rivals)
        problem = words.names_problem(players) or ("" if coded else house_words.too_many(choices.own_rules, size))
        if choices.typed_code.strip() and not coded:
            problem = self.tr("That is not a series code. Check it letter by letter.")
        name = shortened(rules_name(rules, settings.presets))
        title = self.tr("The code’s rules: {name}") if coded else self.tr("Rules: {name}")
        self._say(problem or " · ".join([title.format(name=name), *differences(rules, size)]), bool(problem))

    def _say(self, text: str, problem: bool) -> None:
        if text != self.message.text():
            announce(self, text)
        self.message.setText(text)
        set_text_colour(self.message, ACCENT.lighter(125) if problem else ON_FELT)
        self.deal.setEnabled(not problem)

    def _choose_size(self, number: int) -> None:
        self._choices.own_size = TABLE_SIZES[number]
        self._show()

    def _choose_level(self, number: int) -> None:
        self._choices.choose_level(list(Level)[number])
        self._show()

    def _match(self, wanted: bool) -> None:
        self._choices.match_me = wanted
        self._show()

    def _lengthen(self, by: int) -> None:
        self._choices.choose_largest_hand(max(self._choices.rules.hand_sizes(self._choices.size)) + by)
        self._show()
        announce(self, f"{self._cards.text()}. {self.length.text()}")

    def _type_code(self, text: str) -> None:
        self._choices.typed_code = text
        self._show()

    def _ask_rules(self) -> None:
        dialog = HouseRulesDialog(self._choices.own_rules, self._choices.size, self._preferences, self)
        show_dialog(dialog, lambda: self._take_rules(dialog.rules))

    def _take_rules(self, rules: HouseRules) -> None:
        self._choices.own_rules = rules
        self._show()

    def _deal(self) -> None:
        self._preferences.change(**self._choices.as_settings())
        code = self._choices.code or new_code(self._preferences.now)
        self.deal_requested.emit(Record(self._choices.players, Series.start(*code)))


def _heading(text: str) -> Label:
    label = Label(text, bold=True)
    label.setIndent(5)
    return label


def _small_print() -> Label:
    label = Label("", 0.93, wrap=True)
    label.setAlignment(lettering.CENTRE)
    set_text_colour(label, ON_FELT_SOFT)
    return label
