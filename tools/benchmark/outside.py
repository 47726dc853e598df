"""The game in a process of its own, from source or frozen: given keys by xdotool, and seen on the screen and in /proc.

The screen must be Xvfb's, at 1920×1080, empty and with no window manager.
"""

import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import perf_counter, sleep
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication, QImage

from lupaus_gui.saves.home import Home

_PATIENCE_SECONDS = 300
_REST_SECONDS = 0.25
# Through the middle, the hand and the side column, and clear of the menus. The whole screen would take 10 ms to read.
_LINES = (0, 560, 1920, 1), (0, 960, 1920, 1), (960, 0, 1, 1080), (1700, 0, 1, 1080)


class Answer(NamedTuple):
    """In seconds from the input."""

    first: float  # change on the screen
    last: float
    cpu: float  # that the game had used by the last change


class RunningGame:
    def __init__(self, pid: int, home: Home, xdotool: subprocess.Popen[str]) -> None:
        self.home, self._proc, self._xdotool = home, Path(f"/proc/{pid}"), xdotool

    def press(self, *keys: str) -> None:
        print("key --delay 0", *keys, file=self._xdotool.stdin, flush=True)

    def answer(self, act: Callable[[], object]) -> Answer:
        """Watch the screen until it has changed, and the game has come to rest."""
        seen, changes, start_cpu, start = _picture(), [], self._work()[0], perf_counter()
        act()
        busy, cpu = start, start_cpu
        while not changes or perf_counter() < busy + _REST_SECONDS:
            assert perf_counter() < start + _PATIENCE_SECONDS, "it never answered, or never came to rest"
            before, seen, now, used = seen, _picture(), perf_counter(), self._work()[0]
            if seen != before:
                changes.append((now - start, used - start_cpu))
            if seen != before or used > cpu + 0.005:
                busy, cpu = now, used
            sleep(0.001)
        return Answer(changes[0][0], *changes[-1])

    def megabytes(self, field: str) -> float:
        status = dict(line.split(":", 1) for line in (self._proc / "status").read_text().splitlines())
        return int(status[field].split()[0]) / 1024

    def idle(self, seconds: int) -> tuple[float, int]:
        """The CPU seconds that it uses, and the times that a thread of it is woken."""
        sleep(3)  # for the sound device to close
        cpu, wakings = self._work()
        sleep(seconds)
        cpu_after, wakings_after = self._work()
        return cpu_after - cpu, wakings_after - wakings

    def rest(self) -> None:
        """Wait until it has nothing more to do."""
        before = None
        while before != (before := round(self._work()[0], 2)):
            sleep(_REST_SECONDS)

    def _work(self) -> tuple[float, int]:
        cpu = wakings = 0
        for thread in (self._proc / "task").iterdir():
            with suppress(OSError):  # it has just ended
                ran, _, woken = map(int, (thread / "schedstat").read_text().split())
                cpu, wakings = cpu + ran, wakings + woken
        return cpu / 1e9, wakings


@contextmanager
def launched(command: Sequence[object], home: Home) -> Iterator[subprocess.Popen[bytes]]:
    environment = os.environ | {"LUPAUS_HOME": str(home.folder), "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(list(map(str, command)), env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def running_game(command: Sequence[object], home: Home) -> Iterator[RunningGame]:
    """Filling the screen, and at rest."""
    with (
        launched(command, home) as process,
        subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True) as xdotool,
    ):
        wait_for(lit, "the window")
        window = _xdotool("search", "--onlyvisible", "--pid", process.pid).split()[0]
        _xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, 1920, 1080, "windowfocus", window)
        _xdotool("mousemove", 1919, 1079)
        sleep(0.5)  # for the services to start
        (game := RunningGame(process.pid, home, xdotool)).rest()
        yield game
    wait_for(lambda: not lit(), "the window to go")


def lit() -> bool:
    return _line(600, 500, 1, 1).pixel(0, 0) & 0xFFFFFF != 0


def wait_for(done: Callable[[], bool], what: str, pause: float = 0.01) -> None:
    deadline = perf_counter() + _PATIENCE_SECONDS
    while not done():
        assert perf_counter() < deadline, f"waited in vain for {what}"
        sleep(pause)


def _picture() -> list[QImage]:
    return [_line(*line) for line in _LINES]


def _line(*box: int) -> QImage:
    return QGuiApplication.primaryScreen().grabWindow(0, *box).toImage()


def _xdotool(*words: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=_PATIENCE_SECONDS)
