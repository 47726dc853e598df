"""How a line chart is drawn, on the screen and in print alike."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, floor, log10, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QLineF, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen, QPolygonF

from lupaus_gui.ui.paint.lettering import fitted_names
from lupaus_gui.ui.sheet.paper import SheetColours

_ON_LIGHT = ("#1762C4", "#B8400E", "#11703F", "#8A3FA8", "#8A6500", "#0A7482", "#B52A63")
_ON_DARK = ("#7DB7FF", "#FF9D6B", "#74D69B", "#D5A1F0", "#E9C45C", "#63D3E0", "#FF94BE")
_DASHES: tuple[list[float], ...] = ([], [4, 2], [1, 1.5], [6, 2, 1, 2], [], [2, 2], [8, 3])
# Each marker is a polygon: its corners, the turn of the first, its size, and whether it is filled.
_MARKERS = (
    (16, 0, 0.85, True),
    (4, 1 / 8, 1.1, True),
    (3, 0, 1.2, True),
    (4, 0, 1.15, False),
    (16, 0, 0.85, False),
    (3, 1 / 2, 1.2, False),
    (4, 0, 1.15, True),
)
_DENSE = 50  # points
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Line(NamedTuple):
    name: str
    values: Sequence[float]
    first: int = 0  # the point at which it begins


class Chart(NamedTuple):
    """Lines whose values lie one step apart, the first at `first_x`."""

    lines: Sequence[Line] = ()
    x_title: str = ""
    y_title: str = ""
    first_x: int = 1
    marks: Sequence[tuple[str, float]] = ()  # named heights. With them the axis need not reach 0

    @property
    def points(self) -> int:
        return max((line.first + len(line.values) for line in self.lines), default=0)

    def readings(self, point: int) -> list[tuple[int, float]]:
        """The lines by number, highest first, each with its value there or at its end."""
        begun = ((n, line) for n, line in enumerate(self.lines) if line.values and line.first <= point)
        found = [(n, line.values[min(point - line.first, len(line.values) - 1)]) for n, line in begun]
        return sorted(found, key=lambda reading: -reading[1])


def value_text(value: float) -> str:
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)  # a rating is written 1310 elsewhere
    return locale.toString(float(round(value, 2)), "g", 8)


class Plot:
    """A chart laid out in a rectangle. A line is told by its marker, its dashes and the name at its end."""

    def __init__(self, chart: Chart, rect: QRectF, font: QFont) -> None:
        self._chart, self._rect, self._font, self._last = chart, rect, font, chart.points - 1
        metrics = QFontMetricsF(font)
        self._em = em = metrics.height()
        values = [value for line in chart.lines for value in line.values] + [at for _, at in chart.marks] or [0]
        low, high = min(values if chart.marks else [0, *values]), max(values)
        high += (high - low) / 12 * bool(chart.marks)  # for the highest one's name
        step = _step((high - low) or 1, rect.height() / em / 2.6, all(value == int(value) for value in values))
        # The axis ends at a mark, unless the lines reach only a little past the one before.
        self._low = max(floor(low / step) * step, low - step / 2)
        self._high = max(min(ceil(high / step) * step, high + step / 2), self._low + step)
        self._levels = [n * step for n in range(ceil(self._low / step - 1e-9), floor(self._high / step + 1e-9) + 1)]
        self._digits = (
            max(metrics.horizontalAdvance(value_text(value)) for value in (*self._levels, low, high)) + em / 2
        )
        names = max((metrics.horizontalAdvance(line.name) for line in chart.lines), default=0)
        self._names = min(names + 2, rect.width() * 0.22)
        self._area = rect.adjusted(self._digits, em * 1.8, -self._names - self._digits - em * 2.2, -em * 2.4)

    def point_at(self, x: float) -> int:
        last = self._last
        return max(0, min(last, round((x - self._area.left()) / max(1, self._area.width()) * last)))

    def paint(self, painter: QPainter, colours: SheetColours, cursor: int | None = None) -> None:
        """With a cursor, the names tell the values at that point and not the last ones."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        self._paint_axes(painter, colours)
        if cursor is not None:
            painter.setPen(QPen(colours.soft, 1))
            painter.drawLine(QLineF(self._x(cursor), self._area.top(), self._x(cursor), self._area.bottom()))
            title = f"{self._chart.x_title} {cursor + self._chart.first_x}"
            painter.drawText(self._rect, _RIGHT | Qt.AlignmentFlag.AlignTop, title)
        for number, line in enumerate(self._chart.lines):
            self._paint_line(painter, colours, number, line)
        self._paint_names(painter, colours, cursor)

    def _x(self, point: int) -> float:
        return self._area.left() + self._area.width() * point / max(1, self._last)

    def _y(self, value: float) -> float:
        return self._area.bottom() - self._area.height() * (value - self._low) / (self._high - self._low)

    def _paint_axes(self, painter: QPainter, colours: SheetColours) -> None:
        area, em, chart = self._area, self._em, self._chart
        for level in self._levels:
            y = self._y(level)
            rule = QRectF(area.left(), y - 0.5, em / 4 if chart.marks else area.width(), 1)
            painter.fillRect(rule, colours.rule if level else colours.soft)
            painter.setPen(colours.soft)
            box = QRectF(self._rect.left(), y - em / 2, self._digits - em / 2 + 1, em)
            painter.drawText(box, _RIGHT | _MIDDLE, value_text(level))
        for name, value in chart.marks:
            y = self._y(value)
            painter.setPen(QPen(colours.soft, 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            painter.drawText(QRectF(area.left() + em / 3, y - em, area.width(), em), _LEFT | _MIDDLE, name)
        step = int(_step(max(1, chart.points - 1), area.width() / em / (1.7 if chart.points < 100 else 4), True))
        for point in range(-chart.first_x % step, chart.points, step):
            box = QRectF(self._x(point) - em * 2, area.bottom() + em * 0.3, em * 4, em)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(point + chart.first_x))
        painter.drawText(self._rect, _LEFT | Qt.AlignmentFlag.AlignTop, chart.y_title)
        under = QRectF(area.left(), self._rect.bottom() - em, area.width(), em)
        painter.drawText(under, Qt.AlignmentFlag.AlignCenter, chart.x_title)

    def _paint_line(self, painter: QPainter, colours: SheetColours, number: int, line: Line) -> None:
        points = [QPointF(self._x(point), self._y(value)) for point, value in enumerate(line.values, line.first)]
        apart = ceil(self._chart.points * self._em * 0.8 / max(1, self._area.width()))
        if len(points) > _DENSE:
            # Dashes cannot be seen at this density, and Qt joins many wide segments very slowly.
            painter.setPen(QPen(_colour(colours, number), 1 if apart > 3 else self._em / 9))
            painter.drawLines([QLineF(*ends) for ends in pairwise(points)])
            apart *= 4
        else:
            pen = QPen(_colour(colours, number), self._em / 9, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
            pen.setDashPattern(_DASHES[number % len(_DASHES)])
            painter.setPen(pen)
            painter.drawPolyline(points)
        for point in points[:: -max(1, apart)]:
            self._paint_marker(painter, colours, number, point)

    def _paint_names(self, painter: QPainter, colours: SheetColours, cursor: int | None) -> None:
        chart, em = self._chart, self._em
        ends = chart.readings(chart.points)
        shown = dict(ends if cursor is None else chart.readings(cursor))
        gap = min(em, self._rect.height() / (len(ends) + 2))
        heights = _spread([self._y(value) for _, value in ends], gap, self._rect.bottom() - em / 2)
        left, size = self._area.right() + em * 1.3, QFontInfo(self._font).pixelSize()
        names = fitted_names([line.name for line in chart.lines], self._names, size, size)[1]
        for (number, value), y in zip(ends, heights, strict=True):
            if len(chart.lines) > 1:  # beside a lone line, its marker would pass for one more point
                painter.setPen(QPen(colours.rule, 1))
                painter.drawLine(QLineF(self._area.right() + em * 0.35, self._y(value), left, y))
                self._paint_marker(painter, colours, number, QPointF(left, y))
            box = QRectF(left + em * 0.6, y - em / 2, self._names + self._digits, em)
            painter.setPen(colours.text)
            painter.drawText(box, _LEFT | _MIDDLE, names[number])
            painter.drawText(box, _RIGHT | _MIDDLE, value_text(shown[number]) if number in shown else "")

    def _paint_marker(self, painter: QPainter, colours: SheetColours, number: int, at: QPointF) -> None:
        # Once the colours have gone round, each meets another marker.
        corners, turn, size, filled = _MARKERS[(number + 3 * (number // len(_MARKERS))) % len(_MARKERS)]
        angles = (tau * (turn + corner / corners) for corner in range(corners))
        painter.setPen(QPen(_colour(colours, number), self._em / 11))
        painter.setBrush(_colour(colours, number) if filled else colours.paper)
        painter.drawPolygon(QPolygonF([at + QPointF(sin(a), -cos(a)) * size * self._em / 4.2 for a in angles]))


def _colour(colours: SheetColours, number: int) -> QColor:
    lines = _ON_LIGHT if colours.paper.lightness() > 128 else _ON_DARK
    return QColor(lines[number % len(lines)])


def _step(span: float, marks: float, whole: bool) -> float:
    """A round distance between the marks of an axis that has room for so many."""
    rough = max(span / max(3, marks), 1 if whole else 0)
    power = 10.0 ** floor(log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


def _spread(heights: list[float], gap: float, bottom: float) -> list[float]:
    """Push names that would overlap apart, and back up from the bottom edge."""
    for n in range(1, len(heights)):
        heights[n] = max(heights[n], heights[n - 1] + gap)
    return [min(height, bottom - gap * (len(heights) - 1 - n)) for n, height in enumerate(heights)]
