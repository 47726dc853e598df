"""Resident memory over many series, in a process that holds little but the game. Linux only."""

import sys
from pathlib import Path

from lupaus_gui.app import application
from lupaus_gui.play.game import Beat
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Pace
from lupaus_gui.self_test import play_until
from tools.benchmark.table import open_window, sit_down


def resident_megabytes() -> int:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return round(int(status["VmRSS"].split()[0]) / 1024)


app, sizes = application(), []
window = open_window(Home(Path(sys.argv[1])))
for seed in range(int(sys.argv[2])):
    page = sit_down(window, 3 + seed % 5, seed, Pace.INSTANT, Level.EXPERT if seed % 10 == 1 else Level.CASUAL)
    play_until(page, lambda page=page: page.game.beat is Beat.STANDINGS)
    sizes.append(resident_megabytes())
window.close()
print("Resident MB after each series:", *sizes)
