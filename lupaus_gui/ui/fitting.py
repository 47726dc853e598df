"""Parts that keep large type and long names inside the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QLabel, QScrollArea, QSizePolicy, QWidget


class Scrolled(QScrollArea):
    """Asks for the room that its content needs, and scrolls if it gets less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content = content
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        hint = self._content.sizeHint()
        return hint + QSize(self.verticalScrollBar().sizeHint().width(), 0)


class FittedText(QLabel):
    """Plain text as large as its place allows. A long name is set smaller, and then cut with an ellipsis."""

    def __init__(self, lines: int = 1, bold: bool = False, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter):
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=align | Qt.AlignmentFlag.AlignVCenter)
        self._lines, self._bold = lines, bold
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(self.fontMetrics().height() * lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, text, rect = QFont(self.font()), self.text(), self.rect()
        flags = self.alignment().value | (Qt.TextFlag.TextWordWrap.value if self._lines > 1 else 0)
        largest = max(1, int(rect.height() / self._lines / 1.36))
        smallest = largest // 2 if self._lines > 1 else max(largest // 2, QFontInfo(font).pixelSize())
        font.setBold(self._bold)
        for size in range(largest, max(1, min(smallest, largest)) - 1, -1):
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(rect, flags, text)
            if needed.width() <= rect.width() and (self._lines == 1 or needed.height() <= rect.height()):
                break
        else:
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(rect, flags, text)


def narrow_combo() -> QComboBox:
    """A list of the player's own texts, none of which can widen the window."""
    combo = QComboBox(minimumContentsLength=14)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return combo


def shortened(name: str) -> str:
    """A name that goes into a sentence."""
    return name if len(name) <= 24 else name[:23] + "…"


def open_at(window: QWidget, size: QSize) -> None:
    window.resize(size.boundedTo(window.screen().availableSize() * 0.94))
