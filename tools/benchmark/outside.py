"""The game in a process of its own, from source or frozen: played by xdotool's keys, and watched through /proc."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from time import monotonic, sleep

from lupaus_gui.app.single_instance import hand_over
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import OPPONENTS, PERSON, Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.form import forms_of
from lupaus_gui.saves.format import decode, encode
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Pace, Preferences

_PATIENCE_SECONDS = 300


class RunningGame:
    def __init__(self, pid: int, home: Home) -> None:
        self._proc, self._home = Path(f"/proc/{pid}"), home

    def play_series(self, players: int, seed: int, level: Level, deals: int | None = None) -> None:
        """Open a new series, as a double click would, and play it through or for so many deals."""
        rivals = (replace(rival, level=level) for rival in OPPONENTS[: players - 1])
        series, path = Series.start(LUPAUS, players, seed), self._home.series / f"{seed}.lupaus"
        deals = deals or len(series.sheet.sizes)
        write_atomically(path, encode(Record((Player(""), *rivals), series)))
        _wait_for(lambda: hand_over(self._home, path), "the game to take a file")
        while (series := decode(saved := path.read_bytes()).game).sheet.finished_deals < deals:
            _move_on(series.deal, path, saved)
        self._rest()
        _xdotool("key", "KP_Enter")  # on from the summary
        self._rest()

    def review(self) -> None:
        _xdotool("key", "ctrl+r")
        summaries = whole_listing(self._home).counted
        _wait_for(lambda: any(form.whole for form in forms_of(self._home, summaries).values()), "the review")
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


def _move_on(deal: Deal, path: Path, saved: bytes) -> None:
    """Wait for the save to change. Keys go only where they are asked for, so that none is left over for a rematch."""
    asked = deal.table.over or (deal.table.turn == PERSON and (deal.table.bidding or not deal.last_trick))
    answers = cycle([asked, *[False] * 20])  # again now and then, as the table may not have been ready

    def moved() -> bool:
        if next(answers):
            _xdotool("key", "--delay", 0, "Return", "space")  # the same key twice would count as one
        return path.read_bytes() != saved

    _wait_for(moved, "a move")


def _wait_for(done: Callable[[], bool], what: str) -> None:
    deadline = monotonic() + _PATIENCE_SECONDS
    while not done():
        assert monotonic() < deadline, f"waited in vain for {what}"
        sleep(0.01)


def _xdotool(*words: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=_PATIENCE_SECONDS)
