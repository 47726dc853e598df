"""Libraries to measure with. They take minutes to make, so they are made once and then linked."""

import os
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from msgspec import structs

from lupaus_gui.ai.weighing import Option, Weighing
from lupaus_gui.play.assessment import CAUGHT_UP
from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.decisions import decision, turns_to_judge
from lupaus_gui.rules.deal import Deal
from lupaus_gui.saves.form import forms_of
from lupaus_gui.saves.format import encode
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview, add_reviews, deal_keys, read_reviews
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.saves.summary import Summary
from tools.stress.records import evening, played_record

UNDER_WAY, FINISHED, KEPT = range(3)  # the numbers of three of the series
_REVIEWED = 2000  # the latest
_LATEST = datetime(2026, 12, 1, tzinfo=UTC)


def numbered_record(number: int) -> Record:
    """Each has cards of its own, and every fiftieth is an evening with real cards."""
    if number == UNDER_WAY:
        record = next(one for moves in range(420, 460) if _asks_a_card(one := played_record(moves=moves)))
    else:
        record = evening(seed=number) if number % 50 == KEPT else played_record(3 + number % 5, seed=1 + number)
    return replace(record, identity=f"{number:032x}", started=_LATEST - timedelta(hours=number))


def file_of(home: Home, number: int) -> Path:
    """Under a name of the user's own, which tells the game nothing."""
    return home.series / f"{number}.lupaus"


def loose_file(home: Home, number: int) -> Path:
    """A copy of that series, outside the library."""
    (path := home.folder / f"copy of {number}.lupaus").write_bytes(encode(numbered_record(number)))
    return path


class Libraries:
    def __init__(self, kept: Path, scratch: Path) -> None:
        self._kept, self._scratch = kept, scratch

    def home(self, size: int) -> Home:
        """A new one, at the instant pace. The game replaces files and never writes into one, so links are safe."""
        made, home = _made(self._kept, size), Home(Path(mkdtemp(dir=self._scratch)))
        shutil.copytree(made.folder, home.folder, copy_function=os.link, dirs_exist_ok=True)
        Preferences(home).change(pace=Pace.INSTANT, guide_offered=True, can_continue=True, language="en")
        return home


@cache
def _made(kept: Path, size: int) -> Home:
    """With its caches up to date."""
    home = Home(kept / str(size))
    home.series.mkdir(parents=True, exist_ok=True)
    for number in range(len(list(home.series.iterdir())), size):
        _add(home, number)
    counted = whole_listing(home).counted
    for summary in counted[: 2 * CAUGHT_UP]:  # or the coach would judge them again
        reviews = read_reviews(home, summary).items()
        fresh = {key: structs.replace(one, coach=coach_method()) for key, one in reviews if one.coach != coach_method()}
        if fresh:
            add_reviews(home, summary.identity, fresh)
    forms_of(home, counted)
    return home


def _asks_a_card(record: Record) -> bool:
    deal = record.game.deal
    return deal.table.turn == 0 and not deal.table.bidding and len(deal.legal_moves()) > 1


def _add(home: Home, number: int) -> None:
    record, rng = numbered_record(number), Random(number)
    if record.played and number < _REVIEWED:
        keys = deal_keys(Summary.of(record))
        reviews = {key: _made_up_review(record.game.deals[deal], deal, rng) for deal, key in enumerate(keys)}
        add_reviews(home, record.identity, reviews)
    file_of(home, number).write_bytes(encode(record))


def _made_up_review(deal: Deal, number: int, rng: Random) -> DealReview:
    """Of a real one's shape and size, with random figures: judging would take half a minute a series."""

    def figures(count: int, most: float = 1) -> tuple[float, ...]:
        return tuple(round(rng.uniform(0, most), 2) for _ in range(count))

    decisions = []
    for view in turns_to_judge(deal):
        if len(moves := view.legal_moves()) > 1:
            best, losses = rng.choice(moves), figures(len(moves), 1.2)
            options = tuple(
                Option(move, lost * (move != best), 0.15 * (move != best), *figures(2), figures(view.table.players, 9))
                for move, lost in zip(moves, losses, strict=True)
            )
            weighing = Weighing(options, best, figures(len(view.hand)), 0, tuple(one.lost for one in options))
            decisions.append(decision(view, weighing, deal.table.moves[len(view.table.moves)]))
    return DealReview(number, 0, 6.0, tuple(decisions))
