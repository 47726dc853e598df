"""The player's rating, on a scale that has the four levels marked on it."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lupaus_gui.play.assessment import Assessment
from lupaus_gui.play.rating import LEVEL_MARKS, Rating
from lupaus_gui.text.rating_words import rating_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT, ON_FELT_SOFT
from lupaus_gui.ui.widgets.judging import Judging
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.panels import Plate

_BEYOND = 110  # the scale goes on so far past the outermost levels


class RatingScale(QWidget):
    """The band around the mark is how sure the rating is."""

    def __init__(self) -> None:
        super().__init__()
        self._rating = Rating(0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 2.1))

    def show_rating(self, rating: Rating) -> None:
        self._rating = rating
        marks = ", ".join(f"{words.level(level)} {mark}" for level, mark in LEVEL_MARKS.items())
        self.setAccessibleName(marks)
        self.setToolTip(marks)
        self.update()

    def _x(self, value: float) -> float:
        low, high = min(LEVEL_MARKS.values()) - _BEYOND, max(LEVEL_MARKS.values()) + _BEYOND
        inset = self.fontMetrics().height() / 2
        return inset + (self.width() - 2 * inset) * min(1, max(0, (value - low) / (high - low)))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, (value, error) = self.fontMetrics().height(), self._rating
        y, size, marks = line / 2, self.fontInfo().pixelSize() * 0.86, sorted(map(self._x, LEVEL_MARKS.values()))
        room = min(2 * marks[0], *(right - left for left, right in pairwise(marks)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shapes.panel(painter, QRectF(0, y - 2, self.width(), 4), 2, shapes.faded(ON_FELT, 70))
            band = QRectF(QPointF(self._x(value - error), y - line / 4), QPointF(self._x(value + error), y + line / 4))
            shapes.panel(painter, band, line / 4, shapes.faded(ACCENT, 120))
            for level, mark in LEVEL_MARKS.items():
                x = self._x(mark)
                shapes.panel(painter, QRectF(x - 1, y - line * 0.35, 2, line * 0.7), 1, ON_FELT_SOFT)
                box, name = QRectF(x - room / 2, line, room, line), words.level(level)
                lettering.write(painter, box, name, size, ON_FELT_SOFT, align=lettering.CENTRE, smallest=size * 0.6)
            painter.setPen(shapes.stroke(ON_ACCENT, 1.5))
            painter.setBrush(ACCENT)
            painter.drawEllipse(QPointF(self._x(value), y), line * 0.4, line * 0.4)


class RatingPlate(Plate):
    """It hides until there is a rating, or series to judge."""

    def __init__(self) -> None:
        super().__init__(0.45)
        self.rating, self.scale = Label(scale=1.15, bold=True, wrap=True), RatingScale()
        self.weakness, self.judging = Label(wrap=True), Judging()
        set_text_colour(self.rating, ACCENT)
        self.rating.setToolTip(
            self.tr("From the points that your choices lose, so luck does not move it. Assisted series do not count.")
        )
        for part in (self.rating, self.scale, self.weakness, self.judging):
            self.column.addWidget(part)
        self.hide()

    def show_assessment(self, assessment: Assessment | None) -> None:
        if not assessment:
            return
        if assessment.ratings:
            self.rating.setText(rating_words.rating(assessment.ratings[-1].rating))
            self.scale.show_rating(assessment.ratings[-1].rating)
        self.weakness.setText("".join(map(rating_words.weakness, assessment.weaknesses[:1])))
        self.judging.show_progress(assessment.judged, assessment.due)
        for part in (self.rating, self.scale):
            part.setVisible(bool(assessment.ratings))
        self.weakness.setVisible(bool(assessment.ratings and assessment.weaknesses))
        self.setVisible(bool(assessment.ratings) or assessment.judged < assessment.due)
