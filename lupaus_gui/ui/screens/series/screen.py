"""The table of a saved series, which can be reviewed, exported and played again."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lupaus_gui.play.daily import ParKeeper
from lupaus_gui.play.decisions import choices_in
from lupaus_gui.play.game import Phase
from lupaus_gui.play.session import Session
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.commands.series import SeriesCommands
from lupaus_gui.ui.screens.series.help_guard import HelpGuard
from lupaus_gui.ui.table.moment import Action, Moment
from lupaus_gui.ui.table.play_screen import PlayScreen
from lupaus_gui.ui.widgets.judging import Judging
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.screen import Command, Offers

if TYPE_CHECKING:
    from lupaus_gui.ui.screens.series.panels import Panels
    from lupaus_gui.ui.screens.series.story_tabs import StoryTabs


class SeriesScreen(PlayScreen):
    review_requested = Signal(int)  # a finished deal's number
    choice_requested = Signal(int, int)  # and the step in it
    watch_requested = Signal(int)
    calendar_requested = Signal(object)  # at that day

    def __init__(self, session: Session, preferences: Preferences, notices: Notices) -> None:
        super().__init__(session, preferences)
        self._commands = SeriesCommands(self, session, preferences, notices)
        self._help = HelpGuard(session, notices)
        self.sheet_view.deal_activated.connect(self._review)
        self._par = ParKeeper(session, self)
        self._sheet_parts: list[QWidget] = [self.sheet_view]
        self.tabs: StoryTabs | None = None
        if session.record.daily:
            self.par_panel = _panels().par(session, preferences)
            self.par_panel.watch_requested.connect(self.watch_requested)
            self.side.addWidget(self.par_panel)
            self._sheet_parts.append(self.par_panel)
        self.judging, self._strip = Judging(), Felt(preferences, padding=0.1)
        self._strip.column.addWidget(self.judging)
        self._strip.hide()
        self.side.addWidget(self._strip)
        self.adviser.judge.reviewed.connect(self._show_judging)
        self.adviser.judge.reviewed.connect(self._tell_worst_choice)
        self.game.changed.connect(self._show_judging)
        self.adviser.judge.reviewed.connect(self._tell_story)
        self.game.changed.connect(self._tell_story)

    def shut(self) -> None:
        super().shut()
        self._commands.close()
        self._par.close()
        self._help.close()
        if self.tabs:
            self.tabs.story.close_worker()

    def offers(self) -> Offers:
        review: Offers = {Command.REVIEW: self._review} if self.game.series.sheet.finished_deals else {}
        return self._help.guarded(super().offers()) | self._commands.all() | review

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.phase is Phase.SUMMARY:
            return *super().actions_now(), Action(self.tr("Review"), self._review_from_table)
        if self.game.phase is Phase.STANDINGS:
            again = Action(self.tr("Play again"), self.again_requested.emit)
            if daily := self.session.record.daily:
                again = Action(self.tr("Calendar"), lambda: self.calendar_requested.emit(daily.day))
            return (
                again,
                *[Action(self.tr("Review"), self._review_from_table)] * bool(self.game.series.sheet.finished_deals),
                Action(self.tr("Start screen"), self.leave_requested.emit),
            )
        return super().actions_now()

    def moment(self) -> Moment:
        moment = super().moment()
        if not self._tells_worst_choice:
            return moment
        review = self.adviser.judge.review(moment.number)
        choices = choices_in(review, moment.deal) if review else None
        waiting = self.tr("The coach is weighing your choices…")
        return replace(moment, footnote=waiting if choices is None else coach_words.worst(choices))

    @property
    def _tells_worst_choice(self) -> bool:
        return self.preferences.now.worst_choice and self.game.phase is Phase.SUMMARY

    def _tell_worst_choice(self) -> None:
        if self._tells_worst_choice:
            self.show_table()

    def _tell_story(self) -> None:
        ended = self.game.phase is Phase.STANDINGS and self.game.series.sheet.finished_deals > 0
        if ended and not self.tabs:
            self._add_story()
        if self.tabs:
            self.tabs.offer(ended)
            self.side_share = self.most_side if ended else SeriesScreen.side_share
            self.fit_side()

    def _add_story(self) -> None:
        self.tabs = _panels().story(self.session, self.adviser.judge, self.preferences, self._sheet_parts)
        self.tabs.story.choice_requested.connect(self.choice_requested)
        self.side.insertWidget(0, self.tabs)
        self.side.insertWidget(1, self.tabs.story, 1)
        self.fit_labels()

    def _show_judging(self) -> None:
        """The deal that has just ended is not worth a bar."""
        waiting, finished = len(self.adviser.judge.waiting), self.game.series.sheet.finished_deals
        self.judging.show_progress(finished - waiting, finished)
        self._strip.setVisible(waiting > self._strip.isHidden())

    def _review_from_table(self) -> None:
        self._review(self.game.series.number if self.game.phase is Phase.SUMMARY else 0)

    def _review(self, number: int = 0) -> None:
        """Of the finished deals only, so that it shows nothing of the deal under way."""
        if number < self.game.series.sheet.finished_deals:
            self.review_requested.emit(number)


def _panels() -> type[Panels]:
    from lupaus_gui.ui.screens.series.panels import Panels

    return Panels
