"""`lupaus --self-test` proves an installed build by playing a series in the real window."""

import json
import logging
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from traceback import format_exception
from typing import Any

from PySide6.QtTest import QTest

from lupaus_gui.play.game import Beat
from lupaus_gui.rules.players import Level
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.ui.table import robot
from lupaus_gui.ui.table.page import TablePage
from lupaus_gui.ui.window import Window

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
            report = describe(_play(window))
        except Exception:
            sys.excepthook(*sys.exc_info())
        if window.session:
            window.session.trouble = ""  # or closing would ask what to do with the series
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


def _play(window: Window) -> Series:
    if not QTest.qWaitForWindowExposed(window):
        raise Failure("the window did not appear")
    page = _table(window)
    half = len(page.game.series.sheet.sizes) // 2
    play_until(page, lambda: page.game.series.number == half and bool(page.game.series.deal.table.plays))
    page.game.pause(True)
    record, path = page.session.record, next(window.home.series.glob("*.lupaus"))
    window.show_start()
    window.open_file(path)
    page = _table(window)
    if page.session.record != record:
        raise Failure("the save did not reopen at the same card")
    play_until(page, lambda: page.game.beat is Beat.STANDINGS)
    if load(path) != page.session.record:
        raise Failure("the save differs from the series played")
    _prove_the_rest(window)
    return page.game.series


def _prove_the_rest(window: Window) -> None:
    """Load what a frozen build could lack and the series did not need."""
    import PySide6.QtPrintSupport  # noqa: F401

    from lupaus_gui.ui import mixer  # noqa: F401
    from lupaus_gui.ui.sheet import export  # noqa: F401

    for language, word in (("fi", "&Peli"), ("en", "&Game")):
        window.set_language(language)
        if window.menuBar().actions()[0].text() != word:
            raise Failure(f"the language {language} did not load")
    window.commands.about()


def _table(window: Window) -> TablePage:
    if not isinstance(window.page, TablePage):
        raise Failure(f"the table did not open: {window.notices.texts}")
    return window.page


def play_until(page: TablePage, done: Callable[[], bool], seed: int = 0) -> None:
    rng, state, deadline = Random(seed), None, 0.0
    while not done():
        if state != (state := (page.game.series.deal.table, page.game.beat)):
            deadline = monotonic() + _STUCK_SECONDS
        elif monotonic() > deadline:
            raise Failure(f"the table is stuck at {state}")
        robot.answer(page.table, rng)
        robot.spin(1)
