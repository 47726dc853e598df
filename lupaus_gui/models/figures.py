"""A small table of ready text: a name in the first column, and figures in the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex
Rows = Sequence[Sequence[str]]
ROOT = QModelIndex()
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.TextAlignmentRole.value
_NAME = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_FIGURE = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Bar:
    """Shares of a whole, as a picture beside a row's name."""

    shares: tuple[float, ...]
    portrait: int | None = None
    bad: bool = False  # one share, of which less is better


Picture = int | Bar


class FiguresModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.headings: Sequence[str] = ()
        self.rows: Rows = ()
        self.pictures: Sequence[Picture] = ()

    def show(self, headings: Sequence[str], rows: Rows, pictures: Sequence[Picture] = ()) -> None:
        """There is a picture for every row, or for none."""
        if (headings, rows, pictures) != (self.headings, self.rows, self.pictures):
            self.beginResetModel()
            self.headings, self.rows, self.pictures = headings, rows, pictures
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return _cell(self.rows[index.row()], index.column(), role) if index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        across = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.headings)
        return _cell(self.headings, section, role) if across else None


def _cell(row: Sequence[str], column: int, role: int) -> object:
    if role == _ALIGNMENT:
        return _FIGURE if column else _NAME
    return row[column] if role == _DISPLAY else None
