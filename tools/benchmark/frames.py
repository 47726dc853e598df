"""Frames, clicks and hints at the normal pace, while six experts think and the coach weighs."""

from itertools import pairwise
from random import Random
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QEvent, QObject

from lupaus_gui.app import autoplayer
from lupaus_gui.app.autoplayer import spin
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import Pace
from lupaus_gui.ui.table.play_screen import PlayScreen
from tools.benchmark.bench import Bench
from tools.benchmark.inside import open_window, sit_down

_THINKING_MS = 2000
_HINTS = 0.4  # the share of the choices before which the player thinks, and then asks


class _Frames(QObject):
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


def frames(bench: Bench) -> None:
    window = open_window(bench.libraries.home(1))
    screen, rng, end = sit_down(window, 7, 11, Pace.NORMAL), Random(0), perf_counter() + bench.seconds
    frames, clicks, hints = _Frames(screen), {"a card": [], "a bid or a button": []}, []
    while perf_counter() < end and screen.game.phase is not Phase.STANDINGS:
        spin(450)
        if not autoplayer.choices(screen.table):
            continue
        if screen.adviser.can_hint and len(screen.game.series.deal.legal_moves()) > 1 and rng.random() < _HINTS:
            spin(_THINKING_MS)
            hints.append(_hint(screen))
        key, seen, start = rng.choice(autoplayer.choices(screen.table)), len(frames.painted), perf_counter()
        autoplayer.click(screen.table, key, rng)
        spin(100)
        if frames.painted[seen:]:
            clicks["a card" if isinstance(key, Card) else "a bid or a button"].append(frames.painted[seen][0] - start)
    gaps = frames.gaps()
    print(f"Gap between {len(gaps)} frames: median {_ms(median(gaps))}, p99 {_ms(quantiles(gaps, n=100)[-1])}")
    timed = {f"A click on {what} to its first frame": times for what, times in clicks.items()}
    for what, times in (timed | {"A hint after 2 s of thought": hints}).items():
        if times:
            print(f"{what}: median {_ms(median(times))}, worst {_ms(max(times))}, in {len(times)}")
    window.close()


def _hint(screen: PlayScreen) -> float:
    start = perf_counter()
    screen.adviser.hint()
    while screen.table.moment.marked is None:
        spin(1)
    seconds = perf_counter() - start
    spin(450)
    return seconds


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms"
