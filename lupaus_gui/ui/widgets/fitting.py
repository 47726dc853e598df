"""Parts that keep large type and long names inside the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from lupaus_gui.ui.widgets.scrolling import show_ground_through


class Scrolled(QScrollArea):
    """Asks for the room that its content needs, and scrolls if it gets less."""

    def __init__(self, content: QWidget, on_felt: bool = False) -> None:
        super().__init__(widgetResizable=True)
        self._content = content
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        if on_felt:
            content.setAutoFillBackground(False)
            show_ground_through(self)

    def sizeHint(self) -> QSize:
        hint = self._content.sizeHint()
        return hint + QSize(self.verticalScrollBar().sizeHint().width(), 0)


def swapped(old: QWidget, new: QWidget) -> QWidget:
    """`new`, in the place of `old`."""
    parent = old.parentWidget()
    assert parent
    layout = parent.layout()
    assert layout
    layout.replaceWidget(old, new)
    old.hide()
    old.deleteLater()
    return new
