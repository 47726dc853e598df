"""The list of saved series."""

from PySide6.QtCore import QAbstractListModel, QDateTime, QLocale, QObject, Qt

from lupaus_gui.models.figures import ROOT, Index
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.errors import Cause
from lupaus_gui.saves.summary import Entry, Summary
from lupaus_gui.text.words import words

STATE, WHEN = Qt.ItemDataRole.UserRole + 1, Qt.ItemDataRole.UserRole + 2


class LibraryModel(QAbstractListModel):
    """Series under way come first, and the latest first among equals."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def show(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = sorted(entries, key=lambda entry: bool(entry.summary and entry.summary.finished))
        self.endResetModel()

    @property
    def latest_unfinished(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.summary and not entry.summary.finished), None)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.title(entry)
        if role == STATE:
            return self.state(entry)
        if role == WHEN:
            return self._when(entry)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{self.title(entry)}. {self.state(entry)}. {self._when(entry)}"
        return None

    def title(self, entry: Entry) -> str:
        return ", ".join(map(words.name, entry.summary.names)) if entry.summary else entry.name

    def state(self, entry: Entry) -> str:
        summary = entry.summary
        if summary is None:
            return words.refusal(entry.cause or Cause.UNREADABLE, entry.detail)
        facts = [self._result(summary) if summary.finished else words.deal_of(summary.finished_deals, summary.deals)]
        if summary.played:
            facts += [words.points(summary.totals[PERSON]), words.levels(summary.levels)]
        else:
            facts.append(self.tr("Real cards"))
        return " · ".join(facts + [self.tr("assisted")] * summary.assisted)

    def _result(self, summary: Summary) -> str:
        if summary.finished_deals < summary.deals:
            return self.tr("Ended early")
        if summary.played and summary.ranks[PERSON] > 1:
            return self.tr("Place {place} of {players}").format(place=summary.ranks[PERSON], players=len(summary.names))
        if summary.played:
            return self.tr("You won")
        winners = (name for name, rank in zip(summary.names, summary.ranks, strict=True) if rank == 1)
        return self.tr("Won by: {names}").format(names=", ".join(winners))

    def _when(self, entry: Entry) -> str:
        moment = QDateTime.fromMSecsSinceEpoch(entry.modified_ns // 1_000_000)
        return QLocale().toString(moment, QLocale.FormatType.ShortFormat)
