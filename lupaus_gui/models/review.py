"""The decisions of a review, as a list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from lupaus_gui.models.figures import Index
from lupaus_gui.play.decisions import Choice
from lupaus_gui.rules.players import Player
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.rating_words import rating_words

COSTLIEST = 5
_ROOT = QModelIndex()


def costliest(choices: Iterable[Choice]) -> list[Choice]:
    mistakes = [choice for choice in choices if choice.decision.mistake]
    return sorted(mistakes, key=lambda choice: -choice.decision.lost)[:COSTLIEST]


class Told(NamedTuple):
    choice: Choice
    title: str
    detail: str
    reason: str


class DecisionsModel(QAbstractListModel):
    def __init__(self, players: Sequence[Player], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._players, self._of_series = players, False
        self.rows: list[Told] = []

    def show(self, choices: Sequence[Choice], of_series: bool) -> None:
        """Those of a whole series name their deals."""
        if ([row.choice for row in self.rows], self._of_series) != ([*choices], of_series):
            self.beginResetModel()
            self._of_series = of_series
            self.rows = [self._told(choice) for choice in choices]
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole) and index.isValid():
            row = self.rows[index.row()]
            return spoken(f"{row.title}. {row.detail}. {coach_words.verdict(row.choice)} {row.reason}")
        return None

    def _told(self, choice: Choice) -> Told:
        deal = self.tr("Deal {number}").format(number=choice.number + 1) if self._of_series else ""
        fault = rating_words.fault(choice.decision.fault) if choice.decision.fault else ""
        title = ": ".join(filter(None, (coach_words.grade(choice.verdict), fault)))
        detail = " · ".join(filter(None, (deal, coach_words.place(choice))))
        return Told(choice, title, detail, coach_words.reason(choice, self._players))
