"""A line chart, and the running totals in one."""

from itertools import accumulate

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from lupaus_gui.saves.evenings import League
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.words import names
from lupaus_gui.ui.sheet.paper import colours_for
from lupaus_gui.ui.sheet.plot import Chart, Line, Plot, value_text
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.paper_dialog import PaperDialog
from lupaus_gui.ui.widgets.window_size import open_at

_MOST_LINES = 10


def running_totals(record: Record) -> Chart:
    sheet = record.sheet
    lines = []
    for seat, name in enumerate(names(record.players)):
        points = (cells[seat].points or 0 for cells in sheet.cells[sheet.joined(seat) : sheet.finished_deals])
        lines.append(Line(name, list(accumulate(points, initial=sheet.starts[seat])), sheet.joined(seat)))
    deal, total = QCoreApplication.translate("LineChart", "Deal"), QCoreApplication.translate("LineChart", "Total")
    return Chart(lines, deal, total, first_x=0)


def league_chart(league: League, by_wins: bool) -> Chart:
    """Of those at the top of the table, after each evening."""
    lines = []
    for person in league.table()[:_MOST_LINES]:
        values = [one.wins if by_wins else round(one.points_a_deal, 1) for one in league.progress(person.name)]
        lines.append(Line(person.name, values, len(league.evenings) - len(values)))
    titles = evening_words.titles()
    return Chart(lines, titles.evening, titles.wins if by_wins else titles.average)


class LineChart(QWidget):
    """The pointer and the arrow keys read the values at any point."""

    def __init__(self, parent: QWidget | None = None, lines: int = 26) -> None:
        super().__init__(parent)
        self.chart, self._lines = Chart(), lines
        self._cursor: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def plot(self, chart: Chart) -> None:
        self.chart, self._cursor = chart, None
        self.setAccessibleName(self.tr("Chart: {title}").format(title=chart.y_title))
        self.setAccessibleDescription(self._spoken(chart.points - 1) if chart.points else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(44, self._lines) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 7) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = colours_for(self.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.rule, 1))
            painter.setBrush(colours.paper)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if self.hasFocus():
                painter.setPen(QPen(colours.soft, 2))
                painter.drawRoundedRect(self.rect().adjusted(3, 3, -3, -3), 6, 6)
            self._laid_out().paint(painter, colours, self._cursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_to(self._laid_out().point_at(event.position().x()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_to(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = self.chart.points - 1
        here = last if self._cursor is None else self._cursor
        moves: dict[int, int] = {
            Qt.Key.Key_Left: here - 1,
            Qt.Key.Key_Right: here + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() in moves and last >= 0:
            self._point_to(point := max(0, min(last, moves[event.key()])))
            announce(self, self._spoken(point))
        else:
            super().keyPressEvent(event)

    def _point_to(self, point: int | None) -> None:
        if point != self._cursor and self.chart.points:
            self._cursor = point
            self.update()

    def _laid_out(self) -> Plot:
        return Plot(self.chart, QRectF(self.rect().adjusted(14, 10, -12, -8)), self.font())

    def _spoken(self, point: int) -> str:
        chart = self.chart
        values = (f"{chart.lines[number].name} {value_text(value)}" for number, value in chart.readings(point))
        return f"{chart.x_title} {point + chart.first_x}: {', '.join(values)}"


class ChartDialog(PaperDialog):
    def __init__(self, record: Record, preferences: Preferences, parent: QWidget | None) -> None:
        self.chart = LineChart()
        super().__init__(self.tr("Running totals"), self.chart, preferences, parent)
        self.chart.plot(running_totals(record))
        open_at(self, self.sizeHint())
