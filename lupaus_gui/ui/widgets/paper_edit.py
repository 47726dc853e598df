"""A line to write on."""

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_PAPER, ON_PAPER_SOFT, PAPER, PAPER_RULE


class PaperEdit(QLineEdit):
    """Cream paper under any system theme."""

    def __init__(self, name: str, placeholder: str = "", longest: int = 200) -> None:
        super().__init__(frame=False, maxLength=longest, placeholderText=placeholder)
        self.setAccessibleName(name)
        palette, role = QPalette(), QPalette.ColorRole
        for part, colour in (
            (role.Base, QColor(0, 0, 0, 0)),
            (role.Text, ON_PAPER),
            (role.PlaceholderText, ON_PAPER_SOFT),
        ):
            palette.setColor(part, colour)
        self.setPalette(palette)
        self._pad()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), round(self.fontMetrics().height() * 1.7) + 8)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._pad()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = shapes.stroke(ACCENT.darker(115), 3) if self.hasFocus() else shapes.stroke(PAPER_RULE, 1)
            box = QRectF(self.rect()).adjusted(4, 4, -4, -4)
            shapes.panel(painter, box, self.fontMetrics().height() * 0.35, PAPER.lighter(103), edge)
        super().paintEvent(event)

    def _pad(self) -> None:
        side = 4 + self.fontMetrics().height() // 2
        self.setTextMargins(side, 0, side, 0)
