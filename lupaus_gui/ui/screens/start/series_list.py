"""The list of saved and finished series."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPalette, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from lupaus_gui.models.figures import Index
from lupaus_gui.models.library import STATE, WHEN, LibraryModel
from lupaus_gui.play.worker import Worker
from lupaus_gui.saves import library
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.summary import Entry, scan
from lupaus_gui.ui.screens.start.medal import paint_medal
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label, scaled_font
from lupaus_gui.ui.widgets.notices import Notices


def _padding(option: QStyleOptionViewItem) -> int:
    return round(option.fontMetrics.height() * 0.6)


class _TwoLines(QStyledItemDelegate):
    def __init__(self, model: LibraryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 2 * option.fontMetrics.height() + 2 * _padding(option) + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        widget, pad = option.widget, _padding(option)
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected:
            painter.fillRect(option.rect, option.palette.highlight().color().lighter(100 if widget.hasFocus() else 135))
        box = option.rect.adjusted(pad + 4, pad, -pad - 4, -pad)
        painter.save()
        if box.width() > 8 * box.height():  # with large type the words need the room
            medal = QRectF(box.left(), box.top(), box.height(), box.height())
            paint_medal(painter, medal, self._model.entries[index.row()].summary)
            box.setLeft(box.left() + box.height() + pad)
        top = QRect(box.left(), box.top(), box.width(), box.height() // 2)
        when = index.data(WHEN)
        painter.setFont(option.font)
        painter.setPen(
            option.palette.color(QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text)
        )
        painter.drawText(top, Qt.AlignmentFlag.AlignRight, when)
        title = top.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(when) - pad, 0)
        for line, text, bold in (
            (top.translated(0, top.height() + 1), index.data(STATE), False),
            (title, index.data(), True),
        ):
            painter.setFont(scaled_font(widget, 1, bold))
            painter.drawText(line, 0, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width()))
        painter.restore()


class SeriesList(QWidget):
    open_requested = Signal(Path)
    listed = Signal()

    def __init__(self, home: Home, notices: Notices, deleted: list[Path]) -> None:
        super().__init__()
        self._home, self._notices, self._deleted, self._worker = home, notices, deleted, Worker(self)
        self.model = LibraryModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAlternatingRowColors(True)
        self.list.setFrameShape(QFrame.Shape.StyledPanel)
        self.list.setAccessibleName(self.tr("Your series"))
        self.list.setItemDelegate(_TwoLines(self.model))
        self.list.setModel(self.model)
        self.list.activated.connect(self._open)
        self._empty = Scrolled(self._primer())
        self._buttons = QPushButton(self.tr("Open")), QPushButton(self.tr("Delete"))
        self._buttons[0].clicked.connect(lambda: self._open(self.list.currentIndex()))
        self._buttons[1].clicked.connect(self._delete)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self._delete, context=Qt.ShortcutContext.WidgetShortcut)
        row = QHBoxLayout()
        row.addStretch()
        for button in self._buttons:
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list, 1)
        column.addWidget(self._empty, 1)
        column.addLayout(row)
        for part in (self.list, self._empty, *self._buttons):
            part.hide()
        self._read()

    def close_worker(self) -> None:
        self._notices.clear("undo")
        self._worker.close()

    def delete(self, path: Path) -> None:
        with self._notices.of_failure(path):
            self._deleted.append(library.delete(self._home, path))
            self._notices.tell("undo", self.tr("The series was deleted."), (self.tr("Undo"), self.restore))
        self._read()

    def restore(self) -> None:
        with self._notices.of_failure():
            self._notices.clear("undo")
            library.restore(self._home, self._deleted.pop())
        self._read()

    def _read(self) -> None:
        self._worker.stream(lambda: scan(self._home), self.show_entries)

    def _primer(self) -> QWidget:
        """Until there is a series to list, the game in three sentences."""
        primer = QWidget()
        column = QVBoxLayout(primer)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(Label(self.tr("Every move is saved as you play. Your series will be listed here."), wrap=True))
        column.addWidget(Label())
        column.addStretch(2)
        for title, text in (
            (self.tr("Promise"), self.tr("Look at your cards, and say how many tricks you will take.")),
            (
                self.tr("Play"),
                self.tr("Follow suit if you can. The highest card takes the trick, and a trump beats other suits."),
            ),
            (self.tr("Keep your word"), self.tr("Take exactly what you promised, and score ten points more.")),
        ):
            column.addWidget(Label(title, 1.7, bold=True))
            column.addWidget(Label(text, 1.2, wrap=True))
            column.addWidget(Label())
        column.addStretch(3)
        return primer

    def show_entries(self, entries: list[Entry]) -> None:
        row = max(0, self.list.currentIndex().row())
        self.model.show(entries)
        self.list.setCurrentIndex(self.model.index(min(row, len(entries) - 1)))
        self._empty.setVisible(not entries)
        for widget in (self.list, *self._buttons):
            widget.setVisible(bool(entries))
        self.listed.emit()

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.open_requested.emit(self._home.series / self.model.entries[index.row()].name)

    def _delete(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            self.delete(self._home.series / self.model.entries[index.row()].name)
