"""A QGraphicsView is blank to screen readers, so each target has an unseen widget that stands for it."""

import weakref

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegion
from PySide6.QtWidgets import QGraphicsView, QLabel, QPushButton, QWidget

from lupaus_gui.ui.table.moment import Key
from lupaus_gui.ui.table.targets import FACTS, Target


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # keys are the table's


class ScreenReaderProxies(QObject):
    pressed = Signal(object)

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view: QGraphicsView = weakref.proxy(view)  # which owns this
        self._widgets: dict[Key, QWidget] = {}
        self._order: list[Key] = []

    def reflect(self, targets: dict[Key, Target], cursor: Key | None) -> None:
        focused = self._view.window().focusWidget()
        ours = focused is self.parent() or focused in self._widgets.values()
        reordered = list(targets) != self._order
        self._order = list(targets)
        for key, target in targets.items():
            widget = self._widgets.get(key) or self._make(key, target)
            if widget.accessibleName() != target.spoken:
                widget.setAccessibleName(target.spoken)
            if widget.accessibleDescription() != target.note:
                widget.setAccessibleDescription(target.note)
            widget.setGeometry(self._view.mapFromScene(target.box).boundingRect())
            widget.show()
            if reordered:
                widget.raise_()  # a screen reader goes through them in the order of stacking
        if ours:
            (self._view if cursor is None else self._widgets[cursor]).setFocus()
        for key in self._widgets.keys() - targets.keys():
            widget = self._widgets.pop(key)
            widget.hide()
            widget.deleteLater()

    def _make(self, key: Key, target: Target) -> QWidget:
        if target.row == FACTS:
            widget: QWidget = QLabel(self._view.viewport())
        else:
            widget = button = _Button(self._view.viewport())
            button.clicked.connect(lambda: self.pressed.emit(key))
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.setMask(QRegion(-1, -1, 1, 1))  # never painted
        self._widgets[key] = widget
        return widget
