"""How long the window is deaf during each long task, and during the dialogs that no key opens."""

from functools import partial
from shutil import rmtree
from unittest.mock import patch

from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.ui.shell.window import Window
from tools.benchmark.bench import Bench, ms
from tools.benchmark.inside import open_window, stall
from tools.benchmark.libraries import UNDER_WAY, loose_file
from tools.stress.records import evening, played_record


def stalls(bench: Bench) -> None:
    window = open_window(bench.libraries.home(1))
    window.screens.new_series()
    _dialog(window, window.stack.top.house)
    window.series.begin(evening(deals=9))
    for button in (window.stack.top.correct_button, window.stack.top.players_button):
        _dialog(window, button)
    window.screens.puzzles()
    stall(lambda: None, lambda: window.stack.top.looked)
    _report("The slowest of ten puzzles", *max(stall(window.stack.top.pose_next) for _ in range(10)))
    _while_the_coach_works(window)
    window.close()


def _dialog(window: Window, button: QAbstractButton) -> None:
    spin(300)
    _report(button.text(), *stall(button.click))
    for dialog in window.findChildren(QDialog):
        dialog.reject()


def _while_the_coach_works(window: Window) -> None:
    record, actions = played_record(5, seed=13), window.menus.actions
    window.series.begin(record)
    spin(1000)
    _report("Saving", *stall(window.series.session.mark_assisted))
    sizes = [(1700, 950), (1300, 800), (1920, 1080)]
    _report("Resizing", *max(stall(partial(window.resize, *size)) for size in sizes))
    for kind in ("pdf", "csv"):
        path = window.home.folder / f"sheet.{kind}"
        with patch.object(QFileDialog, "exec", return_value=1), patch.object(QFileDialog, "selectedFiles") as chosen:
            chosen.return_value = [str(path)]
            _report(f"Export as {kind}", *stall(actions[kind].trigger, path.exists))
    window.series.begin(played_record(5, seed=14))
    first = stall(actions["review"].trigger, lambda: bool(window.stack.top.reviewer.reviews))
    rest = stall(lambda: None, lambda: not window.stack.top.working)
    _report("The first deal's review, never judged before", *first)
    _report("The rest of it", *rest)


def no_cache(bench: Bench) -> None:
    """As after an upgrade."""
    for size in bench.sizes:
        window = open_window(bench.libraries.home(size))
        window.series.begin(played_record(moves=0))  # so that the list stops, and the table's code is loaded
        window.series.leave()
        rmtree(window.home.cache)
        _without_a_cache(window, f"{size} series, no cache")
        window.close()


def _without_a_cache(window: Window, of: str) -> None:
    opening = partial(window.series.open_file, loose_file(window.home, UNDER_WAY))
    _report(f"Opening a copy, {of}", *stall(opening, lambda: bool(window.series.session)))
    _report(f"The first rows, {of}", *stall(window.screens.start, lambda: getattr(window.stack.top, "listed", False)))
    _report(f"The rest of the list, {of}", *stall(lambda: None, lambda: window.stack.top.series_list.listing.whole))


def _report(what: str, longest: float, seconds: float) -> None:
    print(f"{what}: {ms(seconds)}, longest stall {ms(longest)}")
