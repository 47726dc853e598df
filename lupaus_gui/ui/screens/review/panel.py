"""The column beside a review's table."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from lupaus_gui.models.review import DecisionsModel, costliest
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.reviews import DealReview
from lupaus_gui.text.coach_words import decimal
from lupaus_gui.text.words import words
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label


class ReviewPanel(QWidget):
    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series = series
        finished = series.sheet.finished_deals
        self.progress = QProgressBar(maximum=finished, value=0)
        self.progress.setFormat("%v/%m")
        self.progress.setAccessibleName(self.tr("Deals reviewed"))
        self.cancel = QPushButton(self.tr("Cancel"))
        self.luck = Label(wrap=True)
        self.worst, self.decisions = DecisionsModel(series, self), DecisionsModel(series, self)
        self.worst_view = FiguresView(self.worst, self.tr("Costliest choices"), 3, 2)
        self.worst_view.setHeaderHidden(True)
        self._faultless = Label(self.tr("No mistakes found."), wrap=True)
        self.decisions_view = FiguresView(self.decisions, self.tr("Your choices in this deal"), 10, 2)
        self.deal = QComboBox()
        self.deal.setAccessibleName(self.tr("Deal", "noun"))
        for number, cards in enumerate(series.sheet.sizes[:finished]):
            self.deal.addItem(f"{words.deal_of(number, len(series.sheet.sizes))} · {words.cards(cards)}")
        self.earlier, self.later = QPushButton(self.tr("‹ Previous")), QPushButton(self.tr("Next ›"))
        self.open_hands = QCheckBox(self.tr("Show all hands"))
        self.retry = QPushButton(self.tr("Try again from here"))
        self.back = QPushButton(self.tr("Back to the table"))
        column = QVBoxLayout(self)
        for row in (
            [Label(self.tr("Review"), 1.4, bold=True)],
            [self.progress, self.cancel],
            [self.luck],
            [Label(self.tr("Costliest choices"), bold=True)],
            [self.worst_view],
            [self._faultless],
            [self.deal],
            [self.decisions_view],
            [self.earlier, self.later],
            [self.open_hands],
            [self.retry],
            [self.back],
        ):
            line = QHBoxLayout()
            column.addLayout(line, row[0] is self.decisions_view)
            for widget in row:
                line.addWidget(widget)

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
        text = self.tr("Luck or skill: with your cards the expert would expect {worth} points. You scored {own}.")
        self.luck.setText(text.format(worth=decimal(worth, 0), own=self._series.sheet.totals[PERSON]))
