"""A choice that the story singles out, and the way to it in the review."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from lupaus_gui.play.decisions import Choice
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.paint import card_text, lettering, parts
from lupaus_gui.ui.paint.art.deck import deck_style
from lupaus_gui.ui.paint.moves import paint_move
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.paint.theme import ON_FELT_SOFT
from lupaus_gui.ui.widgets.buttons import RIM, PaintedButton

_PADDING, _PICTURE, _TITLES = 0.4, 2.1, 2.1  # in lines


class ChoiceButton(PaintedButton):
    """The move as a picture, and beside it the title, where it was made and what it was worth."""

    def __init__(self, title: str, preferences: Preferences) -> None:
        super().__init__(title)
        self.choice: Choice | None = None
        self._preferences, self._where, self._worth = preferences, "", ""
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_choice(self, choice: Choice, where: str, worth: str) -> None:
        self.choice, self._where, self._worth = choice, where, worth
        self.setAccessibleDescription(spoken(f"{coach_words.move(choice.made)}. {where}. {worth}"))
        self.updateGeometry()
        self.show()

    def _words(self, box: QRectF) -> QRectF:
        line = self.fontMetrics().height()
        return box.adjusted((_PICTURE + 2 * _PADDING) * line, _PADDING * line, -_PADDING * line, 0)

    def heightForWidth(self, width: int) -> int:
        room = self._words(QRectF(0, 0, width - 2 * RIM, 0)).width()
        worth = card_text.measure(self._worth, self.fontInfo().pixelSize(), room)[1]
        return round((_TITLES + 2 * _PADDING) * self.fontMetrics().height() + worth) + 2 * RIM

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        assert self.choice
        line, size, deck = self.fontMetrics().height(), self.fontInfo().pixelSize(), deck_style(self._preferences.now)
        colour = parts.paint_button(painter, box, self.ring(box)[1], Tone.QUIET, self.underMouse())
        picture = QRectF(box.left() + _PADDING * line, box.center().y() - 1.4 * line, _PICTURE * line, 2.8 * line)
        paint_move(painter, picture, self.choice.made, deck)
        row = self._words(box)
        row.setHeight(line * _TITLES / 2)
        lettering.write(painter, row, self.text(), size, colour, bold=True, smallest=size * 0.7)
        row.translate(0, row.height())
        lettering.write(painter, row, self._where, size * 0.93, ON_FELT_SOFT, smallest=size * 0.7)
        card_text.write(painter, row.translated(0, row.height()), self._worth, size, colour, deck)
