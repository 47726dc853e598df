"""The series at a glance: the person's lead after each deal, with the mistakes on it."""

from collections.abc import Iterable
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from lupaus_gui.play.decisions import Choice
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_FELT_SOFT, OVER, PANEL

_LEAST_RANGE = 10  # points


class SeriesGraph(QWidget):
    """A click leads to the mistake under it, or else to the deal. The keyboard has the list and the deal's menu."""

    chosen = Signal(int, object)  # a deal, and a step of it or None

    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series, self._number, self._mistakes = series, 0, list[Choice]()
        tables = [deal.table for deal in series.deals[: series.sheet.finished_deals]]
        self._leads = [0.0, *accumulate(table.points_of(PERSON) - table.rivals_mean(PERSON) for table in tables)]
        self.setAccessibleName(self.tr("Your lead over the others' mean"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 6.2))

    def show_choices(self, choices: Iterable[Choice], number: int) -> None:
        self._mistakes = sorted((one for one in choices if one.decision.mistake), key=lambda one: one.decision.lost)
        self._number = number
        self.update()

    def place_of(self, choice: Choice) -> QPointF:
        """On the line, as far into its deal as the choice was."""
        share = (choice.decision.step + 1) / (len(self._series.deals[choice.number].table.moves) + 1)
        before, after = self._leads[choice.number : choice.number + 2]
        return self._point(choice.number + share, before + share * (after - before))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setToolTip(spoken(coach_words.worst([near])) if (near := self._mistake_at(event.position())) else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if near := self._mistake_at(event.position()):
            self.chosen.emit(near.number, near.decision.step)
            return
        deals, area = len(self._leads) - 1, self._area
        self.chosen.emit(min(deals - 1, max(0, int((event.position().x() - area.left()) / area.width() * deals))), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, size, area = self.fontMetrics().height(), self.fontInfo().pixelSize(), self._area
        points = [self._point(*pair) for pair in enumerate(self._leads)]
        zero = self._point(0, 0).y()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            parts.paint_plate(painter, QRectF(self.rect()).adjusted(6, 4, -6, -6), line * 0.6)
            title = QRectF(area.left(), line * 0.4, area.width(), line)
            lettering.write(painter, title, self.accessibleName(), size * 0.86, ON_FELT_SOFT, smallest=size * 0.6)
            left, right = (point.x() for point in points[self._number : self._number + 2])
            now = QRectF(left, area.top() - line / 3, right - left, area.height() + line * 2 / 3)
            shapes.panel(painter, now, 3, shapes.faded(ON_FELT, 38))
            painter.setBrush(shapes.faded(ACCENT, 55))
            painter.drawPolygon(QPolygonF([*points, QPointF(area.right(), zero)]))
            painter.fillRect(QRectF(area.left(), zero - 0.5, area.width(), 1), shapes.faded(ON_FELT, 110))
            painter.setPen(shapes.stroke(ACCENT, line / 9))
            painter.drawPolyline(points)
            end = QRectF(area.right() + line / 4, points[-1].y() - line / 2, line * 1.9, line)
            lead = f"{round(self._leads[-1]):+}".replace("-", "−")
            lettering.write(painter, end, lead, size * 0.86, ACCENT, bold=True, smallest=size * 0.6)
            painter.setPen(shapes.stroke(PANEL, 1))
            painter.setBrush(OVER)
            for choice in self._mistakes:
                painter.drawEllipse(self.place_of(choice), self._radius(choice), self._radius(choice))

    @property
    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(line, line * 1.8, -line * 2.6, -line * 1.05)

    def _point(self, deals: float, lead: float) -> QPointF:
        area, low, high = self._area, min(self._leads), max(self._leads)
        share = 0.5 + (lead - (low + high) / 2) / max(_LEAST_RANGE, high - low)
        return QPointF(
            area.left() + area.width() * deals / (len(self._leads) - 1), area.bottom() - area.height() * share
        )

    def _radius(self, choice: Choice) -> float:
        return self.fontMetrics().height() * min(0.42, 0.14 * float(choice.decision.lost**0.5))

    def _mistake_at(self, point: QPointF) -> Choice | None:
        gaps = [((self.place_of(one) - point).manhattanLength() - self._radius(one), one) for one in self._mistakes]
        gap, nearest = min(gaps, key=lambda pair: pair[0], default=(0, None))
        return nearest if gap < self.fontMetrics().height() / 2 else None
