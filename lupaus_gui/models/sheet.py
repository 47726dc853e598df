"""The score sheet as a table: a row a deal, a column a player."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from lupaus_gui.models.figures import ROOT, Index
from lupaus_gui.rules.sheet import Cell
from lupaus_gui.saves.record import Record
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.house_words import house_words
from lupaus_gui.text.words import names, number_text, words

_Role = Qt.ItemDataRole


class Heading(NamedTuple):
    """The top of a player's column."""

    name: str
    total: int
    leads: bool


def headings(record: Record) -> list[Heading]:
    sheet = record.sheet
    leaders = sheet.winners if sheet.finished_deals else ()
    totals = sheet.totals
    return [Heading(name, totals[seat], seat in leaders) for seat, name in enumerate(names(record.players))]


def promise_text(cell: Cell) -> str:
    """Tricks against the bid, as `1/2`."""
    return "" if cell.bid is None else f"{'–' if cell.tricks is None else cell.tricks}/{cell.bid}"


def _shape(record: Record) -> object:
    sheet = record.sheet
    return sheet.rules, sheet.sizes, sheet.first_dealer, sheet.seatings, sheet.irregular, record.players


class SheetModel(QAbstractTableModel):
    """Views may read `record`, `sheet`, `headings` and `current`, and so paint without a call for each cell."""

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._take(record)

    def show(self, record: Record) -> None:
        """Follow the series, and tell of nothing but what changed."""
        before, headed, current = self.sheet, self.headings, self.current
        after = record.sheet
        if _shape(record) != _shape(self.record):
            self.beginResetModel()
            self._take(record)
            self.endResetModel()
            return
        self._take(record)
        moved = {current, self.current} if current != self.current else set()
        for number, (old, new) in enumerate(zip(before.cells, after.cells, strict=True)):
            seats = [seat for seat in range(after.players) if number in moved or old[seat] != new[seat]]
            if seats:
                self.dataChanged.emit(self.index(number, seats[0]), self.index(number, seats[-1]))
            if number in moved:
                self.headerDataChanged.emit(Qt.Orientation.Vertical, number, number)
        if headed != self.headings:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, after.players - 1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.sizes)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.sheet.players

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role == _Role.DisplayRole:
            cell = self.sheet.cells[index.row()][index.column()]
            return promise_text(cell) + ("" if cell.total is None else f" {number_text(cell.total)}")
        return self._spoken(index.row(), index.column()) if role == _Role.AccessibleTextRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        across = orientation == Qt.Orientation.Horizontal
        if section not in range(self.columnCount() if across else self.rowCount()):
            return None
        if role == _Role.DisplayRole:
            return self.headings[section].name if across else str(self.sheet.sizes[section])
        if role != _Role.AccessibleTextRole:
            return None
        if across:
            name, total, leads = self.headings[section]
            return f"{name}: {words.points(total)}" + (", " + self.tr("in the lead") if leads else "")
        deal = f"{words.deal_of(section, self.rowCount())}, {words.cards(self.sheet.sizes[section])}"
        rules, notes = self.sheet.rules, [self.tr("under way")] * (section == self.current)
        if rules.lists_trumps:
            notes.insert(0, house_words.trump_suit(rules.trump_suit(section, None)))
        return ", ".join([deal, *notes, *evening_words.slips(self.sheet, section)])

    def _take(self, record: Record) -> None:
        self.record, self.sheet, self.headings = record, record.sheet, headings(record)
        self.current = None if record.finished else self.sheet.finished_deals

    def _spoken(self, number: int, seat: int) -> str:
        cell, parts = self.sheet.cells[number][seat], []
        if seat == self.sheet.dealer(number):
            parts.append(self.tr("dealer"))
        if not cell.away:
            parts.append(self.tr("no bid yet") if cell.bid is None else self.tr("bid {bid}").format(bid=cell.bid))
        elif cell.total is None:
            parts.append(self.tr("not in this deal"))
        else:
            parts.append(self.tr("joins with {total}").format(total=words.points(cell.total)))
        if cell.tricks is not None:
            parts.append(words.tricks(cell.tricks))
        if cell.points is not None and cell.total is not None:
            parts += [self.tr("made") if cell.made else self.tr("missed"), words.points(cell.points)]
            parts.append(self.tr("total {total}").format(total=number_text(cell.total)))
        return f"{words.deal_of(number, self.rowCount())}, {self.headings[seat].name}: {', '.join(parts)}"
