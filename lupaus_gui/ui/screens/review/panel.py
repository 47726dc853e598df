"""The column beside a review's table."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.models.review import DecisionsModel
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.screens.review.cards import DecisionCards
from lupaus_gui.ui.screens.review.graph import SeriesGraph
from lupaus_gui.ui.widgets.buttons import FeltButton, StepButton
from lupaus_gui.ui.widgets.judging import Judging
from lupaus_gui.ui.widgets.labels import Label


class ReviewPanel(QWidget):
    deal_chosen = Signal(int)

    def __init__(self, series: Series, players: tuple[Player, ...], deck: DeckStyle) -> None:
        super().__init__()
        self._series = series
        self.back, self.worst = FeltButton("‹ " + self.tr("Back")), FeltButton(self.tr("Mistakes"))
        self.worst.setAccessibleDescription(self.tr("Costliest choices"))
        self.judging, self.cancel = Judging(), FeltButton(self.tr("Cancel"))
        self.graph, self.account = SeriesGraph(series), Label(wrap=True)
        self.decisions = DecisionsModel(players, self)
        self.cards, self.faultless = DecisionCards(self.decisions, deck), Label(self.tr("No mistakes found."))
        self.deal, menu = FeltButton(""), QMenu(self)
        for number in range(series.sheet.finished_deals):
            menu.addAction(self._deal_title(number), partial(self.deal_chosen.emit, number))
        self.deal.setMenu(menu)
        self.earlier, self.later = StepButton("‹"), StepButton("›")
        self.earlier.setAccessibleName(self.tr("Previous move"))
        self.later.setAccessibleName(self.tr("Next move"))
        self.open_hands, self.retry = FeltButton(self.tr("All hands")), FeltButton(self.tr("Try again"))
        self.retry.setAccessibleDescription(self.tr("Try again from here"))
        self.show_me = FeltButton(self.tr("Show me"))
        for switch in (self.worst, self.open_hands, self.show_me):
            switch.setCheckable(True)
        for part in (self.account, self.faultless, self.judging):
            part.setContentsMargins(8, 0, 8, 2)
        title = Label(self.tr("Review"), 1.25, bold=True)
        title.setIndent(6)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for row in (
            {self.back: 0, title: 1, self.worst: 0},
            {self.graph: 1},
            {self.judging: 1, self.cancel: 0},
            {self.account: 1},
            {self.earlier: 0, self.deal: 1, self.later: 0},
            {self.faultless: 1},
            {self.cards: 1},
            {self.open_hands: 1, self.show_me: 1, self.retry: 1},
        ):
            column.addLayout(line := QHBoxLayout(), self.cards in row)
            for widget, stretch in row.items():
                line.addWidget(widget, stretch)
        for hidden in (self.cancel, self.account, self.faultless):
            hidden.hide()

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(21 * self.fontMetrics().height(), 0))

    def show_deal(self, number: int) -> None:
        self.deal.setText(self._deal_title(number))

    def _deal_title(self, number: int) -> str:
        sizes = self._series.sheet.sizes
        return f"{words.deal_of(number, len(sizes))} · {words.cards(sizes[number])}"

    def show_progress(self, judged: int, working: bool) -> None:
        self.judging.show_progress(judged, due := self._series.sheet.finished_deals)
        self.cancel.setVisible(judged < due)
        self.cancel.setText(self.tr("Cancel") if working else self.tr("Go on"))
