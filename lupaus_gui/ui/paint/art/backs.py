"""The patterns on the back. Each looks the same upside down, and a white margin lifts it off any felt."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from lupaus_gui.ui.paint.art.drawing import GOLD, PAPER, outline, placed
from lupaus_gui.ui.paint.art.ornaments import disc, lozenge, rosette, star
from lupaus_gui.ui.paint.shapes import stroke

_PANEL = QRectF(-45, -65, 90, 130)
_FIELD = _PANEL.adjusted(3, 3, -3, -3)


def _lattice(across: float, down: float, odd: bool = False) -> Iterator[tuple[float, float]]:
    """The black or the white squares of a chessboard that covers the field."""
    columns, rows = round(_FIELD.right() / across), round(_FIELD.bottom() / down)
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            if (row + column) % 2 == odd:
                yield column * across, row * down


def _stars(painter: QPainter) -> None:
    tile, small, stitch = lozenge(12.6, 14), star(7), lozenge(1.3, 1.45)
    for x, y in _lattice(14, 15.5):
        painter.fillPath(tile.translated(x, y), QColor("#98202A" if round(y / 15.5) % 2 else "#CB3F3C"))
        painter.fillPath(small.translated(x, y), QColor("#FBE6D0"))
    for x, y in _lattice(14, 15.5, odd=True):
        painter.fillPath(stitch.translated(x, y), QColor(GOLD))


def _lakes(painter: QPainter) -> None:
    wave = outline("M-42 -2 " + " ".join(f"C{x + 3} 4 {x + 11} 4 {x + 14} -2" for x in range(-42, 56, 14)))
    for row in range(10):
        ripple = wave.translated(-7 * (row % 2), 3.6 + 6.2 * row)
        painter.strokePath(rosette(ripple, 2), stroke("#D9ECF7" if row % 2 else "#6FAADB", 1.3))


def _spruces(painter: QPainter) -> None:
    tree = outline("M0 -8 L3.6 -2.6 L1.8 -2.6 L5.6 3 L3 3 L7 8 L-7 8 L-3 3 L-5.6 3 L-1.8 -2.6 L-3.6 -2.6 Z")
    for row in range(4):
        for column in range(-4, 5):
            shape = placed(tree, column * 10.5, -7.75 - 15.5 * row, 0.8, 180 * ((row + column) % 2))
            painter.fillPath(rosette(shape, 2), QColor("#3DA5A8" if (row + column) % 2 else "#E4F3EA"))


def _rings(painter: QPainter) -> None:
    petal = outline("M0 0 C1 -5.4 5.1 -9.3 10.5 -10.33 C9.5 -4.9 5.4 -1 0 0 Z")
    petals, seed = rosette(petal, 4), lozenge(2, 2)
    for x, y in _lattice(10.5, 10.33):
        if round(x / 10.5) % 2:
            painter.fillPath(petals.translated(x, y), QColor("#FBEBC0"))
    for x, y in _lattice(10.5, 10.33, odd=True):
        painter.fillPath(seed.translated(x, y), QColor("#7A3E12"))


class _Back(NamedTuple):
    ground: str
    medallion: str
    trim: str
    pattern: Callable[[QPainter], None]


_BACKS = {
    "stars": _Back("#B32A31", "#861B25", GOLD, _stars),
    "lakes": _Back("#2160A5", "#153E73", GOLD, _lakes),
    "spruces": _Back("#136672", "#0C414B", GOLD, _spruces),
    "rings": _Back("#D2922A", "#7A3E12", "#FBEBC0", _rings),
}
BACKS = tuple(_BACKS)


def paint_pattern(painter: QPainter, key: str) -> None:
    """Paint about the origin, which is the middle of the card."""
    back = _BACKS[key]
    panel, field = QPainterPath(), QPainterPath()
    panel.addRoundedRect(_PANEL, 3.5, 3.5)
    field.addRoundedRect(_FIELD, 1.5, 1.5)
    painter.fillPath(panel, QColor(back.ground))
    painter.save()
    painter.setClipPath(field, Qt.ClipOperation.IntersectClip)
    back.pattern(painter)
    painter.restore()
    painter.strokePath(field, stroke(back.trim, 1.1))  # also hides the clip's jagged edge
    painter.fillPath(disc(21), QColor(back.medallion))
    painter.strokePath(disc(21), stroke(back.trim, 1.1))
    painter.fillPath(rosette(disc(0.7).translated(0, -17.8), 32), QColor(PAPER))
    painter.fillPath(star(13), QColor(back.trim))
