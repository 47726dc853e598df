"""Keeping the sheet for a table with real cards."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from lupaus_gui.play.session import Session
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.saves.record import Record


class Question(NamedTuple):
    """The next bid or trick count that the sheet needs."""

    number: int  # of the deal
    row: Row
    cards: int
    seat: int
    bidding: bool
    answers: tuple[int, ...]
    barred: int | None

    @property
    def offered(self) -> int | None:
        """The trick count that is the only one left."""
        return self.answers[0] if len(self.answers) == 1 and not self.bidding else None


def next_question(record: Record) -> Question | None:
    if record.finished:
        return None
    sheet = record.sheet
    number = sheet.finished_deals
    row, cards = sheet.row(number), sheet.sizes[number]
    bidding = len(row.bids) < sheet.players
    barred = sheet.rules.barred_bid(sheet.players, cards, row.bids)
    answers = [bid for bid in range(cards + 1) if bid != barred] if bidding else sheet.possible_tricks(number, row)
    return Question(number, row, cards, sheet.next_seat(number, row), bidding, tuple(answers), barred)


class Scorekeeper(QObject):
    """Every entry and every correction is checked by the rules, and is one step of `undo_stack`."""

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.undo_stack = QUndoStack(self)

    def enter(self, answer: int) -> None:
        """Answer the next question. Raises RuleError."""
        question = next_question(self._session.record)
        if question is None:
            raise OutOfTurn("the series is over")
        row = self._session.record.sheet.extended(question.number, question.row, answer)
        text = self.tr("bid: {count}") if question.bidding else self.tr("tricks: {count}")
        self._write(question.number, row, text.format(count=answer))

    def correct(self, number: int, row: Row) -> None:
        """Raises RuleError."""
        if row != self._session.record.sheet.row(number):
            self._write(number, row, self.tr("correction of deal {number}").format(number=number + 1))

    def _write(self, number: int, row: Row, text: str) -> None:
        before = self._session.record.sheet
        self.undo_stack.push(_Step(self._session, before, before.with_row(number, row), text))


class _Step(QUndoCommand):
    def __init__(self, session: Session, before: Sheet, after: Sheet, text: str) -> None:
        super().__init__(text)
        self._session, self._before, self._after = session, before, after

    def redo(self) -> None:
        self._session.commit(replace(self._session.record, game=self._after))

    def undo(self) -> None:
        self._session.commit(replace(self._session.record, game=self._before))
