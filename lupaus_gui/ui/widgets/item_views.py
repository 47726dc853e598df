"""Enter opens the current row. On macOS, Qt's own views only try to edit it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QListView


def opens_row(view: QAbstractItemView, event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and view.currentIndex().isValid()


class ListView(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if opens_row(self, event):
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)
