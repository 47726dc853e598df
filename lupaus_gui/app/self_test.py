"""`lupaus --self-test` proves an installed build by playing a series in the real window."""

import json
import logging
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from traceback import format_exception
from typing import Any

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lupaus_gui.app import autoplayer
from lupaus_gui.app.camera import photograph
from lupaus_gui.audio import mixer  # noqa: F401  (a frozen build could lack it, and the series is muted)
from lupaus_gui.play.coach_method import coach_code
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.players import Level
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.ui.shell.window import Window
from lupaus_gui.ui.table.play_screen import PlayScreen

_STUCK_SECONDS = 30


class Failure(Exception):
    pass


def self_test(options: Namespace, open_first_screen: Callable[[Window, Namespace], None]) -> int:
    faults: list[str] = []
    sys.excepthook = lambda *fault: faults.append("".join(format_exception(*fault)))
    logged = BufferingHandler(sys.maxsize)
    logging.getLogger("lupaus_gui").addHandler(logged)
    report: dict[str, Any] = {"totals": [], "deals": []}
    options.new = True
    with TemporaryDirectory(prefix="lupaus ä ", ignore_cleanup_errors=True) as folder:
        home = Home(Path(folder))
        preferences = Preferences(home)
        levels = list(Level)  # so that the code of every level is proved
        rivals = tuple(
            replace(rival, level=levels[-1 - seat % 4]) for seat, rival in enumerate(preferences.now.opponents)
        )
        preferences.change(pace=Pace.INSTANT, muted=True, opponents=rivals)
        window = Window(home, preferences, options.language or "")
        try:
            open_first_screen(window, options)
            window.show()
            report = describe(_play(window, partial(photograph, options.screenshots)))
        except Exception:
            sys.excepthook(*sys.exc_info())
        if window.series.session:
            window.series.session.save_error = ""  # or closing would ask what to do with the series
        window.close()
    faults += map(logged.format, logged.buffer)
    try:
        text = json.dumps({"ok": not faults, **report, "faults": faults[:10]}, indent=1)
        write_atomically(options.self_test, text.encode())
    except OSError as error:
        faults.append(f"The report cannot be written: {error}")
    print(faults[0] if faults else "The self-test passed.", file=sys.stderr if faults else sys.stdout)
    return 1 if faults else 0


def describe(series: Series) -> dict[str, Any]:
    deals = [
        {
            "dealer": deal.table.dealer,
            "cards": deal.table.cards,
            "hands": [list(map(str, hand)) for hand in deal.dealt],
            "turned": deal.table.turned and str(deal.table.turned),
            "bids": [cell.bid for cell in cells],
            "tricks": [cell.tricks for cell in cells],
            "points": [cell.points for cell in cells],
            "plays": list(map(str, deal.table.plays)),
        }
        for deal, cells in zip(series.deals, series.sheet.cells, strict=True)
    ]
    return {"totals": list(series.sheet.totals), "deals": deals}


def _play(window: Window, picture: Callable[[str], None]) -> Series:
    if not QTest.qWaitForWindowExposed(window):
        raise Failure("the window did not appear")
    deadline = monotonic() + _STUCK_SECONDS
    while not window.series.session and monotonic() < deadline:  # a daily series is first looked for
        autoplayer.spin(1)
    screen = _table(window)
    half = len(screen.game.series.sheet.sizes) // 2
    play_until(screen, lambda: screen.game.series.number == half and bool(screen.game.series.deal.table.plays))
    screen.game.pause(True)
    picture("table")
    record, path = screen.session.record, next(window.home.series.glob("*.lupaus"))
    window.screens.start()
    picture("start")
    window.series.open_file(path)
    screen = _table(window)
    if screen.session.record != record:
        raise Failure("the save did not reopen at the same card")
    play_until(screen, lambda: screen.game.phase is Phase.STANDINGS)
    play_until(screen, lambda: not (daily := screen.session.record.daily) or bool(daily.par))
    if load(path) != screen.session.record:
        raise Failure("the save differs from the series played")
    series = screen.game.series  # a change of language replaces the screen
    _prove_the_rest(window, picture)
    return series


def _prove_the_rest(window: Window, picture: Callable[[str], None]) -> None:
    """Load what a frozen build could lack and the series did not need."""
    coach_code()
    titles = set()
    for language in LANGUAGES:
        window.set_language(language)
        picture(f"standings-{language}")
        titles.add(tuple(menu.text() for menu in window.menuBar().actions()))
    if len(titles) < len(LANGUAGES):
        raise Failure("a language did not load")
    for name in ("settings", "about"):
        window.menus.actions[name].trigger()
        picture(name)
        if dialog := QApplication.activeModalWidget():
            dialog.close()


def _table(window: Window) -> PlayScreen:
    if not isinstance(window.stack.top, PlayScreen):
        raise Failure(f"the table did not open: {window.notices.texts}")
    return window.stack.top


def play_until(screen: PlayScreen, done: Callable[[], bool], seed: int = 0) -> None:
    rng, state, deadline = Random(seed), None, 0.0
    while not done():
        if state != (state := (screen.game.series.deal.table, screen.game.phase)):
            deadline = monotonic() + _STUCK_SECONDS
        elif monotonic() > deadline:
            raise Failure(f"the table is stuck at {state}")
        autoplayer.answer(screen.table, rng)
        autoplayer.spin(1)
