"""The one place that builds screens and dialogs, and leads from one to another.

Each is imported when first shown, so that the start screen waits for none of the others.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialog

from lupaus_gui.play.seating import TableChoices
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.start.screen import StartScreen
from lupaus_gui.ui.shell.menu_entries import Entry, Menu
from lupaus_gui.ui.shell.stack import Builder, ScreenStack
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from lupaus_gui.play.session import Session
    from lupaus_gui.ui.shell.coach_screens import CoachScreens
    from lupaus_gui.ui.shell.daily_screens import DailyScreens
    from lupaus_gui.ui.shell.open_series import OpenSeries
    from lupaus_gui.ui.shell.real_cards import RealCards
    from lupaus_gui.ui.shell.window_dialogs import WindowDialogs


class Screens(QObject):
    opponent_failed = Signal()

    def __init__(
        self,
        stack: ScreenStack,
        series: Callable[[], OpenSeries],
        home: Home,
        preferences: Preferences,
        notices: Notices,
    ) -> None:
        super().__init__(stack)
        self._stack, self._series, self._home = stack, series, home
        self._preferences, self._notices = preferences, notices
        self._deleted: list[list[Path]] = []  # in this run, the latest last

    def menu_entries(self) -> dict[Menu, list[Entry]]:
        return {
            Menu.GAME: [
                Entry("new", self.tr("&New series…"), self.new_series, QKeySequence.StandardKey.New),
                Entry("daily", self.tr("Toda&y’s series"), self.daily, "Ctrl+D"),
                Entry("keep", self.tr("&Keep score for real cards…"), self.new_sheet, "Ctrl+K"),
                Entry("evenings", self.tr("&All evenings"), self.evenings),
                Entry("start", self.tr("&Start screen"), self._close_front, "Ctrl+W"),
            ],
            Menu.COACH: [
                Entry("puzzles", self.tr("Pu&zzles"), self.puzzles, "Ctrl+U"),
                Entry("statistics", self.tr("Pr&ogress"), self.progress, "Ctrl+T"),
            ],
            Menu.HELP: [Entry("guide", self.tr("&Guided game"), self.guide)],
        }

    def start(self) -> None:
        def build() -> Screen:
            screen = StartScreen(self._home, self._preferences, self._notices, self._deleted)
            screen.open_requested.connect(lambda *which: self._series().open_file(*which))
            screen.daily.clicked.connect(lambda: self.daily())
            screen.guide.clicked.connect(self.guide)
            screen.quick.clicked.connect(self.quick_series)
            screen.choose.clicked.connect(self.new_series)
            screen.keep.clicked.connect(self.new_sheet)
            screen.puzzles.clicked.connect(self.puzzles)
            screen.statistics.clicked.connect(self.progress)
            return screen

        if self._stack.empty or self._series().leave():
            self._stack.reset(build)

    def _close_front(self) -> None:
        """On a Mac the menu stays active over the other windows, such as Rules."""
        if isinstance(front := QApplication.activeWindow(), QDialog):
            front.close()
        else:
            self.start()

    def quick_series(self) -> None:
        self._series().begin_new()

    def new_series(self) -> None:
        from lupaus_gui.ui.screens.new_series.screen import NewSeriesScreen

        choices = TableChoices(self._preferences.now)

        def build() -> Screen:
            screen = NewSeriesScreen(self._preferences, choices)
            screen.deal_requested.connect(self._series().begin)
            return screen

        self._visit("new series", build)

    def new_sheet(self) -> None:
        self._real_cards().new_sheet()

    def evenings(self) -> None:
        self._real_cards().evenings()

    def _real_cards(self) -> RealCards:
        from lupaus_gui.ui.shell.real_cards import RealCards

        return RealCards(self._visit, self._series(), self._home, self._preferences, self._notices)

    def show_series(self, session: Session) -> None:
        record = session.record
        played = self._friend if record.guest and record.sheet.over else self._played
        self._stack.reset(partial(played if record.played else self._kept, session))

    def _played(self, session: Session) -> Screen:
        from lupaus_gui.ui.screens.series.screen import SeriesScreen

        screen = SeriesScreen(session, self._preferences, self._notices)
        screen.calendar_requested.connect(self.daily)
        screen.watch_requested.connect(lambda number: self._coach().watch(session.record, number))
        screen.review_requested.connect(partial(self._review, session))
        screen.choice_requested.connect(partial(self._review, session))
        screen.again_requested.connect(self._series().begin_rematch)
        screen.leave_requested.connect(self.start)
        screen.game.opponent_failed.connect(self.opponent_failed)
        return screen.started()

    def _kept(self, session: Session) -> Screen:
        screen = self._real_cards().scorekeeper(session)
        screen.leave_requested.connect(self.start)
        return screen

    def _review(self, session: Session, number: int, step: int | None = None) -> None:
        self._coach().review(session, number, step)

    def guide(self) -> None:
        self._preferences.change(guide_offered=True)
        self._coach().guide(self.quick_series)

    def _coach(self) -> CoachScreens:
        from lupaus_gui.ui.shell.coach_screens import CoachScreens

        failed = partial(self.opponent_failed.emit)
        return CoachScreens(self._visit, failed, self._home, self._preferences, self._notices)

    def progress(self) -> None:
        from lupaus_gui.ui.shell.progress_page import progress_page

        self._visit("progress", partial(progress_page, self._series(), self._home, self._preferences, self._review))

    def puzzles(self) -> None:
        from lupaus_gui.ui.screens.puzzles.screen import PuzzleScreen

        self._visit("puzzles", partial(PuzzleScreen, self._home, self._preferences, self._notices))

    def daily(self, day: date | None = None, at_once: bool = False) -> None:
        self._visit("daily", lambda: self._daily().daily(day or date.today(), at_once))

    def _friend(self, session: Session) -> Screen:
        screen = self._daily().friend(session, lambda: self._stack.push("table", partial(self._played, session)))
        screen.leave_requested.connect(self.start)
        return screen

    def _visit(self, name: str, build: Builder) -> None:
        """Show a screen from which Back returns to the present one."""

        def connected() -> Screen:
            screen = build()
            screen.leave_requested.connect(self._stack.back)
            return screen

        self._stack.push(name, connected)

    def _daily(self) -> DailyScreens:
        from lupaus_gui.ui.shell.daily_screens import DailyScreens

        return DailyScreens(self._series(), self._home, self._preferences, self._notices)

    def dialogs(self) -> WindowDialogs:
        from lupaus_gui.ui.shell.window_dialogs import WindowDialogs

        return WindowDialogs(self._stack, self._preferences, self._notices)
