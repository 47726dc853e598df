"""The look that all screens share. Colours outside the table come from the system's palette."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

ACCENT = QColor("#E9B949")
ON_ACCENT = QColor("#231A04")
ON_FELT = QColor("#F7F4EA")
ON_FELT_SOFT = QColor("#D2DDD5")
FELTS = {"green": "#14513B", "blue": "#1A4466", "wine": "#5A2131", "slate": "#343E46"}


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


def suggest(edit: QLineEdit, text: str) -> None:
    """Text for an empty box. Qt's own grey for it is too faint."""
    palette, colour = QPalette(), edit.palette().text().color()
    colour.setAlpha(175)
    palette.setColor(QPalette.ColorRole.PlaceholderText, colour)
    edit.setPalette(palette)
    edit.setPlaceholderText(text)


def inked(label: QLabel, colour: QColor) -> None:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    label.setPalette(palette)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so a player's text goes in escaped."""
    from html import escape  # its tables are slow to load, and the first screen has no use for them

    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>"
