"""From a key to the screen or dialog that it opens. Each is the first of its process, and so has its code to load."""

from functools import partial
from statistics import median
from typing import NamedTuple

from lupaus_gui.app.single_instance import hand_over
from lupaus_gui.saves.home import Home
from tools.benchmark.bench import Bench, ms
from tools.benchmark.libraries import FINISHED, KEPT, UNDER_WAY, file_of, loose_file
from tools.benchmark.outside import Answer, running_game


class _Case(NamedTuple):
    name: str
    keys: str = ""  # of which the last is timed
    file: int | None = None  # to hand over instead, as a double click does
    at_table: bool = False


_OF_THE_LIBRARY = (
    _Case("Continue", "space"),
    _Case("The start screen", "ctrl+w", at_table=True),
    _Case("Progress", "ctrl+t"),
    _Case("Today's series", "ctrl+d"),
    _Case("Puzzles", "ctrl+u"),
    _Case("All evenings", "alt+g a"),
    _Case("A finished series", file=FINISHED),
)
_OTHERS = (
    _Case("A kept sheet", file=KEPT),
    _Case("Set the table", "ctrl+n"),
    _Case("A new sheet", "ctrl+k"),
    _Case("The guided game", "alt+h g"),
    _Case("Settings", "ctrl+comma"),
    _Case("Rules", "F1"),
    _Case("Keys", "alt+h k"),
    _Case("About", "alt+h a"),
    _Case("Open", "ctrl+o"),
    _Case("The review", "ctrl+r", at_table=True),
    _Case("The chart", "ctrl+g", at_table=True),
    _Case("Names", "alt+e n", at_table=True),
    _Case("Print", "ctrl+p", at_table=True),
    _Case("Export as PDF", "alt+g d", at_table=True),
    _Case("Choosing a card", "Right", at_table=True),
    _Case("The last trick", "l", at_table=True),
    _Case("The card tracker", "c", at_table=True),
    _Case("A hint", "h", at_table=True),
    _Case("A new series", "Tab space"),
)


def screens(bench: Bench) -> None:
    for number, (size, home) in enumerate(bench.homes()):
        for case in _OF_THE_LIBRARY + (() if number else _OTHERS):
            answers = [_open(bench, home, case) for _ in range(bench.rounds)]
            first, last, cpu = (ms(median(part)) for part in zip(*answers, strict=True))
            print(f"{case.name}, {size}: first frame {first}, whole {last}; CPU {cpu}")


def _open(bench: Bench, home: Home, case: _Case) -> Answer:
    with running_game([*bench.game, *[file_of(home, UNDER_WAY)] * case.at_table], home) as game:
        if case.file:
            return game.answer(partial(hand_over, home, loose_file(home, case.file)))
        *leading, timed = case.keys.split()
        for key in leading:
            game.press(key)
            game.rest()
        return game.answer(partial(game.press, timed))
