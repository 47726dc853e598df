"""The disc beside a series in the list."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.summary import Summary
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT, felt_colour


def paint_medal(painter: QPainter, box: QRectF, summary: Summary | None) -> None:
    """A ring that closes as the deals are played, and at the end the person's place, in gold for a win."""
    side, whole = box.width(), summary is not None and summary.finished_deals == summary.deals
    place = summary.ranks[PERSON] if summary and summary.played and whole else 0
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    shapes.panel(painter, box, side / 2, ACCENT if place == 1 else felt_colour("green"), shapes.stroke(ON_ACCENT, 1))
    if summary is None or place:
        text, colour = f"{place}." if place else "!", ON_ACCENT if place == 1 else ON_FELT
        lettering.write(painter, box, text, round(side * 0.45), colour, bold=True, align=lettering.CENTRE)
    elif whole:
        shapes.tick(painter, box.center().x(), box.center().y(), side / 5, ON_FELT)
    else:
        ring = box.adjusted(side / 4.5, side / 4.5, -side / 4.5, -side / 4.5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, share in ((shapes.faded(ON_FELT, 70), 1), (ON_FELT, summary.finished_deals / summary.deals)):
            painter.setPen(shapes.stroke(colour, side / 9))
            painter.drawArc(ring, 90 * 16, -round(360 * 16 * share))
