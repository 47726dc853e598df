"""The options of `lupaus`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec

from lupaus_gui import __version__
from lupaus_gui.rules.code import SEEDS
from lupaus_gui.rules.house import PRESETS
from lupaus_gui.rules.players import TABLE_SIZES
from lupaus_gui.text.languages import LANGUAGES

_LARGEST_REPORT = 5_000_000
_YEARS = range(1900, 3000)


def parse(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser("lupaus", description="The Finnish trick-taking card game Lupaus (Oh Hell).")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="saved series (.lupaus) to open")
    parser.add_argument("--language", type=_word, choices=LANGUAGES, help="the language for this run")
    parser.add_argument("--players", type=int, choices=TABLE_SIZES, metavar="N", help="start a series for 3 to 7")
    parser.add_argument("--seed", type=_seed, metavar="S", help="start a series with the cards of this number")
    parser.add_argument("--rules", type=_word, choices=list(PRESETS), help="start a series with these rules")
    parser.add_argument(
        "--daily", nargs="?", type=_day, const=date.today(), metavar="DATE", help="open that day's series, or today's"
    )
    parser.add_argument("--self-test", type=Path, metavar="REPORT.json", help="play a series and report on it")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="keep pictures of the self-test there")
    parser.add_argument("--version", action="version", version=f"Lupaus {__version__}")
    options = parser.parse_args(arguments)
    options.new = any(option is not None for option in (options.players, options.seed, options.rules))
    if options.files and (options.new or options.self_test):
        parser.error("FILE opens a saved series, so it cannot go with --players, --seed, --rules or --self-test")
    if options.daily and (options.files or options.new):
        parser.error("--daily has its own cards and rules, so it cannot go with FILE, --players, --seed or --rules")
    if options.rules and (options.players or 0) > (most := PRESETS[options.rules].most_players):
        parser.error(f"--rules {options.rules} has a short pack, which is enough for {most} players at most")
    if options.screenshots and not options.self_test:
        parser.error("--screenshots goes only with --self-test")
    if options.self_test and not _may_be_replaced(options.self_test):
        parser.error(f"--self-test replaces only an earlier report, and {options.self_test} is another file")
    return options


def _may_be_replaced(path: Path) -> bool:
    try:
        if not path.is_file() or not path.stat().st_size:
            return True
        report = path.stat().st_size < _LARGEST_REPORT and msgspec.json.decode(path.read_bytes())
    except OSError, ValueError, RecursionError, msgspec.DecodeError:
        return False
    return isinstance(report, dict) and report.keys() >= {"ok", "totals", "deals"}


def _day(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text.strip())).year in _YEARS:
            return day
    raise ArgumentTypeError(f"a date is written as 2026-12-30, in a year from {_YEARS[0]} to {_YEARS[-1]}")


def _word(text: str) -> str:
    return text.strip().lower()


def _seed(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > 40 or int(text) not in SEEDS:
        raise ArgumentTypeError(f"a seed is a whole number from 0 to {SEEDS[-1]}")
    return int(text)
