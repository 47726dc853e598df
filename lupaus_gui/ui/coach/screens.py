"""Opens the coach's screens over whatever the window shows."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lupaus_gui.play.session import Session
from lupaus_gui.rules.players import OPPONENTS, Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record
from lupaus_gui.ui.page import Page

if TYPE_CHECKING:
    from lupaus_gui.ui.window import Window


def review(window: "Window", record: Record, number: int) -> None:
    """Of the finished deals only, so that it shows nothing of the deal under way."""
    from lupaus_gui.ui.coach.review import Bookmark, ReviewPage

    if not isinstance(record.game, Series) or max(0, number) >= record.sheet.finished_deals:
        return
    bookmark = Bookmark(max(0, number))

    def screen() -> Page:
        page = ReviewPage(window.home, record, window.preferences, bookmark)
        page.back_requested.connect(window.back)
        page.retry_requested.connect(lambda series: _retry(window, Record(record.players, series)))
        return page

    window.visit(screen)


def _retry(window: "Window", start: Record) -> None:
    from lupaus_gui.ui.coach.practice import RetryPage

    session = Session(start)

    def again() -> None:
        session.record = start
        window.rebuild()

    def screen() -> Page:
        page = RetryPage(session, window.preferences)
        page.again_requested.connect(again)
        page.home_requested.connect(window.back)
        return window.started(page)

    window.visit(screen, over_visits=True)


def guide(window: "Window") -> None:
    from lupaus_gui.ui.coach.practice import GUIDED_GAME, GuidePage

    rivals = (replace(rival, level=Level.BEGINNER) for rival in OPPONENTS[: GUIDED_GAME.players - 1])
    session = Session(Record((Player(window.preferences.now.name), *rivals), Series.start(*GUIDED_GAME)))

    def screen() -> Page:
        page = GuidePage(session, window.preferences)
        page.again_requested.connect(window.commands.quick_series)
        page.home_requested.connect(window.back)
        return window.started(page)

    window.preferences.change(guide_offered=True)
    window.visit(screen)


def statistics(window: "Window") -> None:
    from lupaus_gui.ui.coach.statistics import StatisticsPage

    def screen() -> Page:
        page = StatisticsPage(window.home, window.preferences)
        page.back_requested.connect(window.back)
        return page

    window.visit(screen)
