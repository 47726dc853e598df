"""The pages on which single house rules are changed. Each shows the rules, and reads its own choices into them."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.house import LUPAUS, HouseRules, Rotation, written_rotation
from lupaus_gui.rules.scoring import BOUNDS, NAMED_POINTS, Points
from lupaus_gui.text.house_words import house_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import parts
from lupaus_gui.ui.paint.art.suits import pip, suit_colour
from lupaus_gui.ui.paint.theme import ON_PAPER
from lupaus_gui.ui.widgets.buttons import FeltButton, PaintedButton
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.paper_fields import PaperChoice, PaperNumber


class Page(QWidget):
    """A caption and a field a line."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, PaperChoice] = {}
        self._values: dict[str, list[Any]] = {}
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setVerticalSpacing(2)
        self.grid.setColumnStretch(1, 1)
        self.grid.setAlignment(Qt.AlignmentFlag.AlignTop)

    def show_rules(self, rules: HouseRules) -> None:
        for rule, choice in self.fields.items():
            choice.setCurrentIndex(self._values[rule].index(getattr(rules, rule)))

    def read(self, rules: HouseRules) -> HouseRules:
        return replace(rules, **self._chosen())

    def _chosen(self) -> dict[str, Any]:
        return {rule: self._values[rule][choice.currentIndex()] for rule, choice in self.fields.items()}

    def _line(self, title: str, field: QWidget) -> None:
        row = self.grid.rowCount()
        self.grid.addWidget(label := Label(title, wrap=True), row, 0)
        self.grid.addWidget(field, row, 1)
        label.setBuddy(field)  # on Linux, a screen reader gets a list box's title no other way

    def _choice(self, rule: str, title: str, phrases: dict[Any, str] | None = None) -> None:
        self.fields[rule] = choice = PaperChoice(title, letters=32)
        self._offer(rule, phrases or house_words.choices()[rule])
        choice.activated.connect(self.changed)
        self._line(title, choice)

    def _offer(self, rule: str, phrases: dict[Any, str]) -> None:
        if self._values.get(rule) != list(phrases):
            self._values[rule] = list(phrases)
            self.fields[rule].clear()
            self.fields[rule].addItems(list(phrases.values()))


class DealsPage(Page):
    def __init__(self, players: int) -> None:
        super().__init__()
        self._players = players
        self._choice("short_pack", self.tr("Pack"))
        self._choice("order", self.tr("Hand sizes"))
        self._choice("largest_hand", self.tr("Largest hand"), self._hands(LUPAUS))
        self._choice("largest_per_player", self.tr("Largest deals"))
        self._choice("one_card_per_player", self.tr("One-card deals"))
        self._choice("forehead", self.tr("Forehead"))

    def show_rules(self, rules: HouseRules) -> None:
        self._offer("largest_hand", self._hands(rules.fitted(self._players)))
        super().show_rules(rules)

    def _hands(self, rules: HouseRules) -> dict[int | None, str]:
        usual = self.tr("The usual: {cards}").format(cards=words.cards(rules.usual_cards(self._players)))
        return {None: usual, **{size: words.cards(size) for size in range(1, rules.most_cards(self._players) + 1)}}


class PlayPage(Page):
    def __init__(self, four_colours: bool) -> None:
        super().__init__()
        self._choice("trump", self.tr("Trump"))
        self.rotation = RotationEdit(four_colours)
        self.rotation.changed.connect(self.changed)
        self.grid.addWidget(self.rotation, self.grid.rowCount(), 1)
        self._choice("must_trump", self.tr("Out of the suit led"))
        self._choice("first_hooked", self.tr("Hook"))
        self._choice("lead", self.tr("First lead"))

    def show_rules(self, rules: HouseRules) -> None:
        super().show_rules(rules)
        self.rotation.setVisible(rules.lists_trumps)
        self.rotation.show_trumps(rules.trumps)

    def read(self, rules: HouseRules) -> HouseRules:
        chosen = self._chosen()
        rules = replace(rules.hooked_from(chosen.pop("first_hooked")), **chosen)
        return replace(
            rules, rotation=written_rotation(self.rotation.trumps) if rules.lists_trumps else LUPAUS.rotation
        )


class PointsPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._named = list(NAMED_POINTS.values())
        self.named = PaperChoice(self.tr("Scoring"), house_words.scorings().values(), letters=26)
        self.named.activated.connect(self._choose_named)
        self._line(self.tr("Scoring"), self.named)
        self.numbers: dict[str, PaperNumber] = {}
        self._heading(self.tr("A made bid"))
        self._number("bonus", self.tr("Bonus"))
        self._number("zero", self.tr("Bonus for a bid of 0"))
        self._number("each", self.tr("Plus"))
        self.squared = PaperChoice(
            self.tr("What is multiplied"), [self.tr("× bid"), self.tr("× bid × bid")], letters=18
        )
        self.squared.activated.connect(self.changed)
        self._beside.insertWidget(1, self.squared, 10)
        self._heading(self.tr("A missed bid"))
        self._number("taken", self.tr("For each trick taken"))
        self._number("off", self.tr("Minus for each trick off"))
        self._points = LUPAUS.formula

    @property
    def points(self) -> Points:
        """As typed, whether or not they can be played."""
        numbers = {name: box.value() for name, box in self.numbers.items()}
        return Points(**numbers, squared=bool(self.squared.currentIndex()))

    def show_rules(self, rules: HouseRules) -> None:
        self._show(rules.formula)

    def read(self, rules: HouseRules) -> HouseRules:
        """Raises ImpossibleRules."""
        return rules.scored(self.points)

    def _show(self, points: Points) -> None:
        self._points = points
        for name, box in self.numbers.items():
            if box.value() != getattr(points, name):  # or what is being typed would be selected
                with QSignalBlocker(box):
                    box.setValue(getattr(points, name))
        self.squared.setCurrentIndex(points.squared)
        self.named.removeItem(len(self._named))
        if points not in self._named:
            self.named.addItem(self.tr("Own numbers"))
        self.named.setCurrentIndex([*self._named, points].index(points))

    def _heading(self, text: str) -> None:
        heading = Label(text, bold=True)
        heading.setContentsMargins(0, 8, 0, 0)
        self.grid.addWidget(heading, self.grid.rowCount(), 0, 1, 2)

    def _number(self, name: str, title: str) -> None:
        self.numbers[name] = box = PaperNumber(title, BOUNDS[name])
        box.valueChanged.connect(self._typed)
        self._beside = QHBoxLayout(holder := QWidget())
        self._beside.setContentsMargins(0, 0, 0, 0)
        self._beside.addWidget(box)
        self._beside.addStretch(1)
        self._line(title, holder)

    def _choose_named(self, number: int) -> None:
        self._show([*self._named, self.points][number])
        self.changed.emit()

    def _typed(self) -> None:
        """A bid of 0 follows the bonus, until it is given one of its own."""
        before, now = self._points, self.points
        self._show(replace(now, zero=now.bonus) if before.bonus == before.zero == now.zero else now)
        self.changed.emit()


class RotationEdit(QWidget):
    """The trumps as a row of cards. The one that is pressed moves a place earlier."""

    changed = Signal()

    def __init__(self, four_colours: bool) -> None:
        super().__init__()
        self.trumps: list[Suit | None] = []
        self.cards = {suit: _TrumpCard(suit, four_colours) for suit in LUPAUS.trumps}
        self.rest = FeltButton(self.tr("A deal of no trump too"))
        self.rest.setCheckable(True)
        self.rest.clicked.connect(self._toggle_rest)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 8)
        self._grid.setSpacing(0)
        self._grid.setColumnStretch(len(self.cards), 1)
        self._grid.addWidget(hint := Label(self.tr("Press a card to move it earlier."), wrap=True), 1, 0, 1, 6)
        self._grid.addWidget(self.rest, 2, 0, 1, 6)
        hint.setIndent(4)
        for place, (suit, card) in enumerate(self.cards.items()):
            self._grid.addWidget(card, 0, place)
            card.clicked.connect(partial(self._move, suit))

    def show_trumps(self, trumps: Rotation) -> None:
        self.trumps = list(trumps)
        self.rest.setChecked(None in trumps)
        self.cards[None].setVisible(None in trumps)
        for place, suit in enumerate(trumps):
            self._grid.removeWidget(self.cards[suit])
            self._grid.addWidget(self.cards[suit], 0, place)

    def _move(self, suit: Suit | None) -> None:
        place = (self.trumps.index(suit) - 1) % len(self.trumps)
        self.trumps.remove(suit)
        self.trumps.insert(place, suit)
        announce(self, house_words.trumps(self.trumps))
        self.changed.emit()

    def _toggle_rest(self, rests: bool) -> None:
        self.trumps = [suit for suit in self.trumps if suit is not None]
        self.trumps += [None] * rests
        self.changed.emit()


class _TrumpCard(PaintedButton):
    def __init__(self, suit: Suit | None, four_colours: bool) -> None:
        super().__init__(house_words.trump_suit(suit))
        self._suit, self._four_colours = suit, four_colours
        self.setAutoDefault(False)

    def sizeHint(self) -> QSize:
        return QSize(25, 33) * (self.fontMetrics().height() / 10)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        parts.paint_paper(painter, box, box.width() / 8)
        x, y, side = box.center().x(), box.center().y(), box.width() * 0.6
        if self._suit is None:
            painter.fillRect(QRectF(x - side / 3, y - side / 16, side / 1.5, side / 8), ON_PAPER)
        else:
            painter.fillPath(pip(self._suit, x, y, side), suit_colour(self._suit, self._four_colours))
