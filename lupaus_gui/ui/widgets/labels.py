"""Text in widgets. A player's text is never read as markup."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPainter, QPaintEvent, QPalette
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ON_FELT


def scaled_font(widget: QWidget, scale: float, bold: bool = False) -> QFont:
    """A multiple of the system's font, so that large type stays large."""
    font = QFont(widget.font())
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font


class Label(QLabel):
    """It never reads its text as markup, and its type is a multiple of its parent's."""

    def __init__(self, text: str = "", scale: float = 1.0, bold: bool = False, wrap: bool = False) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self._scale, self._bold = scale, bold
        self._set_font(self)

    def follow_font(self) -> None:
        """Qt hands a font down only to widgets that have none of their own."""
        if parent := self.parentWidget():
            self._set_font(parent)

    def _set_font(self, model: QWidget) -> None:
        if self._scale != 1 or self._bold:
            self.setFont(scaled_font(model, self._scale, self._bold))


def set_text_colour(label: QWidget, colour: QColor) -> None:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    label.setPalette(palette)


class FittedText(QLabel):
    """Plain text on the felt, as large as its place allows."""

    def __init__(
        self, colour: QColor = ON_FELT, lines: int = 1, bold: bool = False, align: Qt.AlignmentFlag = lettering.CENTRE
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=align)
        self._colour, self._lines, self._bold = colour, lines, bold
        self.peers: Sequence[str] = ()  # the names of its list, its own among them
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(self.fontMetrics().height() * lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, size, wrap = QRectF(self.rect()), int(self.height() / self._lines / 1.36), self._lines > 1
        smallest = size // 2 if wrap else max(size // 2, QFontInfo(self.font()).pixelSize())
        text, look = self.text(), (size, self._colour, self._bold, self.alignment(), smallest)
        with QPainter(self) as painter:
            if text in self.peers:
                lettering.write_name(painter, box, text, self.peers, *look)
            else:
                lettering.write(painter, box, text, *look, wrap)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so a player's text goes in escaped."""
    return GuiQt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)
