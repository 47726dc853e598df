"""Tables whose moves are not kept: a deal tried again, and the guided game."""

from dataclasses import replace

from lupaus_gui.play.game import Phase
from lupaus_gui.play.session import Session
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.practice.lessons import lessons
from lupaus_gui.ui.table.moment import Action, Lesson, Moment
from lupaus_gui.ui.table.play_screen import PlayScreen
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.panels import Felt


class _PracticeScreen(PlayScreen):
    """A table with a way out, over the sheet."""

    def _add_way_out(self, text: str, detail: str | None = None) -> None:
        self.leave, self.way_out = FeltButton(text, detail), Felt(self.preferences)
        self.leave.clicked.connect(self.leave_requested)
        self.way_out.column.addWidget(self.leave)
        self.side.insertWidget(0, self.way_out)


class RetryScreen(_PracticeScreen):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self._add_way_out(self.tr("Back to the review"), self.tr("Your series stays as it was."))

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.phase in (Phase.SUMMARY, Phase.STANDINGS):
            back = Action(self.tr("Back to the review"), self.leave_requested.emit)
            return back, Action(self.tr("Try again"), self.again_requested.emit)
        return super().actions_now()


class GuideScreen(_PracticeScreen):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self._add_way_out(self.tr("Skip the guided game"))
        self._lesson: Lesson | None = None
        self.game.waits_at = {Phase.DEAL, Phase.TRICK}
        self.game.changed.connect(self._offer_skip)

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.phase in self.game.waits_at:
            return (Action(self.tr("Go on"), self.game.proceed, default=True),)
        if self.game.phase is Phase.STANDINGS:
            again = Action(self.tr("New series"), self.again_requested.emit)
            return again, Action(self.tr("Close"), self.leave_requested.emit)
        return super().actions_now()

    def moment(self) -> Moment:
        """A lesson stays until the next one comes up, but it stops pointing."""
        moment = super().moment()
        self._lesson = lessons.of(moment) or (self._lesson and self._lesson._replace(about=()))
        footnote = self.tr("Guided game") if moment.phase is Phase.STANDINGS else ""
        remarks = moment.remarks if moment.shows_results else {}  # in play they would speak of rules not yet taught
        return replace(moment, lesson=self._lesson, footnote=footnote, remarks=remarks)

    def _offer_skip(self) -> None:
        self.way_out.setHidden(self.game.series.over)
