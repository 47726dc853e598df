"""Frames, answers to input and stalls, in the real window."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from random import Random
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, Qt, QTimer

from lupaus_gui.app import autoplayer
from lupaus_gui.app.autoplayer import spin
from lupaus_gui.play.game import Phase
from lupaus_gui.play.new_series import new_code, new_series
from lupaus_gui.rules.cards import Card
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


class Frames(QObject):
    """When the table was painted, and whether a card was then in flight."""

    def __init__(self, screen: PlayScreen) -> None:
        super().__init__(screen)
        self._sprites, self.painted = list(screen.table.table_scene.sprites.values()), []
        screen.table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.painted.append((perf_counter(), any(sprite.moving for sprite in self._sprites)))
        return False

    def gaps(self) -> list[float]:
        return [later - earlier for (earlier, moving), (later, _) in pairwise(self.painted) if moving]


def watch_play(window: Window, seconds: float) -> tuple[list[float], list[float]]:
    """The gaps between frames, and the times from a click on a card to its first frame, with six experts."""
    screen, rng = sit_down(window, 7, 11, Pace.NORMAL), Random(0)
    frames, clicks, end = Frames(screen), [], perf_counter() + seconds
    while perf_counter() < end and screen.game.phase is not Phase.STANDINGS:
        spin(450)
        if keys := autoplayer.choices(screen.table):
            key, seen, start = rng.choice(keys), len(frames.painted), perf_counter()
            autoplayer.click(screen.table, key, rng)
            spin(100)
            if isinstance(key, Card) and frames.painted[seen:]:
                clicks.append(frames.painted[seen][0] - start)
    return frames.gaps(), clicks


def stall(
    act: Callable[[], object], done: Callable[[], bool] = lambda: True, patience: int = 120
) -> tuple[float, float]:
    """The longest that the window could not answer, and the time until `done`."""
    beats = [perf_counter()]
    pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(perf_counter()))
    pulse.start()
    QTimer.singleShot(0, pulse, act)  # from the event loop, as a click would
    spin(2)
    while not done():
        assert perf_counter() < beats[0] + patience, "it never finished"
        spin(2)
    finished = perf_counter() - beats[0]
    spin(250)
    pulse.stop()
    return max(later - earlier for earlier, later in pairwise(beats)), finished
