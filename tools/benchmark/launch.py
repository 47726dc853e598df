"""The time from starting a process to its first frame, as seen on the screen from outside."""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from lupaus_gui.saves.home import Home
from tools.benchmark.bench import Bench, ms
from tools.benchmark.libraries import UNDER_WAY, file_of, loose_file
from tools.benchmark.outside import launched, lit, wait_for

_BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication()
window = QMainWindow()
window.resize(1200, 760)
window.show()
app.exec()
"""
_ROUNDS = 15


class _Case(NamedTuple):
    command: Sequence[object]
    home: Home
    opens: Path | None = None  # the series that the first frame must be of


def launch(bench: Bench) -> None:
    cases = {}
    for size, home in bench.homes():
        cases[f"the start screen, {size}"] = _Case(bench.game, home)
        cases[f"a continued series, {size}"] = _Case([*bench.game, file := file_of(home, UNDER_WAY)], home, file)
    _compare(cases, _ROUNDS)


def command_line(bench: Bench) -> None:
    cases = {}
    for size, home in bench.homes():
        files = [loose_file(home, number) for number in (UNDER_WAY, 1, 2)]
        cases[f"a copy from outside, {size}"] = _Case([*bench.game, files[0]], home, file_of(home, UNDER_WAY))
        cases[f"three files, {size}"] = _Case([*bench.game, *files], home)
        cases[f"--players 7, {size}"] = _Case([*bench.game, "--players", 7], home)
        cases[f"--daily, {size}"] = _Case([*bench.game, "--daily"], home)
    cases["--language fi"] = _Case([*bench.game, "--language", "fi"], home)
    _compare(cases, max(3, bench.rounds))
    for option in ("--version", "--help"):
        print(f"{option}: {ms(median(_run([*bench.game, option], home) for _ in range(5)))}")


def _compare(cases: dict[str, _Case], rounds: int) -> None:
    """By medians. The cases take turns, so that a busy moment weighs on all alike."""
    cases = {"a bare window": _Case([sys.executable, "-c", _BARE], next(iter(cases.values())).home)} | cases
    times = [{name: _launch(case) for name, case in cases.items()} for _ in range(rounds + 1)]
    medians = {name: [median(one[name][part] for one in times[1:]) for part in range(2)] for name in cases}
    for name, (seconds, cpu) in medians.items():
        print(f"Launch to {name}: {ms(seconds)}, {seconds / medians['a bare window'][0]:.2f} times; CPU {ms(cpu)}")


def _launch(case: _Case) -> tuple[float, float]:
    """By the clock, and in the main thread's CPU time."""
    wait_for(lambda: not lit(), "the last window to go")
    start = perf_counter()
    with launched(case.command, case.home) as process:
        wait_for(lambda: lit() or process.poll() is not None, "the window", 0.002)
        seconds, cpu = perf_counter() - start, Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]
        if case.opens:
            Path(f"{case.opens}.lock").unlink()  # which fails unless the game held the series by then
    return seconds, int(cpu) / 1e9


def _run(command: Sequence[object], home: Home) -> float:
    start = perf_counter()
    with launched(command, home) as process:
        assert process.wait() == 0
    return perf_counter() - start
