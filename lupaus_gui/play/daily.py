"""Setting out a day's series, and working out its par."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject

from lupaus_gui.play.seating import facing, person
from lupaus_gui.play.session import Session
from lupaus_gui.play.thinking import move_seed, opponent_move
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.daily import DAILY_RIVALS, Daily, daily_code
from lupaus_gui.rules.players import Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Settings


def daily_series(settings: Settings, day: date) -> Record:
    return Record(
        facing(person(settings), DAILY_RIVALS), Series.start(*daily_code(day)), daily=Daily(day, date.today() <= day)
    )


def expert_series(day: date) -> Iterator[Series]:
    """After each move. The rivals choose just as they would against a person who played as the expert does."""
    series, players = Series.start(*daily_code(day)), (Player("", Level.EXPERT), *DAILY_RIVALS)
    while not series.over:
        series = series.dealt_on()
        while not (table := series.deal.table).over:
            move = opponent_move(series.view(table.turn), players[table.turn], move_seed(series))
            series = series.after(table.turn, move)
            yield series


class ParKeeper(QObject):
    """Works out the par of a daily series that has none yet, and keeps it there. The owner calls `close`."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._worker = session, Worker(self, ai=True)
        if (daily := session.record.daily) and not daily.expert:
            self._worker.stream(lambda: expert_series(daily.day), self._keep)

    def close(self) -> None:
        self._worker.close()

    def _keep(self, expert: Series) -> None:
        record = self._session.record
        if expert.over and record.daily:
            self._session.commit(replace(record, daily=replace(record.daily, expert=expert)))
