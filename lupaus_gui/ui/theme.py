"""The look that all screens share. Colours outside the table come from the system's palette."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QLabel, QWidget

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


def label(text: str = "", scale: float = 1.0, bold: bool = False, wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if scale != 1 or bold:
        made.setFont(scaled_font(made, scale, bold))
    return made


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so a player's text goes in escaped."""
    from html import escape  # its tables are slow to load, and the first screen has no use for them

    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>"
