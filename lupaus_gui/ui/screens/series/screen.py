"""The table of a saved series, which can be reviewed, exported and played again."""

from PySide6.QtCore import Signal

from lupaus_gui.play.daily import ParKeeper
from lupaus_gui.play.game import Phase
from lupaus_gui.play.session import Session
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.commands.series import SeriesCommands
from lupaus_gui.ui.screens.series.par_panel import ParPanel
from lupaus_gui.ui.table.moment import Action
from lupaus_gui.ui.table.play_screen import PlayScreen
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Command, Offers


class SeriesScreen(PlayScreen):
    review_requested = Signal(int)  # a finished deal's number
    watch_requested = Signal(int)
    calendar_requested = Signal(object)  # at that day

    def __init__(self, session: Session, preferences: Preferences, notices: Notices) -> None:
        super().__init__(session, preferences)
        self._commands = SeriesCommands(self, session, preferences, notices)
        self.sheet_view.deal_activated.connect(self._review)
        self._par = ParKeeper(session, self)
        if session.record.daily:
            self.par_panel = ParPanel(session, preferences)
            self.par_panel.watch_requested.connect(self.watch_requested)
            self.side.addWidget(self.par_panel)

    def shut(self) -> None:
        super().shut()
        self._commands.close()
        self._par.close()

    def offers(self) -> Offers:
        review: Offers = {Command.REVIEW: self._review} if self.game.series.sheet.finished_deals else {}
        return super().offers() | self._commands.all() | review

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

    def _review_from_table(self) -> None:
        self._review(self.game.series.number if self.game.phase is Phase.SUMMARY else 0)

    def _review(self, number: int = 0) -> None:
        """Of the finished deals only, so that it shows nothing of the deal under way."""
        if number < self.game.series.sheet.finished_deals:
            self.review_requested.emit(number)
