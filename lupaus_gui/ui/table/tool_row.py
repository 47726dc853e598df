"""The small buttons under the person's plate. Each keeps its place, so that none changes meaning under the pointer."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.ui.paint import parts
from lupaus_gui.ui.paint.parts import Tone
from lupaus_gui.ui.table.geometry import Geometry
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.pieces import Pieces, Placed, Pressable
from lupaus_gui.ui.table.signs import Icon, paint_icon

_SIDE, _STEP = 30, 34


class ToolButton(Pressable, frozen=True):
    icon: Icon
    enabled: bool
    lit: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(1 if self.enabled else 0.3)
        colour = parts.paint_button(painter, box, 10, Tone.GOLD if self.lit else Tone.QUIET, self.pointed)
        paint_icon(painter, box.center(), self.icon, colour)


def tool_row(moment: Moment, geometry: Geometry) -> Pieces:
    x, y = geometry.tools
    for number, tool in enumerate(moment.tools):
        button = ToolButton(_SIDE, _SIDE, tool.icon, tool.enabled, tool.lit)
        yield tool, Placed(button, x + _STEP * (number - (len(moment.tools) - 1) / 2), y, spoken=tool.label)
