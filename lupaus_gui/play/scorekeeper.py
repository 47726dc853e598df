"""Keeping the sheet for a table with real cards."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from lupaus_gui.play.session import Session
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.players import Player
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
    players = len(sheet.bidders(number))
    bidding = len(row.bids) < players
    barred = sheet.rules.barred_bid(players, cards, row.bids)
    answers = [bid for bid in range(cards + 1) if bid != barred] if bidding else sheet.possible_tricks(number, row)
    return Question(number, row, cards, sheet.next_seat(number, row), bidding, tuple(answers), barred)


class _State(NamedTuple):
    """The part of a record that Undo brings back."""

    sheet: Sheet
    ended_early: bool
    players: tuple[Player, ...]
    title: str

    @staticmethod
    def of(record: Record) -> _State:
        return _State(record.sheet, record.ended_early, record.players, record.title)


class Scorekeeper(QObject):
    """Each entry, correction, change at the table and early ending is one step of `undo_stack`."""

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session, self._known = session, _State.of(session.record)
        self.undo_stack = QUndoStack(self)
        session.changed.connect(self._follow)

    def enter(self, answer: int) -> None:
        """Answer the next question. Raises RuleError."""
        question = next_question(self._session.record)
        if question is None:
            raise OutOfTurn("the series is over")
        self.correct({question.number: self._known.sheet.extended(question.number, question.row, answer)})

    def correct(self, rows: Mapping[int, Row]) -> None:
        """Write the rows, by deal, as they were played. Raises RuleError."""
        sheet = self._known.sheet
        for number, row in rows.items():
            sheet = sheet.with_row(number, row, as_played=True)
        self._step(self._known._replace(sheet=sheet))

    def rearrange(self, record: Record) -> None:
        """Take the record's players, seating and title."""
        self._step(_State.of(record))

    def _step(self, state: _State) -> None:
        if state != self._known:
            self.undo_stack.push(_Step(self._go_to, self._known, state))

    def _go_to(self, state: _State) -> None:
        self._known, record = state, self._session.record
        if state != _State.of(record):
            sheet, ended, players, title = state
            self._session.commit(replace(record, game=sheet, ended_early=ended, players=players, title=title))

    def _follow(self) -> None:
        now = _State.of(self._session.record)
        if now.sheet != self._known.sheet:  # as from a copy that was opened: the steps would undo its entries
            self._known = now
            self.undo_stack.clear()
        else:
            self._step(now)


class _Step(QUndoCommand):
    def __init__(self, go_to: Callable[[_State], None], before: _State, after: _State) -> None:
        super().__init__()
        self._go_to, self._before, self._after = go_to, before, after

    def redo(self) -> None:
        self._go_to(self._after)

    def undo(self) -> None:
        self._go_to(self._before)
