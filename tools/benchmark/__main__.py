import argparse
import sys
from dataclasses import replace
from datetime import timedelta
from functools import partial, partialmethod
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QFileDialog

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.app.self_test import play_until
from lupaus_gui.app.start_up import application
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.format import encode
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.settings import Pace, Preferences
from tools import benchmark
from tools.benchmark import table
from tools.benchmark.coach import coached_series
from tools.benchmark.launch import BARE_WINDOW, launch_times
from tools.benchmark.outside import running_game
from tools.benchmark.table import open_window
from tools.stress.records import played_record

LIBRARY = 2000


def fill_library(home: Home, count: int = LIBRARY, cached: bool = True) -> Home:
    """With finished series, each under a name of the user's own."""
    if not home.series.exists():
        home.series.mkdir(parents=True)
        records = [played_record(3 + seed % 5, seed=seed) for seed in range(20)]
        for number in range(count):
            record = records[number % len(records)]
            record = replace(record, identity=f"{number:032x}", started=record.started - timedelta(hours=number))
            (home.series / f"{number}.lupaus").write_bytes(encode(record))
        if cached:
            whole_listing(home)
    return home


def launch(folder: Path, options: argparse.Namespace) -> None:
    empty, full, file = Home(folder / "empty"), fill_library(Home(folder / "full")), folder / "saved.lupaus"
    file.write_bytes(encode(played_record(moves=430)))
    for home in (empty, full):
        Preferences(home).change(guide_offered=True)  # so that there are settings to read
    game = _game(options)
    cases = {"a bare window": (BARE_WINDOW, empty), "the start screen": (game, empty)}
    cases |= {f"the start screen, {LIBRARY} series": (game, full), "a continued series": ([*game, str(file)], empty)}
    times = launch_times(cases, rounds=15)
    for name, seconds in times.items():
        print(f"Launch to {name}: {1000 * seconds:.0f} ms, {seconds / times['a bare window']:.2f} times")


def frames(folder: Path, options: argparse.Namespace) -> None:
    window = open_window(Home(folder / "frames"))
    start = perf_counter()
    gaps, clicks = table.watch_play(window, options.seconds)
    deals = window.series.session.record.sheet.finished_deals
    print(f"{deals} of 13 deals for seven at the normal pace: {(perf_counter() - start) / 60:.1f} minutes")
    p99 = quantiles(gaps, n=100)[-1]
    print(f"Gap between {len(gaps)} frames: median {1000 * median(gaps):.1f} ms, p99 {1000 * p99:.1f} ms")
    print(f"Click to first frame: median {1000 * median(clicks):.1f} ms, worst {1000 * max(clicks):.1f} ms")
    window.close()


def coach(folder: Path, options: argparse.Namespace) -> None:
    window = open_window(Home(folder / "coach"))
    hints, gaps, review = coached_series(window, 4)
    print(f"{len(hints)} hints after 2 s: median {1000 * median(hints):.0f} ms, worst {1000 * max(hints):.0f} ms")
    p99 = quantiles(gaps, n=100)[-1]
    print(f"Gap between {len(gaps)} frames: median {1000 * median(gaps):.1f} ms, p99 {1000 * p99:.1f} ms")
    print(f"The whole review, after the series: {1000 * review:.0f} ms")
    window.close()


def memory(folder: Path, options: argparse.Namespace) -> None:
    with running_game(_game(options), Home(folder / "memory")) as game:
        sizes = []
        for seed in range(options.series):
            game.play_series(3 + seed % 5, seed, Level.EXPERT if seed % 10 == 1 else Level.CASUAL)
            sizes.append(game.megabytes("VmRSS"))
        print("Resident MB after each series:", *(f"{size:.1f}" for size in sizes))
        # The kernel's own peak is approximate, and can be below a size that it has reported.
        peak = max(*sizes, game.megabytes("VmHWM"))
        print(f"Resident MB at most, at any moment: {peak:.1f}")
        game.review()
        print(f"The same after the last series' review: {max(peak, game.megabytes('VmHWM')):.1f}")


def idle(folder: Path, options: argparse.Namespace) -> None:
    with running_game(_game(options), Home(folder / "idle")) as game:
        game.play_series(4, 12, Level.EXPERT, deals=3)
        cpu, wakings = game.idle(10)
        print(f"Waiting for the player for 10 s: {1000 * cpu:.1f} ms of CPU, woken {wakings} times")


def library(folder: Path, options: argparse.Namespace) -> None:
    home = fill_library(Home(folder / "library"), options.saves, cached=False)
    window, copy, of = open_window(home), folder / "copy.lupaus", f"{options.saves} series"
    copy.write_bytes((home.series / "1.lupaus").read_bytes())

    def whole() -> bool:
        return window.stack.top.listed and window.stack.top.series_list.listing.whole

    def open_copy(how: str) -> None:
        opening = partial(window.series.open_file, copy)
        _report(f"Opening a copy, {of}, {how}", *table.stall(opening, lambda: bool(window.series.session)))

    window.series.begin(played_record())  # so that the table's code is loaded
    window.series.leave()
    open_copy("no cache")
    written, start = _bytes_written(), perf_counter()
    _report(f"The first rows of {of}, no cache", *table.stall(window.screens.start, lambda: window.stack.top.listed))
    _report("The whole list", table.stall(lambda: None, whole, patience=1200)[0], perf_counter() - start)
    print(f"Written meanwhile: {(_bytes_written() - written) / 1e6:.1f} MB")
    open_copy("cached")
    _report(
        f"The list of {of}, cached", *table.stall(window.screens.start, lambda: not window.series.session and whole())
    )
    _report("Their progress page", *table.stall(window.screens.progress, lambda: bool(window.stack.top.statistics)))
    _report("The first puzzle", *table.stall(window.screens.puzzles))
    table.stall(lambda: None, lambda: window.stack.top.looked)
    _report("The slowest of ten more", *max(table.stall(window.stack.top.pose_next) for _ in range(10)))
    window.close()


def _bytes_written() -> int:
    return int(dict(map(str.split, Path("/proc/self/io").read_text().splitlines()))["write_bytes:"])


def stalls(folder: Path, options: argparse.Namespace) -> None:
    window = open_window(Home(folder / "stalls"))
    screen = table.sit_down(window, 5, 13, Pace.INSTANT)
    play_until(screen, lambda: screen.game.series.number == 18 and screen.game.can_bid)
    _report("Saving a move", *table.stall(screen.session.mark_assisted))
    sizes = [(1700, 950), (1300, 800), (1920, 1080)]
    _report("Resizing", *max(table.stall(lambda size=size: window.resize(*size)) for size in sizes))
    play_until(screen, lambda: screen.game.phase is Phase.STANDINGS)
    for kind in ("pdf", "csv"):
        with patch.object(QFileDialog, "exec", partialmethod(_choose_file, f"{folder}/x.{kind}")):
            _report(
                f"Export as {kind}", *table.stall(window.menus.actions[kind].trigger, (folder / f"x.{kind}").exists)
            )
    start = perf_counter()
    _report(
        "The first deal's review",
        *table.stall(window.menus.actions["review"].trigger, lambda: bool(window.stack.top.reviewer.reviews)),
    )
    _report(
        "The review of a series that was never judged",
        table.stall(lambda: None, lambda: not window.stack.top.working)[0],
        perf_counter() - start,
    )
    window.close()


def _game(options: argparse.Namespace) -> list[str]:
    return [options.frozen] if options.frozen else [sys.executable, "-m", "lupaus_gui"]


def _choose_file(dialog: QFileDialog, name: str) -> int:
    """Show Qt's dialog for as long as a quick person would."""
    dialog.selectFile(name)
    QTimer.singleShot(500, dialog, dialog.accept)
    return QDialog.exec(dialog)


def _report(what: str, stall: float, seconds: float) -> None:
    print(f"{what}: {1000 * seconds:.0f} ms, longest stall {1000 * stall:.0f} ms")


FROM_OUTSIDE = {part.__name__: part for part in (launch, idle, memory)}
PARTS = FROM_OUTSIDE | {part.__name__: part for part in (frames, coach, stalls, library)}
parser = argparse.ArgumentParser(description=benchmark.__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS)
parser.add_argument("--frozen", help=f"a built app to measure in place of the source: {', '.join(FROM_OUTSIDE)}")
parser.add_argument("--series", type=int, default=50, help="to play while watching memory")
parser.add_argument("--saves", type=int, default=LIBRARY, help="in the library that is listed")
parser.add_argument("--seconds", type=int, default=900, help="of play at most, while watching frames")
arguments = parser.parse_args()
possible = FROM_OUTSIDE if arguments.frozen else PARTS
if inside := set(arguments.only or ()) - possible.keys():
    parser.error(f"only the source can be measured for {', '.join(sorted(inside))}")
app = application()
app.setQuitOnLastWindowClosed(False)
with TemporaryDirectory() as scratch:
    for name in dict.fromkeys(arguments.only or possible):
        PARTS[name](Path(scratch), arguments)
        spin(100)
