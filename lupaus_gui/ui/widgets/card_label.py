"""A paragraph on paper, whose cards are drawn as cards."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.ui.paint import card_text
from lupaus_gui.ui.paint.art.deck import deck_style
from lupaus_gui.ui.paint.theme import ON_PAPER


class CardLabel(QLabel):
    """Its `text` names the cards, for a screen reader."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._preferences, self._written = preferences, ""

    def write(self, text: str) -> None:
        self._written = text
        self.setText(spoken(text))

    def heightForWidth(self, width: int) -> int:
        return round(card_text.measure(self._written, self.fontInfo().pixelSize(), width)[1])

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, deck = self.fontInfo().pixelSize(), deck_style(self._preferences.now)
        with QPainter(self) as painter:
            card_text.write(painter, QRectF(self.rect()), self._written, size, ON_PAPER, deck)
