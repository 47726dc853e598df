"""Changing who sits at a real table and where, who deals, and the evening's title."""

from dataclasses import replace
from enum import IntEnum
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.rules.errors import ImpossibleDeal
from lupaus_gui.rules.players import LONGEST_NAME, Player, tidy_name
from lupaus_gui.rules.seating import MOST_IN_AN_EVENING, STARTING_TOTALS
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.house_words import house_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.felt_dialog import FeltDialog
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_edit import PaperEdit
from lupaus_gui.ui.widgets.paper_fields import PaperChoice, PaperNumber


class Presence(IntEnum):
    PLAYS = 0
    RESTS = 1
    LEFT = 2


class Chair(QWidget):
    """One person's line. A newcomer has no `seat` yet, and a starting total in place of a presence."""

    def __init__(self, seat: int | None, name: str, presence: Presence, start: int = 0) -> None:
        super().__init__()
        self.seat, self.name = seat, PaperEdit(self.tr("Name"), self.tr("Name"), LONGEST_NAME)
        self.name.setText(name)
        self.name.setCursorPosition(0)
        self.up, self.down, self.deals = FeltButton("↑"), FeltButton("↓"), FeltButton(self.tr("Deals now"))
        self.up.setAccessibleName(self.tr("Move up"))
        self.down.setAccessibleName(self.tr("Move down"))
        self.deals.setCheckable(True)
        choices = self.tr("Plays"), self.tr("Sits out this deal"), self.tr("Has left")
        self.presence = PaperChoice(self.tr("At the table"), choices, letters=22)
        self.presence.setCurrentIndex(presence)
        self.start = PaperNumber(self.tr("Starting total"), STARTING_TOTALS)
        self.start.setValue(start)
        caption = Label(self.tr("Starting total"))
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        caption.setFixedWidth(
            max(caption.sizeHint().width(), self.presence.sizeHint().width() - self.start.sizeHint().width())
        )
        self.presence.setFixedWidth(caption.width() + self.start.sizeHint().width())
        self.parts = [self.up, self.down, self.name, self.presence, caption, self.start, self.deals]
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(0)
        for part in self.parts:
            line.addWidget(part, part is self.name)
        for part in [self.presence] if seat is None else [caption, self.start]:
            part.hide()
        self.name.textChanged.connect(self._describe)
        self._describe()

    def _describe(self) -> None:
        """Every line has the same controls, so a screen reader must tell whose they are."""
        for part in (self.up, self.down, self.presence, self.start, self.deals):
            part.setAccessibleDescription(self.called)

    @property
    def called(self) -> str:
        return tidy_name(self.name.text())

    @property
    def state(self) -> Presence:
        """A newcomer without a name is nobody."""
        return Presence.LEFT if self.seat is None and not self.called else Presence(self.presence.currentIndex())


class SeatingDialog(FeltDialog):
    """`chairs` are in seating order. Once the series is over only the title is asked."""

    def __init__(self, record: Record, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(self.tr("At the table"), preferences, parent)
        self._record, sheet = record, record.sheet
        self._before = seating = sheet.seating(sheet.finished_deals)
        self.title = PaperEdit(evening_words.title(), evening_words.title(), LONGEST_NAME)
        self.title.setText(record.title)
        self.head.addWidget(self.title, 2)
        plate, self._lines, self._dealers = Plate(), QVBoxLayout(), QButtonGroup(self)
        self._lines.setSpacing(0)
        plate.column.addWidget(
            Label(self.tr("In seating order, clockwise. Earlier deals stay as they are."), wrap=True)
        )
        plate.column.addLayout(self._lines)
        plate.column.addStretch()
        self.body.addWidget(plate)
        self.join = FeltButton(self.tr("Somebody joins"))
        self.join.clicked.connect(self._add_newcomer)
        self.foot.insertWidget(0, self.join)
        self.chairs: list[Chair] = []
        for seat in (*seating.clockwise, *(one for one in range(sheet.players) if one not in seating.ring)):
            state = (
                Presence.RESTS if seat in seating.resting else Presence.PLAYS if seat in seating.ring else Presence.LEFT
            )
            self._add(Chair(seat, record.players[seat].name, state))
            self.chairs[-1].deals.setChecked(seat == seating.ring[-1])
        self._dealers.buttonClicked.connect(self._check)
        if record.finished:
            plate.hide()
            self.join.hide()
        self.fit(38)
        self._order_tabs()
        self._check()
        (self.title if record.finished else self.join).setFocus()

    def record(self) -> Record:
        """Raises ImpossibleDeal if too few or too many play."""
        record, sheet = replace(self._record, title=tidy_name(self.title.text())), self._record.sheet
        if record.finished:
            return record
        columns, present = self._columns(), [one for one in self.chairs if one.state is not Presence.LEFT]
        after = next((place + 1 for place, one in enumerate(present) if one.deals.isChecked()), 0)
        ring = [columns.index(one) for one in present[after:] + present[:after]]
        resting = [seat for seat in ring if columns[seat].state is Presence.RESTS]
        sheet = sheet.reseated(ring, resting, [one.start.value() for one in columns[sheet.players :]])
        return replace(record, players=tuple(Player(one.called) for one in columns), game=sheet)

    def _columns(self) -> list[Chair]:
        old = sorted((one for one in self.chairs if one.seat is not None), key=lambda one: one.seat or 0)
        return old + [one for one in self.chairs if one.seat is None and one.called]

    def _add(self, chair: Chair) -> None:
        self.chairs.append(chair)
        self._lines.addWidget(chair)
        self._dealers.addButton(chair.deals)
        chair.up.clicked.connect(partial(self._move, chair, -1))
        chair.down.clicked.connect(partial(self._move, chair, 1))
        chair.name.textChanged.connect(self._check)
        chair.presence.currentIndexChanged.connect(self._check)

    def _add_newcomer(self) -> None:
        """Level with the last of those at the table, until something else is chosen."""
        totals = self._record.sheet.totals
        self._add(chair := Chair(None, "", Presence.PLAYS, min(totals[seat] for seat in self._before.ring)))
        chair.show()
        self.fit(38)
        self._order_tabs()
        self._check()
        chair.name.setFocus()
        self.reveal(chair)

    def _move(self, chair: Chair, step: int) -> None:
        place = (self.chairs.index(chair) + step) % len(self.chairs)
        self.chairs.remove(chair)
        self.chairs.insert(place, chair)
        self._lines.removeWidget(chair)
        self._lines.insertWidget(place, chair)
        self._order_tabs()
        self._check()

    def _order_tabs(self) -> None:
        parts = [self.title, *(part for chair in self.chairs for part in chair.parts), self.join, self.cancel, self.ok]
        for one, following in pairwise(part for part in parts if not isinstance(part, Label)):
            self.setTabOrder(one, following)

    def _check(self) -> None:
        sheet = self._record.sheet
        self.join.setEnabled(len(self.chairs) < MOST_IN_AN_EVENING)
        dealer = next(place for place, one in enumerate(self.chairs) if one.deals.isChecked())
        if playing := [one for one in self.chairs[dealer:] + self.chairs[:dealer] if one.state is Presence.PLAYS]:
            playing[0].deals.setChecked(True)  # the turn to deal passes over those who do not play
        for chair in self.chairs:
            chair.deals.setEnabled(chair.state is Presence.PLAYS)
        columns, present = self._columns(), [one for one in self.chairs if one.state is not Presence.LEFT]
        if problem := words.names_problem([Player(one.called) for one in columns]):
            self.tell(problem)
        elif any(one not in present for one in columns if one.seat is not None and self._has_just_come(one.seat)):
            self.tell(self.tr("A newcomer has not played yet. Undo takes the joining back."))
        else:
            try:
                after = self.record().sheet
            except ImpossibleDeal:
                self.tell(house_words.table_sizes(sheet.rules))
                return
            notes = [self.tr("The deal under way starts again.")] * (after.rows != sheet.rows)
            if any(new < old for new, old in zip(after.sizes, sheet.sizes, strict=True)):
                most = words.cards(sheet.rules.most_cards(len(present)))
                notes.append(self.tr("The pack is now enough for {cards} each.").format(cards=most))
            self.tell(" ".join(notes), blocks=False)

    def _has_just_come(self, seat: int) -> bool:
        sheet = self._record.sheet
        return seat >= sheet.first_players and sheet.joined(seat) == sheet.finished_deals
