"""A month of daily series, on paper."""

from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from lupaus_gui.saves.calendar import Calendar, Standing
from lupaus_gui.text.daily_words import daily_words
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.art.drawing import placed
from lupaus_gui.ui.paint.art.ornaments import star
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT, ON_PAPER, ON_PAPER_SOFT, felt_colour
from lupaus_gui.ui.widgets.buttons import Choices, PaintedButton
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.panels import Paper

_CLEAR = QColor(0, 0, 0, 0)


class _Day(PaintedButton):
    """Each standing has a shape of its own, and a day that was played late has only the outline."""

    def __init__(self) -> None:
        super().__init__("")
        self.day, self.today, self.late = date.min, False, False
        self.standing: Standing | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(2, 2) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        side, colour = min(box.width(), box.height()) * 0.86, ON_PAPER
        disc = QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
        if self.isChecked() or (self.underMouse() and self.isEnabled()):
            edge = shapes.stroke(ON_PAPER, 1.5) if self.isChecked() else None
            shapes.panel(painter, box, self.ring(box)[1], shapes.faded(ACCENT, 50), edge)
        if self.standing in (Standing.PLAYED, Standing.AT_PAR):
            at_par = self.standing is Standing.AT_PAR
            fill = ACCENT if at_par else felt_colour("green")
            shapes.panel(painter, disc, side / 2, _CLEAR if self.late else fill, shapes.stroke(fill, side / 14))
            colour = ON_PAPER if self.late else ON_ACCENT if at_par else ON_FELT
            if at_par:
                painter.fillPath(placed(star(side / 4.6), disc.right() - side / 12, disc.top() + side / 9), ON_ACCENT)
        elif self.standing:
            pen = shapes.stroke(ON_PAPER_SOFT, side / 22)
            pen.setStyle(Qt.PenStyle.DashLine if self.standing is Standing.UNDER_WAY else Qt.PenStyle.DotLine)
            shapes.panel(painter, disc, side / 2, _CLEAR, pen)
        lettering.write(painter, disc, str(self.day.day), side * 0.42, colour, self.today, lettering.CENTRE)
        if self.today:
            painter.fillRect(
                QRectF(disc.center().x() - side / 6, disc.bottom() - side / 4, side / 3, side / 20), colour
            )


class Month(Paper):
    day_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._first_weekday, names = QLocale().firstDayOfWeek().value, QHBoxLayout()
        for column in range(7):
            name = Label(
                QLocale().standaloneDayName((self._first_weekday + column - 1) % 7 + 1, QLocale.FormatType.ShortFormat)
            )
            name.setAlignment(lettering.CENTRE)
            set_text_colour(name, ON_PAPER_SOFT)
            names.addWidget(name, 1)
        self._days = [_Day() for _ in range(6 * 7)]
        self.days = Choices(self.tr("Days"), self._days, columns=7)
        self.days.chosen.connect(lambda number: self.day_chosen.emit(self._days[number].day))
        key = Label(self.tr("Green: played. Gold with a star: at or over par. A ring: played late."), 0.9, wrap=True)
        set_text_colour(key, ON_PAPER_SOFT)
        self.column.addLayout(names)
        self.column.addWidget(self.days, 1)
        self.column.addWidget(key)

    def show_month(self, calendar: Calendar, chosen: date, today: date) -> None:
        first = chosen.replace(day=1)
        blanks = (first.isoweekday() - self._first_weekday) % 7
        said = {
            Standing.UNDER_WAY: self.tr("under way"),
            Standing.APART: self.tr("played, but not counted"),
            Standing.PLAYED: self.tr("played"),
            Standing.AT_PAR: self.tr("at or over par"),
        }
        for number, button in enumerate(self._days):
            day = first + timedelta(days=number - blanks)
            tried = calendar.days.get(day)
            button.day, button.today, button.standing = day, day == today, tried.standing if tried else None
            button.late = bool(tried and not tried.daily.on_time)
            button.setVisible(day.month == first.month)
            button.setEnabled(day <= today or tried is not None or day == chosen)
            button.setAccessibleName(daily_words.day(day) + (f", {said[tried.standing]}" if tried else ""))
        self.days.show_choice(blanks + chosen.day - 1)
        self.update()
