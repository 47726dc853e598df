"""The felt half of the start screen, and its buttons."""

from PySide6.QtCore import QEasingCurve, QEvent, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui import ink
from lupaus_gui.ui.steady import SteadyButton
from lupaus_gui.ui.theme import ACCENT, ON_ACCENT, ON_FELT, ON_FELT_SOFT, scaled_font


class Emblem(QWidget):
    """A fan of cards over the game's name, as large as there is room for."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(70)
        self._limit_height()
        self.setAccessibleName("Lupaus")
        self._spread = 0.0

    def fan_out(self) -> None:
        """The cards come after the first frame, which so does not wait for their art."""
        opening = QVariantAnimation(self, startValue=0.01, endValue=1.0)
        opening.setEasingCurve(QEasingCurve.Type.OutCubic)
        opening.setDuration(0 if self._preferences.now.reduced_motion else 380)
        opening.valueChanged.connect(self._spread_to)
        opening.start()
        self._spread_to(opening.currentValue())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._limit_height()

    def _limit_height(self) -> None:
        self.setMaximumHeight(27 * self.fontMetrics().height())

    def _spread_to(self, spread: float) -> None:
        self._spread = spread
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = min(self.width() / 330, self.height() / 250)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() - 250 * zoom)
            painter.scale(zoom, zoom)
            ink.write(painter, QRectF(-165, 176, 330, 68), "Lupaus", 50, ON_FELT, bold=True, align=ink.CENTRE)
            if self._spread:
                self._paint_fan(painter)

    def _paint_fan(self, painter: QPainter) -> None:
        from lupaus_gui.ui.art.deck import CARD, RADIUS, deck_style, paint_face

        for place, card in enumerate(("JC", "QD", "KS", "AH")):
            painter.save()
            painter.translate(0, 300)
            painter.rotate(11 * (place - 1.5) * self._spread)
            painter.translate(-CARD.width() / 2, -288)
            ink.shadow(painter, QRectF(0, 0, CARD.width(), CARD.height()), RADIUS)
            paint_face(painter, Card.parse(card), deck_style(self._preferences.now))
            painter.restore()


class FeltButton(SteadyButton):
    """A title, and under it a line that says what will happen."""

    def __init__(self, text: str, detail: str | None = None, scale: float = 1.25) -> None:
        super().__init__(text)
        self.gold = False
        self._detail = detail
        self._scale = scale
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        self.setAccessibleDescription(detail or "")

    @property
    def _title_font(self) -> QFont:
        return scaled_font(self, self._scale, bold=self._scale > 1)

    def set_detail(self, detail: str) -> None:
        self._detail = detail
        self.setAccessibleDescription(detail)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        title, line = QFontMetrics(self._title_font), self.fontMetrics().height()
        detail = min(self.fontMetrics().horizontalAdvance(self._detail or ""), 12 * line)  # a longer one is cut
        width = max(title.horizontalAdvance(self.text()), detail)
        return QSize(width + 23 + line, title.height() + line * (1 if self._detail is None else 2) + 11)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(0, 10)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # outside a dialog, Qt takes only Space
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(4, 4, -4, -4)
        lit = self.underMouse() and not self.isDown()
        fill = ACCENT.lighter(110 if lit else 100) if self.gold else QColor(0, 0, 0, 120 if lit else 76)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink.panel(painter, box, 10, fill, ink.stroke(ink.faded(ON_FELT, 60), 1))
            if self.hasFocus():
                ink.panel(painter, box.adjusted(-3, -3, 3, 3), 13, QColor(0, 0, 0, 0), ink.stroke(ON_FELT, 1.6))
            detail = self.fontMetrics().height() if self._detail else 0
            title = QFontMetrics(self._title_font).height()
            line = QRectF(box.left() + 12, box.center().y() - (title + detail) / 2, box.width() - 24, title)
            painter.setFont(self._title_font)
            painter.setPen(ON_ACCENT if self.gold else ON_FELT)
            painter.drawText(line, ink.CENTRE, self.text())
            if self._detail:
                painter.setFont(self.font())
                painter.setPen(ON_ACCENT if self.gold else ON_FELT_SOFT)
                text = self.fontMetrics().elidedText(self._detail, Qt.TextElideMode.ElideRight, int(line.width()))
                painter.drawText(QRectF(line.left(), line.bottom(), line.width(), detail), ink.CENTRE, text)
