"""The screens for a table with real cards, which load together."""

from collections.abc import Callable
from typing import NamedTuple

from lupaus_gui.play.session import Session
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.evenings.screen import EveningsScreen
from lupaus_gui.ui.screens.scorekeeper.new_sheet import NewSheetScreen
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.shell.open_series import OpenSeries
from lupaus_gui.ui.shell.stack import Builder
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Screen


class RealCards(NamedTuple):
    visit: Callable[[str, Builder], None]
    series: OpenSeries
    home: Home
    preferences: Preferences
    notices: Notices

    def new_sheet(self) -> None:
        def build() -> Screen:
            screen = NewSheetScreen(self.preferences, self.notices)
            screen.start_requested.connect(self.series.begin)
            screen.evenings_requested.connect(lambda: self.evenings())
            return screen

        self.visit("new sheet", build)

    def scorekeeper(self, session: Session) -> Screen:
        screen = ScorekeeperScreen(session, self.preferences, self.notices)
        screen.again_requested.connect(self.series.begin_rematch)
        screen.evenings_requested.connect(lambda: self.evenings())
        return screen

    def evenings(self) -> None:
        self.visit("evenings", lambda: EveningsScreen(self.home, self.preferences, self.notices))
