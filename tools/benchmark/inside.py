"""The real window in this process, where its frames and stalls can be timed. So this is for the source alone."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import Qt, QTimer

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.play.new_series import new_code, new_series
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import OPPONENTS, Level
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.ui.shell.window import Window
from lupaus_gui.ui.table.play_screen import PlayScreen


def open_window(home: Home) -> Window:
    window = Window(home, Preferences(home), "en")
    window.setGeometry(0, 0, 1920, 1080)
    window.screens.start()
    window.show()
    spin(500)
    return window


def sit_down(window: Window, players: int, seed: int, pace: Pace) -> PlayScreen:
    window.preferences.change(pace=pace, opponents=tuple(replace(rival, level=Level.EXPERT) for rival in OPPONENTS))
    settings = window.preferences.now
    window.series.begin(new_series(settings, new_code(settings, players, LUPAUS, seed)))
    spin(50)
    return window.stack.top


def stall(act: Callable[[], object], done: Callable[[], bool] = lambda: True) -> tuple[float, float]:
    """The longest that the window could not answer, and the time until `done`."""
    beats = [perf_counter()]
    pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(perf_counter()))
    pulse.start()
    QTimer.singleShot(0, pulse, act)  # from the event loop, as a click would
    spin(2)
    while not done():
        assert perf_counter() < beats[0] + 1200, "it never finished"
        spin(2)
    finished = perf_counter() - beats[0]
    spin(250)
    pulse.stop()
    return max(later - earlier for earlier, later in pairwise(beats)), finished
