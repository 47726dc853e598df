from dataclasses import replace
from datetime import UTC, datetime

import pytest

from lupaus_gui.rules.players import Level
from lupaus_gui.saves.format import encode
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Pace
from tests.games import kept_record, played_record


@pytest.fixture
def start(qtbot, window, home):
    played = played_record(3, moves=20)
    experts = (played.players[0], *(replace(one, level=Level.EXPERT) for one in played.players[1:]))
    kept = kept_record(("Äijä", "Mummo", "Aino"), moves=20)
    for month, (players, game) in enumerate(
        [(played.players, played.game), (experts, played.game), (kept.players, kept.game)], 3
    ):
        record = Record(players, game, started=datetime(2026, month, 15, 12, tzinfo=UTC))
        write_atomically(home.series / f"{month}.lupaus", encode(record))
    window.screens.start()
    qtbot.waitUntil(lambda: window.stack.top.listed and window.stack.top.series_list.listing.whole)
    return window.stack.top


@pytest.mark.parametrize(
    ("sought", "months"),
    [("", [3, 4, 5]), (" AINO ", [3, 4, 5]), ("a\u0308ij", [5]), ("eero expert", [4]), ("march", [3]), ("nobody", [])],
)
def test_series_are_found_by_name_level_and_date(qtmodeltester, start, sought, months):
    start.series_list.search.setText(sought)
    qtmodeltester.check(model := start.series_list.model)
    assert sorted(entry.summary.started.month for entry in model.entries) == months


def test_a_search_does_not_change_what_continues(window, start):
    latest = start.series_list.to_continue.summary.identity
    start.series_list.search.setText("nobody")
    start.resume.click()
    assert window.series.session.record.identity == latest


def test_the_new_series_button_tells_the_length(window, start):
    window.preferences.change(players=7, pace=Pace.NORMAL)
    assert start.quick.accessibleDescription() == "7 players · Casual · Lupaus\n13 deals · about 11 min"
