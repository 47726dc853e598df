"""The game in a process of its own, from source or frozen: played by xdotool's keys, and watched through /proc."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from time import monotonic, sleep

from lupaus_gui.doorbell import hand_over
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import OPPONENTS, Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.format import encode, load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Pace, Preferences

_PATIENCE_SECONDS = 300


class RunningGame:
    def __init__(self, pid: int, home: Home) -> None:
        self._proc, self._home = Path(f"/proc/{pid}"), home

    def play_series(self, players: int, seed: int, level: Level, deals: int | None = None) -> None:
        """Open a new series, as a double click would, and play it through or for so many deals."""
        rivals = (replace(rival, level=level) for rival in OPPONENTS[: players - 1])
        record, path = Record((Player(""), *rivals), Series.start(LUPAUS, players, seed)), self._home.series
        path.mkdir(exist_ok=True)
        path /= f"{seed}.lupaus"
        path.write_bytes(encode(record))
        deadline = monotonic() + _PATIENCE_SECONDS
        while not hand_over(self._home, path):  # it listens only once it has settled
            assert monotonic() < deadline, "the game took no file"
            sleep(0.1)
        while load(path).sheet.finished_deals < (deals or len(record.sheet.sizes)):
            assert monotonic() < deadline, "the table is stuck"
            _xdotool("key", "--delay", 20, "Return", "space")  # in turn, since the same key twice is one answer
        self._rest()
        _xdotool("key", "KP_Enter")  # on from the summary
        self._rest()

    def review(self) -> None:
        _xdotool("key", "ctrl+r")
        self._rest()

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

    def _work(self) -> tuple[float, int]:
        threads = [file.read_text().split() for file in self._proc.glob("task/*/schedstat")]
        return sum(int(thread[0]) for thread in threads) / 1e9, sum(int(thread[2]) for thread in threads)

    def _rest(self) -> None:
        """Wait until it has nothing more to do."""
        before = None
        while before != (before := round(self._work()[0], 2)):
            sleep(0.25)


@contextmanager
def running_game(command: list[str], home: Home) -> Iterator[RunningGame]:
    """At 1920×1080 and the instant pace. The screen must have no window manager."""
    Preferences(home).change(pace=Pace.INSTANT, guide_offered=True)
    environment = os.environ | {"LUPAUS_HOME": str(home.folder), "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, env=environment) as process:
        try:
            window = _xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
            _xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, 1920, 1080, "windowfocus", window)
            yield RunningGame(process.pid, home)
        finally:
            process.kill()


def _xdotool(*words: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=_PATIENCE_SECONDS)
