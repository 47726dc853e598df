"""A button that lies on the felt."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT, ON_FELT_SOFT
from lupaus_gui.ui.widgets.double_click import SingleClickButton
from lupaus_gui.ui.widgets.labels import scaled_font


class FeltButton(SingleClickButton):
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
        radius = self.fontMetrics().height() * 0.6
        lit = self.underMouse() and not self.isDown()
        fill = ACCENT.lighter(110 if lit else 100) if self.gold else QColor(0, 0, 0, 120 if lit else 76)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shapes.panel(painter, box, radius, fill, shapes.stroke(shapes.faded(ON_FELT, 60), 1))
            if self.hasFocus():
                shapes.panel(
                    painter, box.adjusted(-3, -3, 3, 3), radius + 3, QColor(0, 0, 0, 0), shapes.stroke(ON_FELT, 1.6)
                )
            detail = self.fontMetrics().height() if self._detail else 0
            title = QFontMetrics(self._title_font).height()
            line = QRectF(box.left() + 12, box.center().y() - (title + detail) / 2, box.width() - 24, title)
            painter.setFont(self._title_font)
            painter.setPen(ON_ACCENT if self.gold else ON_FELT)
            painter.drawText(line, lettering.CENTRE, self.text())
            if self._detail:
                painter.setFont(self.font())
                painter.setPen(ON_ACCENT if self.gold else ON_FELT_SOFT)
                text = self.fontMetrics().elidedText(self._detail, Qt.TextElideMode.ElideRight, int(line.width()))
                painter.drawText(QRectF(line.left(), line.bottom(), line.width(), detail), lettering.CENTRE, text)
