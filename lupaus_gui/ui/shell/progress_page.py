"""Builds the progress page, whose examples lead to the review."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lupaus_gui.play.session import Session
from lupaus_gui.play.weaknesses import Example
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.progress.screen import ProgressScreen
from lupaus_gui.ui.shell.open_series import OpenSeries
from lupaus_gui.ui.widgets.screen import Screen

Review = Callable[[Session, int, int], None]  # shows a step of a deal


def progress_page(series: OpenSeries, home: Home, preferences: Preferences, review: Review) -> Screen:
    screen = ProgressScreen(home, preferences)
    screen.play.clicked.connect(lambda: series.begin_new())
    screen.skill.example_chosen.connect(partial(_show_example, series, review))
    return screen


def _show_example(series: OpenSeries, review: Review, paths: list[Path], example: Example) -> None:
    """Open a series at one of its mistakes."""
    identity = example.series.identity
    series.open_file(paths[0], {identity: paths})
    session = series.session
    if session and session.record.identity == identity and example.number < session.record.sheet.finished_deals:
        review(session, example.number, example.step)
