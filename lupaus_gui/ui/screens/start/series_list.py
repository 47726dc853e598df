"""The list of saved and finished series."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from lupaus_gui.models.library import LibraryModel
from lupaus_gui.play.assessment import assess
from lupaus_gui.play.worker import Worker
from lupaus_gui.saves import library
from lupaus_gui.saves.calendar import Calendar
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import Listed, Listing, scan
from lupaus_gui.saves.sequence import LAST_SEQUENCE
from lupaus_gui.system.keys import delete_keys
from lupaus_gui.text.daily_words import daily_words
from lupaus_gui.ui.screens.start.primer import Primer
from lupaus_gui.ui.screens.start.slips import Slips
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.item_views import ListView
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.paper_edit import PaperEdit
from lupaus_gui.ui.widgets.rating import RatingPlate
from lupaus_gui.ui.widgets.scrolling import show_ground_through


class SeriesList(QWidget):
    open_requested = Signal(Path, object)  # and the places of its series' files, if they are all known
    listed = Signal()

    def __init__(self, home: Home, notices: Notices, deleted: list[list[Path]]) -> None:
        super().__init__()
        self._home, self._notices, self._deleted, self._worker = home, notices, deleted, Worker(self, ai=True)
        self.model, self.listing = LibraryModel(self), Listing([], whole=False, unread=LAST_SEQUENCE)
        self.list = ListView(uniformItemSizes=True)
        self.list.setVerticalScrollMode(ListView.ScrollMode.ScrollPerPixel)
        self.list.setEditTriggers(ListView.EditTrigger.NoEditTriggers)
        show_ground_through(self.list)
        self.list.setAccessibleName(self.tr("Your series"))
        self.list.setItemDelegate(Slips(self.model))
        self.list.setModel(self.model)
        self.list.activated.connect(self._open)
        self._empty = Scrolled(Primer(), on_felt=True)
        self._buttons = FeltButton(self.tr("Open")), FeltButton(self.tr("Delete"))
        self._buttons[0].clicked.connect(self._open)
        self._buttons[1].clicked.connect(self._delete)
        for keys in delete_keys():
            QShortcut(keys, self.list, self._delete, context=Qt.ShortcutContext.WidgetShortcut)
        row = QHBoxLayout()
        self._mine = FeltButton(self.tr("It is mine"))
        self._mine.clicked.connect(self._claim)
        self.list.selectionModel().currentChanged.connect(self._follow_choice)
        row.addWidget(self._mine)
        row.addStretch()
        for button in self._buttons:
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        self._heading = Label(self.tr("Your series"), 1.3, bold=True)
        self._heading.setContentsMargins(8, 0, 12, 0)
        self.search = PaperEdit(self.tr("Search"), self.tr("Search by name, level or date"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(lambda text: self._relist(lambda: self.model.search(text)))
        self.search.returnPressed.connect(self.list.setFocus)
        self._no_match = Label(self.tr("No series matches that."))
        self._no_match.setContentsMargins(8, 12, 8, 0)
        self.rating = RatingPlate()
        column.addWidget(self.rating)
        column.addLayout(head := QHBoxLayout())
        head.addWidget(self._heading)
        head.addWidget(self.search, 1)
        column.addWidget(self._no_match)
        column.addWidget(self.list, 1)
        column.addWidget(self._empty, 1)
        column.addLayout(row)
        for widget, following in pairwise((self.search, self.list, self._mine, *self._buttons)):
            QWidget.setTabOrder(widget, following)
        for part in (self._heading, self.search, self._no_match, self.list, self._empty, self._mine, *self._buttons):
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

    def todays_standing(self) -> str:
        calendar, today = Calendar(self.listing.rows), date.today()
        return daily_words.in_brief(calendar.days.get(today), calendar.streak(today))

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
        self._worker.stream(lambda: scan(self._home), self._show, self._assess)

    def _assess(self) -> None:
        self._worker.stream(partial(assess, self._home, self.listing), self.rating.show_assessment)

    def _show(self, listing: Listing | None) -> None:
        if listing is None:
            return
        self.listing = listing
        self._relist(lambda: self.model.show(listing.rows))
        self._empty.setVisible(listing.whole and not listing.rows)
        for widget in (self._heading, self.search, self.list, *self._buttons):
            widget.setVisible(bool(listing.rows))
        self.listed.emit()

    def _relist(self, change: Callable[[], None]) -> None:
        """The choice stays with its series, wherever that moves."""
        chosen, first, scrolled = self.chosen, not self.model.entries, self.list.verticalScrollBar().value()
        change()
        self.list.setCurrentIndex(self.model.index(self.model.row_of(chosen) if chosen else 0 if first else -1))
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        self._no_match.setVisible(bool(self.listing.rows) and not self.model.entries)
        self._follow_choice()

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
                self.model.removeRow(self.list.currentIndex().row())
                name = " · ".join(part(chosen) for part in (self.model.title, self.model.when, self.model.state))
                text = self.tr("Deleted: {series}").format(series=name)
                self._notices.tell("undo", text, (self.tr("Undo"), self.restore))
            self._read()

    def _follow_choice(self) -> None:
        for button in self._buttons:
            button.setEnabled(self.chosen is not None)
        self._mine.setVisible(bool((chosen := self.chosen) and chosen.summary and chosen.summary.guest))

    def _claim(self) -> None:
        if chosen := self.chosen:
            with self._notices.of_failure(path := self._paths(chosen)[0]):
                library.claim(self._home, path)
            self._read()
