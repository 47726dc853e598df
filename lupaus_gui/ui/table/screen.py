"""A table with a column beside it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.table.controls import CardTable
from lupaus_gui.ui.widgets.screen import Screen


class TableScreen(Screen):
    side_share = 0.24  # of a wide window
    most_side = 0.32  # of the window, however large the type

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.table = CardTable(preferences)
        side = QWidget()
        self.side = QVBoxLayout(side)
        self.side.setContentsMargins(0, 0, 0, 0)
        self.side.setSpacing(0)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._splitter.addWidget(self.table)
        self._splitter.addWidget(side)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._splitter)
        self.setFocusProxy(self.table)
        self._dragged = False
        self._splitter.splitterMoved.connect(self._keep_split)

    def _keep_split(self) -> None:
        self._dragged = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_side()

    def fit_side(self) -> None:
        if not self._dragged:
            side = max(
                min(self.side.sizeHint().width(), round(self.width() * self.most_side)),
                round(self.width() * self.side_share),
            )
            self._splitter.setSizes([self.width() - side, side])
