"""Stepping through the finished deals of a series, with the coach's verdicts."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QShortcut

from lupaus_gui.ai.weighing import Verdict
from lupaus_gui.models.review import costliest
from lupaus_gui.play.decisions import Account, Choice
from lupaus_gui.play.game import Phase
from lupaus_gui.play.reviewer import Reviewer
from lupaus_gui.play.session import Session
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.commands.series import SeriesCommands
from lupaus_gui.ui.paint.art.deck import deck_style
from lupaus_gui.ui.screens.review.panel import ReviewPanel
from lupaus_gui.ui.screens.review.showing import Showing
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
    worst: bool = False  # the list has the series' costliest choices, and not the deal's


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
        self._players, self._series, self.bookmark = record.players, record.game, bookmark
        self.reviewer, self._worker = Reviewer(home, record, self), Worker(self, ai=True)
        self.showing: Showing | None = None
        self.panel = panel = ReviewPanel(self._series, record.players, deck_style(preferences.now))
        self.side.addWidget(felt := Felt(preferences, padding=0.1))
        felt.column.addWidget(Scrolled(panel, on_felt=True))
        panel.open_hands.setChecked(bookmark.open_hands)
        panel.worst.setChecked(bookmark.worst)
        self._connect()
        self._laid = self._shut = False
        self.go_to(bookmark.number, bookmark.step)
        QTimer.singleShot(_FRAME_MS, self, self._lay_cards)  # with the screen, they would stall the window

    def _connect(self) -> None:
        panel = self.panel
        self.reviewer.changed.connect(self._reviewed)
        panel.deal_chosen.connect(self.go_to)
        panel.graph.chosen.connect(self.go_to)
        panel.cards.clicked.connect(self._pick)
        panel.cards.activated.connect(self._pick)
        for button, command in (
            (panel.open_hands, self._switch),
            (panel.worst, self._switch),
            (panel.cancel, self._start_or_stop),
            (panel.earlier, lambda: self._step(-1)),
            (panel.later, lambda: self._step(1)),
            (panel.show_me, self._show_me),
            (panel.retry, self._retry),
            (panel.back, self.leave_requested),
        ):
            button.clicked.connect(command)
        for key, act in (
            (Qt.Key.Key_Left, partial(self._step, -1)),
            (Qt.Key.Key_Right, partial(self._step, 1)),
            (Qt.Key.Key_PageUp, partial(self._leap, -1)),
            (Qt.Key.Key_PageDown, partial(self._leap, 1)),
            (Qt.Key.Key_Escape, self._escape),
        ):
            QShortcut(key, self, act)

    @property
    def working(self) -> bool:
        return self.reviewer.working

    def offers(self) -> Offers:
        return self._commands.reading()

    def shut(self) -> None:
        self._shut = True
        self._end_showing()
        self._commands.close()
        self.reviewer.close()
        self._worker.close()

    def go_to(self, number: int, step: int | None = None) -> None:
        self._end_showing()
        self._history = self._series.deals[number].history()
        if step is None or not 0 <= step < len(self._history):
            step = next(step for step, state in enumerate(self._history) if state.table.turn == PERSON)
        self.bookmark.number, self.bookmark.step, self._now = number, step, step
        self._show()

    def _lay_cards(self) -> None:
        self._laid = True
        self._show()
        if self.working and not self._shut:  # any earlier, the worker would slow the laying
            self.reviewer.start(self.bookmark.number)

    def _step(self, by: int) -> None:
        number, step = self.bookmark.number, self._now + by
        if self.showing:
            self.showing.step(by)
        elif 0 <= step < len(self._history):
            self.go_to(number, step)
        elif 0 <= number + by < self._series.sheet.finished_deals:
            self.go_to(number + by, 0 if by > 0 else len(self._series.deals[number + by].table.moves))

    def _leap(self, by: int) -> None:
        """To the person's previous or next decision."""
        here = self.bookmark.number, self._now
        places = [(one.number, one.decision.step) for one in self.reviewer.choices()]
        ahead = [place for place in places[::by] if place != here and (place > here) == (by > 0)]
        if ahead:
            self.go_to(*ahead[0])

    def _pick(self, index: QModelIndex) -> None:
        choice = self.panel.decisions.rows[index.row()].choice
        self.go_to(choice.number, choice.decision.step)

    def _switch(self) -> None:
        self.bookmark.open_hands, self.bookmark.worst = self.panel.open_hands.isChecked(), self.panel.worst.isChecked()
        self._show()

    def _escape(self) -> None:
        self.panel.show_me.click() if self.panel.show_me.isChecked() else self.leave_requested.emit()

    def _retry(self) -> None:
        self.retry_requested.emit(self._series.at(self.bookmark.number, self._history[self._now]))

    def _start_or_stop(self) -> None:
        self.reviewer.stop() if self.working else self.reviewer.start(self.bookmark.number)

    def _show_me(self) -> None:
        if self.panel.show_me.isChecked() and (choice := self._choice):
            self._worker.stream(lambda: coach().show(choice), partial(self._play_out, choice))
        else:
            self.go_to(self.bookmark.number, self._now)

    def _play_out(self, choice: Choice, ways: tuple[Deal, Deal] | None) -> None:
        if ways:
            self.showing = Showing(self._plain_moment(), choice, ways, self.preferences.now.pace, self)
            self.showing.changed.connect(self._show_table)
            self._show_table()

    def _end_showing(self) -> None:
        self._worker.cancel()
        self.panel.show_me.setChecked(False)
        if self.showing:
            self.showing.stop()
            self.showing.deleteLater()
            self.showing = None

    @property
    def _choice(self) -> Choice | None:
        """The one that the person has just now."""
        return next(
            (one for one in self.reviewer.choices(self.bookmark.number) if one.decision.step == self._now), None
        )

    def _reviewed(self) -> None:
        panel, reviews = self.panel, self.reviewer.reviews
        panel.show_progress(len(self.reviewer.fresh), self.working)
        panel.account.setText(coach_words.account(Account.of(self._series, reviews)))
        panel.account.setVisible(len(reviews) == self._series.sheet.finished_deals)
        self._show()

    def _show(self) -> None:
        number, worst, panel, choice = self.bookmark.number, self.bookmark.worst, self.panel, self._choice
        listed = costliest(self.reviewer.choices()) if worst else self.reviewer.choices(number)
        panel.show_deal(number)
        panel.graph.show_choices(self.reviewer.choices(), number)
        panel.decisions.show(listed, worst)
        panel.faultless.setVisible(worst and not listed and not self.working)
        panel.cards.setCurrentIndex(panel.decisions.index(listed.index(choice) if choice in listed else -1, 0))
        panel.retry.setEnabled(not self._history[self._now].last_trick and not self._history[self._now].table.over)
        erred = choice is not None and choice.verdict in (Verdict.SLIP, Verdict.MISTAKE)
        panel.show_me.setEnabled(erred or panel.show_me.isChecked())
        self._show_table()

    def _show_table(self) -> None:
        if self._laid:
            self.table.show_moment(self.showing.moment if self.showing else self._moment())

    def _plain_moment(self) -> Moment:
        series = self._series.at(self.bookmark.number, self._history[self._now])
        return replace(Moment.of(self._players, series), open_hands=self.bookmark.open_hands)

    def _moment(self) -> Moment:
        moment = self._plain_moment()
        table = moment.table
        if choice := self._choice:
            captions = dict(zip(choice.view.legal_moves(), map(coach_words.loss, choice.decision.losses), strict=True))
            if table.bidding and (weighing := choice.weighing):
                captions |= coach_words.takes(choice.view, weighing)
            asking = replace(moment, can_bid=table.bidding, can_play=not table.bidding)
            return replace(
                asking, prompt=coach_words.verdict(choice), marked=choice.best, made=choice.made, captions=captions
            )
        if table.tricks and not table.trick:
            return replace(moment, phase=Phase.TRICK, prompt=commentary.taker(moment))
        return moment
