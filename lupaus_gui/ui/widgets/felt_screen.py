"""A screen of felt, with a title and a way back."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.screen import GAME_TYPE, Screen

_BAND_LINES = 46  # the width that a band needs


class FeltScreen(Screen):
    """Fill `head` and `body`. With large type the body scrolls, and the parts of each `band` go under one another."""

    most_type = GAME_TYPE

    def __init__(self, preferences: Preferences, title: str) -> None:
        super().__init__()
        self.back = FeltButton("‹ " + self.tr("Back"))
        self.back.setAccessibleName(self.tr("Back"))
        self.back.clicked.connect(self.leave_requested)
        QShortcut(Qt.Key.Key_Escape, self, self.leave_requested.emit)
        self.head, self._bands = QHBoxLayout(), list[QBoxLayout]()
        self.head.addWidget(self.back)
        self.head.addSpacing(8)
        self.head.addWidget(Label(title, 1.6, bold=True), 1)
        self.body = QVBoxLayout(content := QWidget())
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(2)
        self.felt = Felt(preferences, padding=0.45)
        self.felt.column.addLayout(self.head)
        self.felt.column.addWidget(Scrolled(content, on_felt=True), 1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self.felt)

    def band(self) -> QBoxLayout:
        self._bands.append(QHBoxLayout())
        self._direct_bands()
        return self._bands[-1]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._direct_bands()

    def _direct_bands(self) -> None:
        roomy = self.width() > _BAND_LINES * self.fontMetrics().height()
        for band in self._bands:
            band.setDirection(QBoxLayout.Direction.LeftToRight if roomy else QBoxLayout.Direction.TopToBottom)
