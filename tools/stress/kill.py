"""Kill the running game at random moments. Each time it must reopen with every move that it had shown."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from lupaus_gui.app import autoplayer
from lupaus_gui.app.start_up import application
from lupaus_gui.play.scorekeeper import next_question
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import OPPONENTS, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.library import SaveFile
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.ui.shell.window import Window


def run(home: Home, kills: int, seed: int) -> int:
    """Raises AssertionError at the first loss. Returns the number of moves shown in all."""
    rng, total, paths = Random(seed), 0, {}
    Preferences(home).change(pace=Pace.INSTANT, muted=True)
    for number in range(kills):
        kept = number % 2
        if kept not in paths or load(paths[kept]).finished:
            paths[kept] = _new_file(home, kept, rng)
        path, files = paths[kept], set(home.series.glob("*.lupaus"))
        before = load(path)
        command = [sys.executable, "-m", "tools.stress.kill", "--victim", str(path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as victim:
            # One kill in five comes while it is still starting, and the rest once it has begun to move.
            starting = rng.random() < 0.2
            opened = b"" if starting else victim.stdout.readline() + victim.stdout.readline()
            sleep(rng.uniform(0, 0.4))
            victim.kill()
            shown = [int(line) for line in (opened + victim.stdout.read()).split()]
        assert starting or shown[:1] == [len(before.moves)], "it did not reopen at the same move"
        after = load(path)
        assert (after.identity, after.moves[: len(before.moves)]) == (before.identity, before.moves)
        assert len(after.moves) >= max(shown, default=0), "a move that was shown is lost"
        assert set(home.series.glob("*.lupaus")) == files
        total += len(after.moves) - len(before.moves)
    return total


def _new_file(home: Home, kept: int, rng: Random) -> Path:
    players = (Player("Äijä"), *(Player(one.name) if kept else one for one in OPPONENTS[: rng.randint(2, 6)]))
    game = Sheet(LUPAUS, len(players), 0) if kept else Series.start(LUPAUS, len(players), rng.randrange(10**9))
    file = SaveFile(home)
    file.write(Record(players, game))
    file.close()
    return file.path


def be_the_victim(path: Path) -> None:
    """Play as fast as possible, and print the count of moves whenever the screen is told of one."""
    app, home, rng = application(), Home(path.parents[1]), Random(0)
    window = Window(home, Preferences(home))
    window.series.open_file(path)
    window.show()
    session, screen = window.series.session, window.stack.top

    def tell() -> None:
        os.write(1, b"%d\n" % len(session.record.moves))

    def act() -> None:
        if isinstance(session.record.game, Series):
            autoplayer.answer(screen.table, rng)
        elif question := next_question(session.record):
            answer = rng.choice(question.answers)
            QTest.keyClicks(screen, str(answer) if answer < 10 else f"+{answer - 10}")

    tell()
    session.changed.connect(tell)
    timer = QTimer(interval=3)
    timer.timeout.connect(act)
    timer.start()
    app.exec()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        be_the_victim(options.victim)
    else:
        with TemporaryDirectory() as folder:
            moves = run(Home(Path(folder)), options.kills, options.seed)
        print(f"{options.kills} kills over {moves} moves, none lost")
