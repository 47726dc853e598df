"""Builds the screens that teach: the review, a deal tried again, the expert's play, and the guided game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lupaus_gui.play.session import Session
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.daily.watch import WatchScreen
from lupaus_gui.ui.screens.practice.screens import GuideScreen, RetryScreen
from lupaus_gui.ui.screens.practice.sessions import practice_session
from lupaus_gui.ui.screens.review.screen import Bookmark, ReviewScreen
from lupaus_gui.ui.shell.stack import Builder
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Screen


class CoachScreens(NamedTuple):
    visit: Callable[[str, Builder], None]
    opponent_failed: Callable[[], None]
    home: Home
    preferences: Preferences
    notices: Notices

    def review(self, session: Session, number: int, step: int | None) -> None:
        bookmark = Bookmark(number, step)

        def build() -> Screen:
            screen = ReviewScreen(self.home, session, self.preferences, self.notices, bookmark)
            screen.retry_requested.connect(
                lambda series: self._retry(replace(session.record, game=series, ended_early=False))
            )
            return screen

        self.visit("review", build)

    def watch(self, record: Record, number: int) -> None:
        assert record.daily and record.daily.expert
        self.visit("watch", partial(WatchScreen, record, record.daily.expert, number, self.preferences))

    def guide(self, play_for_real: Callable[[], None]) -> None:
        self._practise("guide", GuideScreen, None, play_for_real)

    def _retry(self, start: Record) -> None:
        self._practise("retry", RetryScreen, start, partial(self._retry, start))

    def _practise(
        self, name: str, kind: type[GuideScreen | RetryScreen], start: Record | None, again: Callable[[], None]
    ) -> None:
        session = practice_session(start, self.preferences.now)

        def build() -> Screen:
            screen = kind(session, self.preferences)
            screen.again_requested.connect(again)
            screen.game.opponent_failed.connect(self.opponent_failed)
            return screen.started()

        self.visit(name, build)
