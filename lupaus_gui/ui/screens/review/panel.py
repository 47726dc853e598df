"""The column beside a review's table."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.models.review import DecisionsModel, costliest
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.reviews import DealReview
from lupaus_gui.text.coach_words import decimal
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper


class _Progress(QProgressBar):
    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(4, self.height() / 2 - 3, self.width() - 8, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shapes.panel(painter, track, 3, shapes.faded(ON_FELT, 60))
            track.setWidth(track.width() * self.value() / self.maximum())
            shapes.panel(painter, track, 3, ACCENT)


class ReviewPanel(QWidget):
    deal_chosen = Signal(int)

    def __init__(self, series: Series, deck: DeckStyle) -> None:
        super().__init__()
        self._series = series
        self.progress = _Progress(maximum=series.sheet.finished_deals, value=0)
        self.progress.setAccessibleName(self.tr("Deals reviewed"))
        self.cancel, self.back = FeltButton(self.tr("Cancel")), FeltButton("‹ " + self.tr("Back"))
        self.luck, self._faultless = Label(wrap=True), Label(self.tr("No mistakes found."), wrap=True)
        self.worst, self.decisions = DecisionsModel(series, self), DecisionsModel(series, self)
        self.worst_view = FiguresView(self.worst, self.tr("Costliest choices"), 3, 1.7, deck)
        self.decisions_view = FiguresView(self.decisions, self.tr("Your choices in this deal"), 3, 1.7, deck)
        self.worst_view.setHeaderHidden(True)
        self.deal, menu = FeltButton(""), QMenu(self)
        for number in range(series.sheet.finished_deals):
            menu.addAction(self._deal_title(number), partial(self.deal_chosen.emit, number))
        self.deal.setMenu(menu)
        self.earlier, self.later = FeltButton("‹"), FeltButton("›")
        self.earlier.setAccessibleName(self.tr("Previous move"))
        self.later.setAccessibleName(self.tr("Next move"))
        self.open_hands, self.retry = FeltButton(self.tr("All hands")), FeltButton(self.tr("Try again from here"))
        self.open_hands.setCheckable(True)
        whole_series, this_deal = Paper(0.35), Paper(0.35)
        for part in (Label(self.tr("Costliest choices"), bold=True), self.worst_view, self._faultless):
            whole_series.column.addWidget(part)
        this_deal.column.addWidget(self.decisions_view)
        self.luck.setContentsMargins(8, 2, 8, 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        title = Label(self.tr("Review"), 1.4, bold=True)
        title.setIndent(8)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for row in (
            {self.back: 0, title: 1},
            {self.progress: 1, self.cancel: 0},
            {self.luck: 1},
            {whole_series: 1},
            {self.earlier: 0, self.deal: 1, self.later: 0},
            {this_deal: 1},
            {self.open_hands: 0, self.retry: 1},
        ):
            column.addLayout(line := QHBoxLayout(), this_deal in row)
            for widget, stretch in row.items():
                line.addWidget(widget, stretch)

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(16 * self.fontMetrics().height(), 0))

    def show_deal(self, number: int) -> None:
        self.deal.setText(self._deal_title(number))

    def _deal_title(self, number: int) -> str:
        sizes = self._series.sheet.sizes
        return f"{words.deal_of(number, len(sizes))} · {words.cards(sizes[number])}"

    def show_reviews(self, reviews: dict[int, DealReview], working: bool) -> None:
        self.progress.setValue(len(reviews))
        self.progress.setVisible(len(reviews) < self.progress.maximum())
        self.cancel.setVisible(len(reviews) < self.progress.maximum())
        self.cancel.setText(self.tr("Cancel") if working else self.tr("Go on"))
        self.worst.show_mistakes(costliest(reviews.values()))
        self.worst_view.setVisible(bool(self.worst.decisions))
        self._faultless.setVisible(bool(reviews) and not self.worst.decisions)
        self.luck.setVisible(len(reviews) == self.progress.maximum())
        worth = sum(review.worth for review in reviews.values())
        text = self.tr("With your cards the expert would score about {worth}. You scored {own}.")
        self.luck.setText(text.format(worth=decimal(worth, 0), own=self._series.sheet.totals[PERSON]))
