"""A number, a choice and a date, each on a slip of paper. They are Qt's own in all but looks."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QDateEdit, QSizePolicy, QSpinBox

from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.theme import ON_PAPER, ON_PAPER_SOFT, PAPER_RULE
from lupaus_gui.ui.widgets.paper_edit import field_height, own_edges, paint_field, write_in_ink


def _paint_arrow(painter: QPainter, box: QRectF) -> None:
    side = box.height() / 7
    tip = QPointF(box.right() - 3.2 * side, box.center().y() + side / 2)
    painter.setPen(shapes.stroke(ON_PAPER_SOFT, side / 2.5))
    painter.drawPolyline([tip + QPointF(-side, -side), tip, tip + QPointF(side, -side)])


def _dress(box: QAbstractSpinBox, name: str) -> None:
    box.setFrame(False)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.setAccessibleName(name)
    box.lineEdit().setAccessibleName(name)
    write_in_ink(box.lineEdit())
    own_edges(box)


class PaperNumber(QSpinBox):
    """It is typed, or stepped by the − and + at its ends."""

    def __init__(self, name: str, numbers: range) -> None:
        super().__init__(minimum=numbers[0], maximum=numbers[-1])
        _dress(self, name)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.lineEdit().setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        digits = self.fontMetrics().horizontalAdvance("0" * max(3, len(str(self.minimum()))))
        return QSize(digits + round(1.8 * field_height(self)), field_height(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, end = event.position().x(), self.height() * 0.9
        if event.button() == Qt.MouseButton.LeftButton:
            self.stepBy((x > self.width() - end) - (x < end))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the page, and changes nothing on the way

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box = paint_field(painter, self)
            arm, y = box.height() / 7, box.center().y()
            for x, end in ((box.left() + 3.5 * arm, self.minimum()), (box.right() - 3.5 * arm, self.maximum())):
                painter.setPen(shapes.stroke(PAPER_RULE if self.value() == end else ON_PAPER_SOFT, arm / 2.5))
                painter.drawLine(QPointF(x - arm, y), QPointF(x + arm, y))
                if x > box.center().x():
                    painter.drawLine(QPointF(x, y - arm), QPointF(x, y + arm))


class PaperChoice(QComboBox):
    """A text that is too long for it is cut, and never widens the window."""

    def __init__(self, name: str, choices: Iterable[str] = (), letters: int = 14) -> None:
        super().__init__()
        self._letters = letters
        self.setAccessibleName(name)
        self.addItems(list(choices))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        own_edges(self)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().averageCharWidth() * self._letters + field_height(self), field_height(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 2 // 3, field_height(self))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0), 30 * self.fontMetrics().height()))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box = paint_field(painter, self)
            _paint_arrow(painter, box)
            text = box.adjusted(box.height() / 3, 0, -box.height() * 0.8, 0)
            lettering.write(painter, text, self.currentText(), self.fontInfo().pixelSize(), ON_PAPER)


class PaperDate(QDateEdit):
    """It is typed, or picked from a calendar."""

    def __init__(self, name: str, form: str) -> None:
        super().__init__()
        self.setCalendarPopup(True)
        self.setDisplayFormat(form)
        _dress(self, name)
        self.setKeyboardTracking(False)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width() + field_height(self), field_height(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _paint_arrow(painter, paint_field(painter, self))
