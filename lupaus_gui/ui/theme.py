"""The look that all screens share. Colours outside the table come from the system's palette."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

ACCENT = QColor("#E9B949")
ON_ACCENT = QColor("#231A04")
ON_FELT = QColor("#F7F4EA")
ON_FELT_SOFT = QColor("#D2DDD5")
FELTS = {"green": "#14513B", "blue": "#1A4466", "wine": "#5A2131", "slate": "#343E46"}


class SteadyButton(QPushButton):
    """By the second half of a double click it may mean something else, so that half is dropped."""

    def __init__(self, text: str, parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self._pointer, self._fresh = QPoint(), QDeadlineTimer(0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowUnblocked):
            self._pointer, self._fresh = QCursor.pos(), QDeadlineTimer(QApplication.doubleClickInterval())
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """If the first half closed a dialog above the button, Qt reports the second as a click of its own."""
        moved = (event.globalPosition().toPoint() - self._pointer).manhattanLength() > QApplication.startDragDistance()
        if moved or self._fresh.hasExpired():
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


def felt_colour(felt: str) -> QColor:
    return QColor(FELTS.get(felt, FELTS["green"]))


def accented() -> QPalette:
    """Selections in the game's colour. The roles that are not set here keep following the system."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Highlight, ACCENT)
    palette.setColor(QPalette.ColorRole.HighlightedText, ON_ACCENT)
    return palette


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < 128


def scaled_font(widget: QWidget, scale: float, bold: bool = False) -> QFont:
    """A multiple of the system's font, so that large type stays large."""
    font = QFont(widget.font())
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font


def label(text: str = "", scale: float = 1.0, bold: bool = False, wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if scale != 1 or bold:
        made.setFont(scaled_font(made, scale, bold))
    return made


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so a player's text goes in escaped."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>"
