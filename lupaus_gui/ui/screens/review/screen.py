"""Stepping through the finished deals of a series, with the coach's verdicts."""

from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QShortcut

from lupaus_gui.models.review import DecisionsModel, Judged
from lupaus_gui.play.game import Phase
from lupaus_gui.play.session import Session
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.reviews import DealReview, Decision
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.commands.series import SeriesCommands
from lupaus_gui.ui.paint.art.deck import deck_style
from lupaus_gui.ui.screens.review.panel import ReviewPanel
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.screen import TableScreen
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.screen import GAME_TYPE, Offers

_FRAME_MS = 16


@dataclass
class Bookmark:
    """Where the review is. It outlives the screen, so that coming back from a try finds the same place."""

    number: int
    step: int | None = None  # None is the person's bid
    open_hands: bool = False
    reviews: dict[int, DealReview] = field(default_factory=dict)


class ReviewScreen(TableScreen):
    most_side, most_type = 0.4, GAME_TYPE * 1.05
    retry_requested = Signal(object)  # the series at the point to play from

    def __init__(
        self, home: Home, session: Session, preferences: Preferences, notices: Notices, bookmark: Bookmark
    ) -> None:
        super().__init__(preferences)
        record, self._commands = session.record, SeriesCommands(self, session, preferences, notices)
        self.rules = record.sheet.rules, record.sheet.players
        assert isinstance(record.game, Series)
        self._home, self._record, self._series, self.bookmark = home, record, record.game, bookmark
        self._worker, self.working = Worker(self), False
        self.panel = panel = ReviewPanel(self._series, deck_style(preferences.now))
        self.side.addWidget(felt := Felt(preferences, padding=0.1))
        felt.column.addWidget(Scrolled(panel, on_felt=True))
        panel.open_hands.setChecked(bookmark.open_hands)
        panel.open_hands.toggled.connect(self._open_hands)
        panel.cancel.clicked.connect(self._start_or_stop)
        panel.deal_chosen.connect(self.go_to)
        panel.earlier.clicked.connect(lambda: self._step(-1))
        panel.later.clicked.connect(lambda: self._step(1))
        panel.retry.clicked.connect(self._retry)
        panel.back.clicked.connect(self.leave_requested)
        for view, model in ((panel.worst_view, panel.worst), (panel.decisions_view, panel.decisions)):
            view.clicked.connect(partial(self._pick, model))
            view.activated.connect(partial(self._pick, model))
        for key, command in (
            (Qt.Key.Key_Left, partial(self._step, -1)),
            (Qt.Key.Key_Right, partial(self._step, 1)),
            (Qt.Key.Key_PageUp, partial(self._leap, -1)),
            (Qt.Key.Key_PageDown, partial(self._leap, 1)),
            (Qt.Key.Key_Escape, self.leave_requested.emit),
        ):
            QShortcut(key, self, command)
        self._laid = False
        self.go_to(bookmark.number, bookmark.step)
        QTimer.singleShot(_FRAME_MS, self, self._lay_cards)  # with the screen, they would stall the window
        self._start_or_stop()

    def offers(self) -> Offers:
        return self._commands.reading()

    def shut(self) -> None:
        self._commands.close()
        self.working = False
        self._worker.close()

    def go_to(self, number: int, step: int | None = None) -> None:
        self._history = self._series.deals[number].history()
        if step is None:
            step = next(step for step, state in enumerate(self._history) if state.table.turn == PERSON)
        self.bookmark.number, self.bookmark.step, self._now = number, step, step
        self._show()

    def _lay_cards(self) -> None:
        self._laid = True
        self._show()
        self._work()

    def _step(self, by: int) -> None:
        number, step = self.bookmark.number, self._now + by
        if 0 <= step < len(self._history):
            self.go_to(number, step)
        elif 0 <= number + by < self._series.sheet.finished_deals:
            self.go_to(number + by, 0 if by > 0 else len(self._series.deals[number + by].table.moves))

    def _leap(self, by: int) -> None:
        """To the person's previous or next decision."""
        here = self.bookmark.number, self._now
        places = sorted((one.number, made.step) for one in self.bookmark.reviews.values() for made in one.decisions)
        ahead = [place for place in places[::by] if place != here and (place > here) == (by > 0)]
        if ahead:
            self.go_to(*ahead[0])

    def _pick(self, model: DecisionsModel, index: QModelIndex) -> None:
        number, decision = model.decisions[index.row()]
        self.go_to(number, decision.step)

    def _open_hands(self, on: bool) -> None:
        self.bookmark.open_hands = on
        self._show()

    def _retry(self) -> None:
        self.retry_requested.emit(self._series.at(self.bookmark.number, self._history[self._now]))

    def _start_or_stop(self) -> None:
        self.working = not self.working
        self._worker.cancel()
        self.panel.show_reviews(self.bookmark.reviews, self.working)
        self._work()

    def _work(self) -> None:
        if self.working and self._laid:  # the worker would slow the laying
            job = self._home, self._record, self.bookmark.number
            self._worker.stream(lambda: coach().review_series(*job), self._reviewed, self._start_or_stop, self._failed)

    def _failed(self, error: Exception) -> None:
        self._start_or_stop()
        raise error

    def _reviewed(self, review: DealReview | None) -> None:
        if review:
            self.bookmark.reviews[review.number] = review
            self.panel.show_reviews(self.bookmark.reviews, self.working)
            if review.number == self.bookmark.number:
                self._show()

    def _show(self) -> None:
        number, panel = self.bookmark.number, self.panel
        review = self.bookmark.reviews.get(number)
        decisions = review.decisions if review else ()
        row = next((row for row, decision in enumerate(decisions) if decision.step == self._now), -1)
        panel.show_deal(number)
        panel.decisions.show_decisions([Judged(number, decision) for decision in decisions])
        panel.decisions_view.setCurrentIndex(panel.decisions.index(row, 0))
        panel.retry.setEnabled(not self._history[self._now].last_trick and not self._history[self._now].table.over)
        if self._laid:
            self.table.show_moment(self._moment(decisions[row] if row >= 0 else None))

    def _moment(self, decision: Decision | None) -> Moment:
        deal = self._history[self._now]
        series = self._series.at(self.bookmark.number, deal)
        moment = replace(Moment.of(self._record.players, series), open_hands=self.bookmark.open_hands)
        if decision:
            moves = deal.legal_moves()
            return replace(
                moment,
                can_bid=deal.table.bidding,
                can_play=not deal.table.bidding,
                prompt=coach_words.verdict(decision, moves),
                marked=moves[decision.best],
                captions=dict(zip(moves, map(coach_words.loss, decision.losses), strict=True)),
            )
        if deal.table.tricks and not deal.table.trick:
            return replace(moment, phase=Phase.TRICK, prompt=commentary.taker(moment))
        return moment
