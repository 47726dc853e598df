"""The list of saved series."""

from datetime import date
from functools import cache
from unicodedata import normalize

from PySide6.QtCore import QDate, QDateTime, QLocale, QObject, QStringListModel, Qt

from lupaus_gui.models.figures import Index
from lupaus_gui.rules.players import PERSON, Level
from lupaus_gui.saves.errors import Cause
from lupaus_gui.saves.listing import Listed
from lupaus_gui.saves.summary import Summary
from lupaus_gui.system.clock import local_day
from lupaus_gui.text.words import words

_DATE_FORMS = QLocale.FormatType.ShortFormat, QLocale.FormatType.LongFormat


def _folded(text: str) -> str:
    return normalize("NFC", text).casefold()


def _title(summary: Summary) -> str:
    return summary.kept.title if summary.kept else ""


class LibraryModel(QStringListModel):
    """Series under way come first, and the latest first among equals.

    The base class only counts the rows: a view asks that twice for each row, which would take long in Python.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Listed] = []  # those that match the search
        self._all: list[Listed] = []
        self._sought: list[str] = []
        self.rowsRemoved.connect(self._forget)

    def show(self, entries: list[Listed]) -> None:
        self._all = sorted(entries, key=lambda entry: bool(entry.summary and entry.summary.finished))
        self._sift()

    def search(self, text: str) -> None:
        """Keep the series in whose title, names, level or date each word is found."""
        self._sought = _folded(text).split()
        self._sift()

    def _sift(self) -> None:
        @cache  # thousands of series share a few tables and days
        def matches(names: tuple[str, ...], levels: tuple[Level | None, ...], day: date) -> bool:
            dates = (QLocale().toString(QDate(day.year, day.month, day.day), form) for form in _DATE_FORMS)
            text = _folded(" ".join([*map(words.name, names), words.levels(levels) if any(levels) else "", *dates]))
            return all(word in text for word in self._sought)

        def kept(entry: Listed) -> bool:
            if summary := entry.summary:
                names = (*summary.names, title) if (title := _title(summary)) else summary.names
                return matches(names, summary.levels, local_day(summary.last_played))
            return all(word in _folded(self.title(entry)) for word in self._sought)

        entries = list(filter(kept, self._all) if self._sought else self._all)
        self.setStringList([])
        self.entries = entries
        self.setStringList([""] * len(entries))

    def _forget(self, _parent: Index, row: int) -> None:
        self._all.remove(self.entries.pop(row))

    def row_of(self, earlier: Listed) -> int:
        """Where a series of an earlier listing is now, or -1."""
        name = earlier.files[0].name
        return next((row for row, one in enumerate(self.entries) for file in one.files if file.name == name), -1)

    @property
    def latest_unfinished(self) -> Listed | None:
        return next((entry for entry in self._all if entry.summary and not entry.summary.finished), None)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.title(entry)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{self.title(entry)}. {self.state(entry)}. {self.when(entry)}"
        return None

    def title(self, entry: Listed) -> str:
        if not (summary := entry.summary):
            return entry.files[0].name.decode(errors="replace")
        return " · ".join(filter(None, [_title(summary), ", ".join(map(words.name, summary.names))]))

    def state(self, entry: Listed) -> str:
        summary = entry.summary
        if summary is None:
            return words.refusal(entry.cause or Cause.UNREADABLE, entry.detail)
        facts = [self.tr("Guest")] * summary.guest
        if entry.unseen:
            return " · ".join([*facts, self.tr("Cards that you have not played yet")])
        if summary.daily:
            day = QLocale().toString(QDate(*summary.daily.day.timetuple()[:3]), QLocale.FormatType.ShortFormat)
            facts.append(self.tr("Daily {day}").format(day=day))
        if parting := entry.parting:
            text = self.tr("Version {number} of {versions}, parted in deal {deal}")
            facts.append(text.format(number=parting.number, versions=parting.versions, deal=parting.deal + 1))
        if not summary.finished:
            facts.append(words.deal_of(summary.finished_deals, summary.deals))
        else:
            facts += [self.tr("Ended early")] * (summary.finished_deals < summary.deals)
            facts += [self._result(summary)] * (summary.finished_deals > 0)
        if summary.played:
            facts += [words.points(summary.totals[PERSON]), words.levels(summary.levels)]
        else:
            facts.append(self.tr("Real cards"))
        facts += [self.tr("assisted")] * summary.assisted + [self.tr("cards played before")] * summary.replayed
        return " · ".join(facts + [self.tr("an opponent failed")] * summary.opponent_failed)

    def _result(self, summary: Summary) -> str:
        if summary.played and summary.ranks[PERSON] > 1:
            return self.tr("Place {place} of {players}").format(place=summary.ranks[PERSON], players=len(summary.names))
        if summary.played:
            return self.tr("You won")
        winners = (name for name, rank in zip(summary.names, summary.ranks, strict=True) if rank == 1)
        return self.tr("Won by: {names}").format(names=", ".join(winners))

    def when(self, entry: Listed) -> str:
        seconds = entry.summary.last_played.timestamp() if entry.summary else entry.files[0].modified_ns / 1e9
        moment = QDateTime.fromSecsSinceEpoch(int(seconds))
        return QLocale().toString(moment, QLocale.FormatType.ShortFormat)
