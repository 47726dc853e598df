"""The few things that every screen is made of, on the table and in widgets alike."""

from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.ui.paint.shapes import faded, halo, panel, shadow, stroke
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT, PANEL, PAPER, PAPER_RULE


class Tone(Enum):
    GOLD = auto()  # the chief action, or what is chosen
    CREAM = auto()
    QUIET = auto()


def paint_paper(painter: QPainter, box: QRectF, radius: float = 6) -> None:
    shadow(painter, box, radius)
    panel(painter, box, radius, PAPER, stroke(PAPER_RULE, 1))


def paint_plate(painter: QPainter, box: QRectF, radius: float, glowing: bool = False) -> None:
    if glowing:
        halo(painter, box, radius, faded(ACCENT, 170), 8)
    else:
        shadow(painter, box, radius)
    panel(painter, box, radius, faded(PANEL, 255), stroke(ACCENT, 2) if glowing else stroke(faded(ON_FELT, 40), 1))


def paint_button(painter: QPainter, box: QRectF, radius: float, tone: Tone, pointed: bool = False) -> QColor:
    """Returns the colour to write on it in."""
    if tone is Tone.QUIET:
        edge = stroke(faded(ON_FELT, 150 if pointed else 60), 1)
        panel(painter, box, radius, faded(PANEL, 190 if pointed else 130), edge)
        return ON_FELT
    shadow(painter, box, radius)
    panel(
        painter,
        box,
        radius,
        ACCENT.lighter(100 + 10 * pointed) if tone is Tone.GOLD else ON_FELT.darker(100 + 8 * pointed),
    )
    return ON_ACCENT


def paint_focus_ring(painter: QPainter, box: QRectF, radius: float) -> None:
    """White on dark, so that it shows on felt and on paper."""
    for colour, width in ((PANEL, 4.5), (QColor("white"), 2)):
        panel(painter, box, radius, QColor(0, 0, 0, 0), stroke(colour, width))
