"""The second half of a double click, or of a key struck twice, must not answer what the first half never saw."""

from PySide6.QtCore import QDeadlineTimer, QPoint
from PySide6.QtWidgets import QApplication

_SAME_PLACE = 5  # pixels

Stroke = QPoint | int
"""Where a click was, or which key."""


class EchoGuard:
    def __init__(self) -> None:
        self.answered = False  # whether the first half chose something, as against skipping a pause
        self._stroke: Stroke = 0
        self._question: object = None
        self._fresh = QDeadlineTimer(0)

    def is_echo(self, stroke: Stroke, question: object, doubled: bool = False) -> bool:
        """Every stroke is told here. A run of quick ones belongs to the question that the first of them met."""
        if isinstance(stroke, QPoint) and isinstance(self._stroke, QPoint):
            same = doubled or (stroke - self._stroke).manhattanLength() < _SAME_PLACE
        else:
            same = isinstance(stroke, int) and isinstance(self._stroke, int) and stroke == self._stroke
        echo = same and not self._fresh.hasExpired() and question != self._question
        self._stroke, self._fresh = stroke, QDeadlineTimer(QApplication.doubleClickInterval())
        if not echo:
            self._question, self.answered = question, False
        return echo
