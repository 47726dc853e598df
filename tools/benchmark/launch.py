"""The time from starting a process to its first frame, as seen on the screen from outside."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter, sleep

from PySide6.QtGui import QGuiApplication

from lupaus_gui.saves.home import Home

BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication()
window = QMainWindow()
window.resize(1200, 760)
window.show()
app.exec()
"""
BARE_WINDOW = [sys.executable, "-c", BARE]


def _lit() -> bool:
    """The screen must be an empty, black one, as Xvfb's is."""
    return QGuiApplication.primaryScreen().grabWindow(0, 600, 500, 1, 1).toImage().pixel(0, 0) & 0xFFFFFF != 0


def _launch(command: list[str], home: Home) -> float:
    while _lit():
        sleep(0.01)
    environment = os.environ | {"LUPAUS_HOME": str(home.folder), "PYTHONDONTWRITEBYTECODE": ""}
    start = perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        while not _lit():
            assert process.poll() is None, command
            sleep(0.002)
        seconds = perf_counter() - start
        process.kill()
    return seconds


def launch_times(cases: dict[str, tuple[list[str], Home]], rounds: int) -> dict[str, float]:
    """Medians. The cases take turns, so that a busy moment weighs on all alike."""
    times = [{name: _launch(*case) for name, case in cases.items()} for _ in range(rounds + 1)]
    return {name: median(one[name] for one in times[1:]) for name in cases}
