"""The coach beside a series at the normal pace: its hints, the frames while it works, and the review at the end."""

from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import NamedTuple

from lupaus_gui.app import autoplayer
from lupaus_gui.app.autoplayer import spin
from lupaus_gui.play.game import Phase
from lupaus_gui.saves.settings import Pace
from lupaus_gui.ui.shell.window import Window
from tools.benchmark import table

_THINKING_MS, _QUICK_MS = 2000, 500
_HINTS = 0.5  # the share of the choices before which the player thinks, and then asks


class Coached(NamedTuple):
    hints: list[float]
    gaps: list[float]
    review: float


def coached_series(window: Window, players: int) -> Coached:
    screen, rng, hints = table.sit_down(window, players, 11, Pace.NORMAL), Random(0), []
    frames, game = table.Frames(screen), screen.game
    while game.phase is not Phase.STANDINGS:
        spin(20)
        if screen.adviser.can_hint and len(game.series.deal.legal_moves()) > 1 and rng.random() < _HINTS:
            spin(_THINKING_MS)
            hints.append(_until(window, "hint", lambda: screen.table.moment.marked is not None))
        elif screen.adviser.can_hint or game.phase is Phase.SUMMARY:
            spin(_QUICK_MS)
        else:
            continue
        autoplayer.answer(screen.table, rng)
    gaps = frames.gaps()
    return Coached(hints, gaps, _until(window, "review", lambda: not window.stack.top.working))


def _until(window: Window, command: str, done: Callable[[], bool]) -> float:
    start = perf_counter()
    window.menus.actions[command].trigger()
    while not done():
        spin(1)
    return perf_counter() - start
