"""Draw every screen and dialog, with full data, into PNG files. Run it with `python -m tools.gallery FOLDER`."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.app.self_test import play_until
from lupaus_gui.app.start_up import application
from lupaus_gui.play.daily import daily_series
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.daily import Daily
from lupaus_gui.rules.house import PLUMP, PRESETS, HouseRules, Order, Trump
from lupaus_gui.rules.players import Level, Player
from lupaus_gui.rules.sheet import Row
from lupaus_gui.saves.format import encode
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview, Decision, Fault, add_reviews, deal_keys
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.ui.paint.theme import accent_palette
from lupaus_gui.ui.shell.window import Window
from tools.stress.records import evening, played_record, random_series, record_when

SIZES = ("1024x640", "1366x768", "2560x1440")
# The light and dark palettes of Qt's Fusion style
THEMES = {"light": ("#efefef", "#ffffff", "#f7f7f7", "#000000"), "dark": ("#323232", "#242424", "#2b2b2b", "#f0f0f0")}
LOOKS = (*THEMES, "large")
SHORT = HouseRules(Order.DOWN, 4, trump=Trump.ROTATING)
NAMES = (
    "Anna-Maria Virtanen-Korhonen vanhempi",
    "Anna-Maria Virtanen-Korhonen nuorempi",
    "Äijä",
    "Mummo",
    "=1+1",
    "<b>x",
)


def theme_palette(theme: str) -> QPalette:
    ground, base, alternate, text = map(QColor, THEMES[theme])
    palette, role = QPalette(ground, ground), QPalette.ColorRole
    palette.setColor(role.Base, base)
    palette.setColor(role.AlternateBase, alternate)
    for writing in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(writing, text)
    palette.setColor(role.PlaceholderText, QColor(*text.getRgb()[:3], 128))
    return accent_palette().resolve(palette)


def wait_for(done: Callable[[], object]) -> None:
    deadline = monotonic() + 180
    while not done():
        assert monotonic() < deadline, "it never came"
        spin(5)


def _kept(moves: int = 10**6, rules: HouseRules = SHORT) -> Record:
    return Record(tuple(map(Player, NAMES)), random_series(len(NAMES), rules=rules, moves=moves).sheet)


def _dialog(window: Window) -> QDialog:
    (dialog,) = (one for one in window.findChildren(QDialog) if one.isVisible())
    return dialog


def _made_up_reviews(record: Record) -> Iterator[tuple[str, DealReview]]:
    """As if by an earlier coach, so that there is a rating while the series are being judged anew."""
    for number, key in enumerate(deal_keys(Summary.of(record))):
        yield key, DealReview(number, 0, 8, (Decision(0, (0, 1.2 * (number % 2)), 1, 0, True, fault=Fault.TOO_SOON),))


def _house_details(window: Window, tab: int) -> None:
    window.stack.top.house.click()
    _dialog(window).presets.buttons[3 if tab == 2 else 4].click()
    _dialog(window).tabs.buttons[tab].click()


def _fill_library(home: Home) -> None:
    for seed in range(14):
        record = played_record(
            3 + seed % 5, seed=seed, rules=SHORT if seed % 4 else PLUMP, moves=60 if seed == 3 else 10**6
        )
        rivals = (replace(one, level=list(Level)[seed % 4]) for one in record.players[1:])
        record = Record((record.players[0], *rivals), record.game, started=record.started - timedelta(days=seed))
        write_atomically(home.series / f"{seed}.lupaus", encode(record))
        add_reviews(home, record.identity, dict(_made_up_reviews(record)))
    write_atomically(home.series / "torn.lupaus", b"")


def _tables(window: Window) -> Iterator[str]:
    begin, stack, do = window.series.begin, window.stack, window.menus.actions
    begin(record_when(lambda deal: deal.table.turn == 0 and deal.table.barred_bid is not None))
    do["chances"].trigger()
    wait_for(lambda: stack.top.table.moment.captions)
    yield "bidding"
    do["hint"].trigger()
    wait_for(lambda: stack.top.table.moment.marked is not None)
    yield "bidding with a hint"
    for players in (3, 7):
        begin(record_when(lambda deal, n=players: deal.table.turn == 0 and len(deal.table.plays) == 3 * n - 1, players))
        yield f"play of {players}"
        do["hint"].trigger()
        wait_for(lambda: stack.top.table.moment.marked is not None)
        yield f"hint among {players}"
    begin(
        record_when(
            lambda deal: deal.table.turn == 0 and len(deal.table.plays) == 6,
            rules=replace(PRESETS["romanian"], order=Order.DOWN, largest_hand=6),
        )
    )
    yield "play under house rules"
    do["tracker"].trigger()
    yield "card tracker"
    begin(played_record(moves=44))
    do["code"].trigger()
    yield "summary under a notice"
    window.preferences.change(worst_choice=True)
    begin(played_record(7, rules=SHORT, moves=35))
    wait_for(lambda: stack.top.adviser.judge.review(0))
    yield "summary with the worst choice"
    begin(record_when(lambda deal: deal.table.turn == 0 and len(deal.table.bids) == 6, 7))
    do["hint"].trigger()
    wait_for(lambda: stack.top.table.moment.marked is not None)
    yield "bid hint among 7"
    begin(played_record(5, rules=SHORT))
    wait_for(lambda: stack.top.tabs.story.rating.isVisible())
    yield "standings"
    do["review"].trigger()
    stack.top.panel.cancel.click()
    yield "review under way"
    stack.top.panel.cancel.click()
    wait_for(lambda: not stack.top.working)
    yield "review"
    stack.top.panel.worst.click()
    stack.top.panel.cards.activated.emit(stack.top.panel.decisions.index(0))
    yield "review of the worst"
    stack.top.panel.show_me.click()
    wait_for(lambda: stack.top.showing)
    stack.top.showing.stop()
    yield "review showing"
    stack.top.panel.retry.click()
    yield "retry"
    do["guide"].trigger()
    play_until(stack.top, lambda: stack.top.game.can_bid)
    yield "guided game"


def _setting_out(window: Window) -> Iterator[str]:
    window.screens.new_series()
    yield "new series"
    window.stack.top.code.setText(str(SeriesCode(PLUMP, 7, 1)))
    window.stack.top.table.seats[2].click()
    yield "new series by code"
    window.preferences.change(kept_names=NAMES[:5])
    window.screens.new_sheet()
    yield "new sheet"


def _scorekeeper(window: Window) -> Iterator[str]:
    window.series.begin(_kept())
    yield "kept standings"
    record = _kept(moves=30)
    for name, bids in (("kept bidding", (1, 0, 0, 1, 0)), ("kept bids", (1, 0, 0, 1, 0, 2))):
        window.series.begin(Record(record.players, record.sheet.with_row(1, Row(bids))))
        yield name
    for name, players in (("kept for two", 2), ("kept for ten", 9)):
        window.series.begin(evening(players, deals=4, changes=players > 2))
        yield name


def _evenings(window: Window) -> Iterator[str]:
    for seed in range(9):
        record = evening(3 + seed % 4, seed, changes=seed % 3 == 0)
        record = replace(record, started=record.started - timedelta(days=6 * seed))
        write_atomically(window.home.series / f"evening {seed}.lupaus", encode(record))
    window.screens.evenings()
    wait_for(lambda: window.stack.top.league)
    yield "evenings"
    window.stack.back()


def _daily(window: Window) -> Iterator[str]:
    settings, today, stack = window.preferences.now, date.today(), window.stack
    window.screens.daily()
    wait_for(lambda: stack.top.listed)
    yield "daily to play"
    for back in (0, 1, 2, 3):
        record = daily_series(settings, day := today - timedelta(days=back))
        code, own = record.game.code, random_series(4, record.game.seed, record.game.rules)
        expert = random_series(4, code.seed, code.rules, choices=back)
        window.series.begin(replace(record, game=own, daily=Daily(day, back != 3, expert)))
    yield "daily standings"
    stack.top.par_panel.watch.click()
    stack.top.later.click()
    yield "watching the expert"
    window.screens.daily()
    wait_for(lambda: stack.top.listed)
    yield "daily played"


def _puzzles(window: Window) -> Iterator[str]:
    window.screens.puzzles()
    screen = window.stack.top
    for theme in (1, 2):
        screen.themes.buttons[theme].click()
        yield f"puzzle {theme}"
        options = screen.posed.weighing.options
        screen.table.chosen.emit(sorted(options, key=lambda one: one.lost)[1 - theme].move)
        yield f"puzzle {theme} answered"
    window.stack.back()


def _friend(window: Window) -> Iterator[str]:
    theirs = played_record(seed=99)
    write_atomically(
        path := window.home.folder / "friend.lupaus",
        encode(replace(theirs, players=(Player("Pekka"), *theirs.players[1:]))),
    )
    for name in ("friend's challenge", "against a friend"):
        window.series.open_file(path)
        wait_for(lambda: window.stack.top.looked)
        yield name
        window.series.begin(Record(theirs.players, random_series(seed=99, choices=1)))


def screens(window: Window) -> Iterator[tuple[str, QWidget]]:
    """Shows each in turn, starting from an empty home. Yields its name, and the window that holds it."""
    window.preferences.change(guide_offered=False)
    window.screens.start()
    wait_for(lambda: window.stack.top.listed)
    yield "first start", window
    window.screens.progress()
    wait_for(lambda: window.stack.top.statistics)
    yield "no progress", window
    _fill_library(window.home)
    for part in (_setting_out, _daily, _puzzles, _friend, _tables, _scorekeeper, _evenings):
        yield from ((name, window) for name in part(window))
    shows = {
        name: window.menus.actions[name].trigger for name in ("settings", "rename", "chart", "rules", "keys", "about")
    }
    shows["correction"] = window.stack.top.correct_button.click
    shows["seating"] = lambda: (window.stack.top.players_button.click(), _dialog(window).join.click())
    shows["spellings"] = lambda: (
        window.screens.evenings(),
        wait_for(lambda: window.stack.top.league),
        window.stack.top.join.click(),
    )
    shows["house rules"] = lambda: (window.screens.new_series(), window.stack.top.house.click())
    for tab, name in enumerate(("dealing", "play", "points"), 1):
        shows[f"house rules of {name}"] = partial(_house_details, window, tab)
    for name, show in shows.items():
        show()
        yield name, _dialog(window)
        _dialog(window).reject()
    window.screens.start()
    wait_for(lambda: window.stack.top.listed and window.stack.top.series_list.rating.isVisible())
    yield "start", window
    window.screens.progress()
    wait_for(lambda: window.stack.top.skill.isVisible())
    yield "progress", window


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument(
        "--looks", nargs="+", choices=LOOKS, default=LOOKS, help="large is light, with an 18-point font"
    )
    options = parser.parse_args()
    usual = application().font()
    for language, size, look in product(options.languages, options.sizes, options.looks):
        QApplication.setPalette(theme_palette(look if look in THEMES else "light"))
        QApplication.setFont(QFont(usual.family(), 18) if look == "large" else usual)
        folder = options.folder / f"{language}-{size}-{look}"
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            home = Home(Path(scratch))
            window = Window(home, Preferences(home), language)
            window.preferences.change(pace=Pace.INSTANT, muted=True, reduced_motion=True)
            window.setFixedSize(*map(int, size.split("x")))
            window.show()
            for name, shown in screens(window):
                spin(150)
                shown.grab().save(str(folder / f"{name}.png"))
            window.close()
            window.deleteLater()


if __name__ == "__main__":
    main()
