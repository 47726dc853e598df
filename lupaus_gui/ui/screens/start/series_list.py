"""The list of saved and finished series."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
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
from lupaus_gui.saves.listing import Listed, Listing, scan
from lupaus_gui.saves.sequence import LAST_SEQUENCE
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
    open_requested = Signal(Path, object)  # and the places of its series' files, if they are all known
    listed = Signal()

    def __init__(self, home: Home, notices: Notices, deleted: list[list[Path]]) -> None:
        super().__init__()
        self._home, self._notices, self._deleted, self._worker = home, notices, deleted, Worker(self)
        self.model, self.listing = LibraryModel(self), Listing([], whole=False, unread=LAST_SEQUENCE)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAlternatingRowColors(True)
        self.list.setFrameShape(QFrame.Shape.StyledPanel)
        self.list.setAccessibleName(self.tr("Your series"))
        self.list.setItemDelegate(_TwoLines(self.model))
        self.list.setModel(self.model)
        self.list.activated.connect(self._open)
        self._empty = Scrolled(self._primer())
        self._buttons = QPushButton(self.tr("Open")), QPushButton(self.tr("Delete"))
        self._buttons[0].clicked.connect(self._open)
        self._buttons[1].clicked.connect(self._delete)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self._delete, context=Qt.ShortcutContext.WidgetShortcut)
        row = QHBoxLayout()
        self._mine = QPushButton(self.tr("It is mine"))
        self._mine.clicked.connect(self._claim)
        self.list.selectionModel().currentChanged.connect(self._offer_claim)
        row.addWidget(self._mine)
        row.addStretch()
        for button in self._buttons:
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list, 1)
        column.addWidget(self._empty, 1)
        column.addLayout(row)
        for part in (self.list, self._empty, self._mine, *self._buttons):
            part.hide()
        self._read()

    def close_worker(self) -> None:
        self._notices.clear("undo")
        self._worker.close()

    @property
    def chosen(self) -> Listed | None:
        index = self.list.currentIndex()
        return self.model.entries[index.row()] if index.isValid() else None

    @property
    def to_continue(self) -> Listed | None:
        """The series under way that was played last, once no file still to be read can be it."""
        latest = self.model.latest_unfinished
        return latest if latest and latest.summary and latest.summary.sequence >= self.listing.unread else None

    def open(self, entry: Listed) -> None:
        paths = self._paths(entry)
        known = {entry.summary.identity: paths} if entry.summary else {}
        self.open_requested.emit(paths[0], known if self.listing.whole else None)

    def restore(self) -> None:
        with self._notices.of_failure():
            self._notices.clear("undo")
            library.undelete(self._home, self._deleted.pop())
        self._read()

    def _read(self) -> None:
        self._worker.stream(lambda: scan(self._home), self._show)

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

    def _show(self, listing: Listing | None) -> None:
        """The choice stays with its series, wherever that moves."""
        if listing is None:
            return
        chosen, scrolled = self.chosen, self.list.verticalScrollBar().value()
        first, self.listing = not self.model.entries, listing
        self.model.show(listing.rows)
        self.list.setCurrentIndex(self.model.index(self.model.row_of(chosen) if chosen else 0 if first else -1))
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        self._offer_claim()
        self._empty.setVisible(listing.whole and not listing.rows)
        for widget in (self.list, *self._buttons):
            widget.setVisible(bool(listing.rows))
        self.listed.emit()

    def _paths(self, entry: Listed) -> list[Path]:
        return [file.path(self._home) for file in entry.files]

    def _open(self) -> None:
        if chosen := self.chosen:
            self.open(chosen)

    def _delete(self) -> None:
        if chosen := self.chosen:
            paths = self._paths(chosen)
            with self._notices.of_failure(paths[0]):
                self._deleted.append(library.delete(self._home, paths))
                self.model.remove(self.list.currentIndex().row())
                name = " · ".join(part(chosen) for part in (self.model.title, self.model.when, self.model.state))
                text = self.tr("Deleted: {series}").format(series=name)
                self._notices.tell("undo", text, (self.tr("Undo"), self.restore))
            self._read()

    def _offer_claim(self) -> None:
        self._mine.setVisible(bool((chosen := self.chosen) and chosen.summary and chosen.summary.guest))

    def _claim(self) -> None:
        if chosen := self.chosen:
            with self._notices.of_failure(path := self._paths(chosen)[0]):
                library.claim(self._home, path)
            self._read()
