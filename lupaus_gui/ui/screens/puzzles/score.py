"""How the puzzles have gone: three figures, and the latest answers as a row of marks."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_FELT_SOFT
from lupaus_gui.ui.widgets.panels import SHADOW

_MARKS = 10


class Score(QLabel):
    """It is painted. Its text gives the figures to a screen reader."""

    def __init__(self) -> None:
        super().__init__()
        self._figures: dict[str, int] = {}
        self._latest: Sequence[bool] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_score(self, solved: int, in_a_row: int, due: int, answers: Sequence[bool]) -> None:
        self._figures = {self.tr("Solved"): solved, self.tr("In a row"): in_a_row, self.tr("Mistakes due"): due}
        self._latest = answers[-_MARKS:]
        self.setText(". ".join(f"{title}: {figure}" for title, figure in self._figures.items()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(4.6 * self.fontMetrics().height()) + 2 * SHADOW)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, size = self.fontMetrics().height(), self.fontInfo().pixelSize()
        plate = QRectF(self.rect()).adjusted(SHADOW, SHADOW - 2, -SHADOW, -SHADOW)
        box = plate.adjusted(line / 2, line / 3, -line / 2, -line / 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            parts.paint_plate(painter, plate, line * 0.8)
            cell = QRectF(box.left(), box.top(), box.width() / 3, line * 1.5)
            for title, figure in self._figures.items():
                lettering.write(painter, cell, str(figure), size * 1.5, ACCENT, True, lettering.CENTRE, size)
                under = QRectF(cell.left(), cell.bottom(), cell.width(), line)
                lettering.write(painter, under, title, size * 0.9, ON_FELT_SOFT, False, lettering.CENTRE, size * 0.6)
                cell.translate(cell.width(), 0)
            step = box.width() / _MARKS
            radius = min(line * 0.6, step * 0.45)
            for place in range(_MARKS):
                x, y = box.left() + step * (place + 0.5), box.bottom() - line * 0.7
                disc = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
                shapes.panel(painter, disc, radius, shapes.faded(ON_FELT, 22))
                if place < len(self._latest):
                    (shapes.tick if self._latest[place] else shapes.cross)(painter, x, y, radius / 2)
