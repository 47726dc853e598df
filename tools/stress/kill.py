"""Kill the running game at random moments. Each time its files must be whole, and hold all that it had shown."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep

from lupaus_gui.saves import index
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.settings import Pace, Preferences
from tools.stress.victims import VICTIMS, Victim


def run(folder: Path, kills: int, seed: int) -> Counter[str]:
    """Raises AssertionError at the first loss. Returns how many things each kind of victim wrote."""
    rng, written, victims = Random(seed), Counter[str](), dict[str, Victim]()
    for number, kind in enumerate(islice(cycle(VICTIMS), kills)):
        if kind not in victims or victims[kind].finished():
            victims[kind] = VICTIMS[kind](Home(folder / str(number)))
            Preferences(victims[kind].home).change(pace=Pace.INSTANT, muted=True)
            victims[kind].set_up(rng)
        victim = victims[kind]
        before, series = victim.kept(), _whole_series(victim.home)
        shown = _killed(kind, victim.home, rng)
        after = victim.kept()
        assert shown[:1] in ([], [len(before)]), f"{kind}: it did not go on from where it was"
        assert after[: len(before)] == before, f"{kind}: something older is lost"
        assert len(after) >= max(shown, default=0), f"{kind}: something that was shown is lost"
        assert _whole_series(victim.home) >= series, f"{kind}: a series is lost"
        written[kind] += len(after) - len(before)
    return written


def _killed(kind: str, home: Home, rng: Random) -> list[int]:
    """One kill in five comes while it is still starting, and the rest once it has begun to write."""
    command = [sys.executable, "-m", "tools.stress.kill", "--victim", kind, str(home.folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        starting = rng.random() < 0.2
        first = [] if starting else [process.stdout.readline(), process.stdout.readline()]
        sleep(rng.uniform(0, 1 if starting else 0.4))
        assert process.poll() is None, f"{kind}: it ended by itself"
        process.kill()
        return list(map(int, [*first, *process.stdout]))


def _whole_series(home: Home) -> set[str]:
    """Each must be one readable file, which the cache tells truly. The settings must be readable too."""
    assert not Preferences(home).damaged
    rows = whole_listing(home).rows
    assert all(row.summary and len(row.files) == 1 and not row.parting for row in rows)
    assert all(row.summary.version == index.read_entry(home, row.files[0]).summary.version for row in rows)
    return {row.summary.identity for row in rows}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        VICTIMS[options.victim[0]](Home(Path(options.victim[1]))).work(lambda count: os.write(1, b"%d\n" % count))
        sleep(60)  # it has nothing left to do
    else:
        with TemporaryDirectory() as scratch:
            counts = run(Path(scratch), options.kills, options.seed)
        print(f"{options.kills} kills, and nothing lost of:", *(f"{kind} {count}," for kind, count in counts.items()))
