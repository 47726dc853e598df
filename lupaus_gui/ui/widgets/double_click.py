"""A double click whose first half opened a screen, or closed a dialog, must not act on what has just appeared."""

from PySide6.QtCore import QDeadlineTimer, QEvent, QPoint
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget


class DoubleClickGuard:
    """Where the pointer was when a widget came within its reach."""

    def __init__(self) -> None:
        self._pointer, self._fresh = QPoint(), QDeadlineTimer(0)

    def note(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowUnblocked):
            self._pointer, self._fresh = QCursor.pos(), QDeadlineTimer(QApplication.doubleClickInterval())

    def is_left_over(self, press: QMouseEvent) -> bool:
        moved = (press.globalPosition().toPoint() - self._pointer).manhattanLength() > QApplication.startDragDistance()
        return not (moved or self._fresh.hasExpired())


class SingleClickButton(QPushButton):
    """By the second half of a double click it may mean something else, so that half is dropped."""

    def __init__(self, text: str, parent: QWidget | None = None) -> None:
        self._guard = DoubleClickGuard()
        super().__init__(text, parent)

    def event(self, event: QEvent) -> bool:
        self._guard.note(event)
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._guard.is_left_over(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
