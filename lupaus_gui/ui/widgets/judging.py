"""How far the coach has got."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QWidget

from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT
from lupaus_gui.ui.widgets.labels import Label


class _Bar(QProgressBar):
    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(4, self.height() / 2 - 3, self.width() - 8, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shapes.panel(painter, track, 3, shapes.faded(ON_FELT, 60))
            track.setWidth(track.width() * self.value() / max(1, self.maximum()))
            shapes.panel(painter, track, 3, ACCENT)


class Judging(QWidget):
    """For felt or a plate. It hides when nothing is due."""

    def __init__(self) -> None:
        super().__init__()
        self.bar, self._label = _Bar(), Label(wrap=True)
        self.bar.setAccessibleName(self.tr("Deals reviewed"))
        self.bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._label, 2)
        row.addWidget(self.bar, 1)
        self.hide()

    def show_progress(self, judged: int, due: int) -> None:
        self.bar.setMaximum(max(1, due))
        self.bar.setValue(judged)
        self._label.setText(self.tr("Judging deals: {judged}/{due}").format(judged=judged, due=due))
        self.setVisible(judged < due)
