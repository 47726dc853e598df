"""Builds the screens of cards that others play too: the daily series, and a friend's challenge."""

from collections.abc import Callable
from datetime import date

from lupaus_gui.play.daily import daily_series
from lupaus_gui.play.new_series import same_cards
from lupaus_gui.play.session import Session
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.daily.screen import DailyScreen
from lupaus_gui.ui.screens.friend.screen import FriendScreen
from lupaus_gui.ui.shell.open_series import OpenSeries
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Screen


class DailyScreens:
    def __init__(self, series: OpenSeries, home: Home, preferences: Preferences, notices: Notices) -> None:
        self._series, self._home, self._preferences, self._notices = series, home, preferences, notices

    def daily(self, day: date, at_once: bool) -> Screen:
        screen = DailyScreen(self._home, self._preferences, self._notices, day, at_once)
        screen.begin_requested.connect(lambda day: self._series.begin(daily_series(self._preferences.now, day)))
        screen.open_requested.connect(self._series.open_file)
        return screen

    def friend(self, session: Session, show_table: Callable[[], None]) -> Screen:
        theirs, settings = session.record, self._preferences.now
        screen = FriendScreen(self._home, theirs, self._preferences)
        own = daily_series(settings, theirs.daily.day) if theirs.daily else same_cards(settings, theirs)
        screen.play_requested.connect(lambda: self._series.begin(own))
        screen.open_requested.connect(self._series.open_file)
        screen.table_requested.connect(show_table)
        return screen
