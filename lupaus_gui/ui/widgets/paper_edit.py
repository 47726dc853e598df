"""A line to write on."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit, QWidget

from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_PAPER, ON_PAPER_SOFT, PAPER, PAPER_RULE


def paint_field(painter: QPainter, field: QWidget) -> QRectF:
    """The slip of paper under anything that is filled in."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(1 if field.isEnabled() else 0.3)
    edge = shapes.stroke(ACCENT.darker(115), 3) if field.hasFocus() else shapes.stroke(PAPER_RULE, 1)
    box = QRectF(field.rect()).adjusted(4, 4, -4, -4)
    shapes.panel(painter, box, field.fontMetrics().height() * 0.35, PAPER.lighter(103), edge)
    return box


def field_height(field: QWidget) -> int:
    return round(field.fontMetrics().height() * 1.7) + 8


def own_edges(field: QWidget) -> None:
    """macOS would lay it out by the margins of its own controls, and draw a second focus ring."""
    field.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
    field.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)


def write_in_ink(edit: QLineEdit) -> None:
    palette, role = QPalette(), QPalette.ColorRole
    for part, colour in ((role.Base, QColor(0, 0, 0, 0)), (role.Text, ON_PAPER), (role.PlaceholderText, ON_PAPER_SOFT)):
        palette.setColor(part, colour)
    edit.setPalette(palette)


class PaperEdit(QLineEdit):
    """Cream paper under any system theme."""

    def __init__(self, name: str, placeholder: str = "", longest: int = 200) -> None:
        super().__init__(frame=False, maxLength=longest, placeholderText=placeholder)
        self.setAccessibleName(name)
        write_in_ink(self)
        own_edges(self)
        self._pad()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), field_height(self))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._pad()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_field(painter, self)
        super().paintEvent(event)

    def _pad(self) -> None:
        side = 4 + self.fontMetrics().height() // 2
        self.setTextMargins(side, 0, side, 0)
