"""What the game needs on a Mac."""

import locale
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFileOpenEvent, QIcon
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QApplication, QListView, QTableView, QTreeView


def prepare(app: QApplication) -> None:
    # Qt has just taken the C library's locale from LANG, and macOS 27 aborts in its own controls on a decimal comma.
    locale.setlocale(locale.LC_NUMERIC, "C")
    app.setWindowIcon(QIcon())  # or it would replace the Dock's larger icon
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # and not only text and lists
    QAccessible.installFactory(_plain_interface)


class FileOpenEvents(QObject):
    """macOS opens a document by an event to the application, and not by the command line."""

    def __init__(self, parent: QObject, open_files: Callable[[list[Path]], None]) -> None:
        super().__init__(parent)
        self._open_files = open_files

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_files([Path(event.file())])
        return isinstance(event, QFileOpenEvent)


def _plain_interface(_: str, widget: QObject) -> QAccessibleWidget | None:
    """Qt's bridge to VoiceOver has crashed on the cells of item views. 6.12.1 mends one cause (QTBUG-149612).

    This can go once qtbase's changes 772485 and 772486 are in too, or a Mac has shown that they are not needed.
    """
    if not isinstance(widget, QListView | QTableView | QTreeView):
        return None
    widget.installEventFilter(_ItemSpeaker(widget))
    return QAccessibleWidget(widget, QAccessible.Role.Grouping)


class _ItemSpeaker(QObject):
    """A plain interface has no items, so this says the current one."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._follow(view)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QAbstractItemView):
            self._follow(watched)  # it may not have had a model before
            self.speak()
        return False

    def _follow(self, view: QAbstractItemView) -> None:
        if selection := view.selectionModel():
            selection.currentChanged.connect(self.speak, Qt.ConnectionType.UniqueConnection)

    def speak(self) -> None:
        view = self.parent()
        if isinstance(view, QAbstractItemView) and view.hasFocus() and view.currentIndex().isValid():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(view, _current_item(view)))


def _current_item(view: QAbstractItemView) -> str:
    index, model = view.currentIndex(), view.model()
    if not isinstance(view, QTreeView):
        return str(index.data(Qt.ItemDataRole.AccessibleTextRole) or index.data())
    return ", ".join(
        f"{model.headerData(column, Qt.Orientation.Horizontal) or ''} {index.siblingAtColumn(column).data()}".strip()
        for column in range(model.columnCount())
    )
