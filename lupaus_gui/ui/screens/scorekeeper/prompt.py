"""The scorekeeper's question, in type that reads across a table."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from lupaus_gui.play.scorekeeper import Question
from lupaus_gui.saves.record import Record
from lupaus_gui.text.house_words import differences, house_words
from lupaus_gui.text.words import names, shortened, words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT_SOFT
from lupaus_gui.ui.screens.scorekeeper.bids_board import BidsBoard
from lupaus_gui.ui.screens.scorekeeper.number_pad import NumberPad
from lupaus_gui.ui.widgets.labels import FittedText
from lupaus_gui.ui.widgets.notices import announce


class Prompt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        left, right = lettering.LEFT, lettering.RIGHT
        self.deal, self.tally = FittedText(ON_FELT_SOFT, align=left), FittedText(ON_FELT_SOFT, align=right)
        self.dealer, self.cards = FittedText(bold=True, align=left), FittedText(bold=True, align=right)
        self.name, self.question = FittedText(ACCENT, bold=True), FittedText()
        self.note, self.house = FittedText(lines=2), FittedText(ON_FELT_SOFT, lines=2)
        self.pad, self._standing_note = NumberPad(), ""
        self.pad.digits.waiting_changed.connect(self._show_typing)
        self.board = BidsBoard()
        self.board.go_on.clicked.connect(self.show_pad)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 14, 24, 4)
        layout.setSpacing(0)
        for first, second, height in ((self.deal, self.tally, 5), (self.dealer, self.cards, 9)):
            line = QHBoxLayout()
            line.setSpacing(12)
            line.addWidget(first, 7)
            line.addWidget(second, 3)
            layout.addLayout(line, height)
        self._asking, self._parts = QWidget(), QStackedWidget()
        self._asking.setFocusProxy(self.pad)
        asking = QVBoxLayout(self._asking)
        asking.setContentsMargins(0, 0, 0, 0)
        asking.setSpacing(0)
        for part, height in ((self.name, 21), (self.question, 8), (self.note, 11), (self.pad, 35)):
            asking.addWidget(part, height)
        self._parts.addWidget(self._asking)
        self._parts.addWidget(self.board)
        self._parts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout.addStretch(2)
        layout.addWidget(self._parts, 77)
        layout.addWidget(self.house, 6)

    def show_pad(self) -> None:
        self._show_part(self._asking)

    def _show_part(self, part: QWidget) -> None:
        self.setFocusProxy(part)
        if part is not self._parts.currentWidget():
            self._parts.setCurrentWidget(part)
            part.setFocus()

    def ask(self, record: Record, question: Question) -> None:
        sheet, called, row = record.sheet, names(record.players), question.row
        self.deal.setText(words.deal_of(question.number, len(sheet.sizes)) + self._trump(record, question))
        self.dealer.setText(self.tr("{name} deals").format(name=shortened(called[sheet.dealer(question.number)])))
        self.cards.setText(words.cards(question.cards))
        self.name.peers = called
        self.name.setText(called[question.seat])
        if question.bidding:
            self.question.setText(self.tr("What is your bid?"))
        else:
            asked = self.tr("You bid {bid}. How many tricks did you take?")
            self.question.setText(asked.format(bid=row.bids[len(row.tricks)]))
        tally = self.tr("{sum} taken of {cards}") if row.tricks else self.tr("{sum} bid of {cards}")
        self.tally.setText(tally.format(sum=sum(row.tricks or row.bids), cards=question.cards))
        self.house.setText(" · ".join(filter(None, [record.title, *differences(sheet.rules, sheet.first_players)])))
        self.pad.ask(question)
        self.pad.setAccessibleName(f"{self.name.text()}: {self.question.text()}")
        self._standing_note = self._note(record, question)
        self.note.setText(self._standing_note)
        if not (question.bidding or row.tricks):
            self._show_part(self.board)
            self.board.show_bids(record, question)
            return
        self.show_pad()
        opening = [] if row.bids else [self.deal.text(), self.dealer.text(), self.cards.text()]
        announce(self.pad, ". ".join([*opening, f"{self.pad.accessibleName()} {self._standing_note}"]))

    def refuse(self, question: Question, answer: int) -> None:
        if answer == question.barred:
            why = words.hook(answer, question.cards) + " " + self.tr("If it was bid all the same, correct the deal.")
        elif question.bidding:
            why = words.bid_range(question.cards)
        else:
            why = self.tr("{count} would not add up: the deal has {tricks}, with {left} left.").format(
                count=answer, tricks=words.tricks(question.cards), left=question.answers[-1]
            )
        self.note.setText(why)
        announce(self.pad, why)

    def _trump(self, record: Record, question: Question) -> str:
        """Only the table knows a turned card."""
        rules = record.sheet.rules
        return "" if rules.turns_a_card else " · " + house_words.trump_suit(rules.trump_suit(question.number, None))

    def _note(self, record: Record, question: Question) -> str:
        sheet, row, called = record.sheet, question.row, list(map(shortened, names(record.players)))
        dealer = sheet.dealer(question.number)
        if question.barred is not None:
            return words.hook(question.barred, question.cards)
        if question.offered is not None:
            return self.tr("That leaves {tricks}. Press Enter to agree.").format(tricks=words.tricks(question.offered))
        if not question.bidding:
            return ""
        if question.seat == dealer and sheet.rules.hooks(question.cards):
            return self.tr("The others have overbid, so the dealer may bid anything.")
        if sheet.rules.on_forehead(question.cards):
            return house_words.forehead()
        if row.bids:
            return ""
        if resting := sheet.seating(question.number).resting:
            return self.tr("Sitting out this deal: {names}").format(names=", ".join(called[seat] for seat in resting))
        if question.number == 0:
            return self.tr("Click a number, or type it.")
        made = [called[seat] for seat, cell in enumerate(sheet.cells[question.number - 1]) if cell.made]
        if not made:
            return self.tr("Nobody made their bid in the last deal.")
        return self.tr("Made their bid in the last deal: {names}").format(names=", ".join(made))

    def _show_typing(self, waiting: bool) -> None:
        self.note.setText(words.second_digit() if waiting else self._standing_note)
