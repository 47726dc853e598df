"""The look that all screens share. Colours outside the table come from the system's palette."""

from PySide6.QtGui import QColor, QPalette

ACCENT = QColor("#E9B949")
ON_ACCENT = QColor("#231A04")
ON_FELT = QColor("#F7F4EA")
ON_FELT_SOFT = QColor("#D2DDD5")
PANEL = QColor(12, 22, 20, 232)
MADE, OVER = QColor("#8FE3A8"), QColor("#FFA593")
PAPER, ON_PAPER, ON_PAPER_SOFT, PAPER_RULE = map(QColor, ("#FBF6E9", "#1F2530", "#5A5A55", "#D9D1BC"))
FELTS = {"green": "#14513B", "blue": "#1A4466", "wine": "#5A2131", "slate": "#343E46"}


def felt_colour(felt: str) -> QColor:
    return QColor(FELTS.get(felt, FELTS["green"]))


def accent_palette() -> QPalette:
    """Selections in the game's colour. The roles that are not set here keep following the system."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Highlight, ACCENT)
    palette.setColor(QPalette.ColorRole.HighlightedText, ON_ACCENT)
    return palette


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < 128
