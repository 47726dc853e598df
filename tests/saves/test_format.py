import json
import tracemalloc
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.play.daily import daily_series
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import PLUMP, PRESETS, Trump
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.format import LARGEST_FILE, VERSION, decode, encode, load
from lupaus_gui.saves.record import History
from lupaus_gui.saves.settings import Settings
from tests.games import kept_record, played_record, tables

SAMPLES = Path(__file__).parent / "samples"
PLAYED, KEPT = ((SAMPLES / f"version-1-{kind}.lupaus").read_bytes() for kind in ("played", "kept"))
LATEST, ID = (SAMPLES / "version-2-played.lupaus").read_bytes(), "5b0c1e0e6f0a4c57a1d3b1f5c2e97a10"


def edited(data, *path, to):
    document = place = json.loads(data)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = to
    return json.dumps(document).encode()


def test_every_format_version_has_samples():
    assert {int(file.name.split("-")[1]) for file in SAMPLES.iterdir()} == set(range(1, VERSION + 1))


def test_version_1_opens_whole():
    played, kept = decode(PLAYED), decode(KEPT)
    assert (played.sheet.totals, played.game.number, played.game.deal.table.moves) == (
        (10, 12, 22, 12),
        3,
        (1, 0, 2, 2),
    )
    assert (played.players[1].name, played.players[1].level, played.assisted) == ("Aino", Level.CASUAL, True)
    assert (kept.sheet.totals, kept.finished, kept.sheet.rules.scoring) == ((11, 15, 20), True, PLUMP.scoring)
    assert [player.name for player in kept.players] == ["Äijä", "=1+1", "<b>x"]


def test_version_1_takes_its_identity_from_when_it_started():
    same_moment = edited(PLAYED, "started", to="2027-01-02T14:00:00+02:00")
    assert decode(PLAYED).identity == decode(same_moment).identity == "dbac061ec5a34a1cbc02ac0463b95fe0"
    assert decode(edited(PLAYED, "started", to="2027-01-02T12:00:01Z")).identity != decode(PLAYED).identity
    assert decode(encode(decode(PLAYED))) == decode(PLAYED)


def test_version_2_opens_whole():
    played, kept = (load(SAMPLES / f"version-2-{kind}.lupaus") for kind in ("played", "kept"))
    assert (played.game, kept.game) == (decode(PLAYED).game, decode(KEPT).game)
    assert (played.identity, played.opponent_failed, played.guest, kept.guest) == (ID, True, False, True)
    sittings, last_played = {"3f1c9a7be204": 1, "a80d55c1e9f3": 41}, datetime(2027, 1, 3, 18, 30, tzinfo=UTC)
    assert played.history == History(sittings, last_played, 1799000400000, 1798891260000)
    assert decode(encode(played)).history == played.history


def test_the_later_house_rules_open_whole():
    record = load(SAMPLES / "version-2-house-rules.lupaus")
    changes = {"largest_hand": 3, "trump": Trump.ROTATING, "rotation": "SDCH", "hook_from": 3}
    assert (record.game.rules, record.sheet.totals) == (replace(PRESETS["romanian"], **changes), (1, -2, 16))


def test_a_later_releases_keys_are_written_back():
    assert json.loads(encode(decode(edited(LATEST, "tournament", to={"day": 3}))))["tournament"] == {"day": 3}


def nested(levels, numbers=1):
    return edited(LATEST, "tournament", to="here").replace(
        b'"here"', b"[" * levels + b",".join([b"0"] * numbers) + b"]" * levels
    )


def test_a_later_key_may_be_16_levels_deep():
    assert json.loads(encode(decode(nested(16))))["tournament"] == json.loads(nested(16))["tournament"]


@pytest.mark.parametrize(("levels", "numbers"), [(17, 1), (900, 100_000), (20_000, 1), (1_000_000, 1)])
def test_a_deeper_one_is_refused_without_filling_the_memory(levels, numbers):
    data = nested(levels, numbers)
    tracemalloc.start()
    try:
        with pytest.raises(SaveError, match="damaged"):
            decode(data)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


@given(tables(), st.integers(0, 2**64 - 1), st.integers(0, 200))
def test_a_series_reopens_at_any_card(table, seed, moves):
    rules, players = table
    for record in (
        played_record(players, seed=seed, rules=rules, moves=moves),
        kept_record("ABCDEFG"[:players], seed=seed, rules=rules, moves=moves),
    ):
        assert decode(encode(record)) == record
    assert str(SeriesCode(decode(encode(record)).game.rules, players, seed)) == str(SeriesCode(*table, seed))


@pytest.mark.parametrize(
    "through_an_editor",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: text.replace("5D 4C AD", " 5d  4c ad ").replace('"Aino"', '" Aino "').encode() + b"\n\n",
    ],
)
def test_a_save_that_went_through_an_editor_opens_as_before(through_an_editor):
    for data in (PLAYED, KEPT):
        assert decode(through_an_editor(data.decode())) == decode(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", Cause.CUT_SHORT),
        (PLAYED[:700], Cause.CUT_SHORT),
        (PLAYED[:-3], Cause.CUT_SHORT),
        (b"\x89PNG\r\n", Cause.FOREIGN),
        (b'{"name": "other"}', Cause.FOREIGN),
        (b"[" * 1_000_000, Cause.FOREIGN),
        (PLAYED + b" " * LARGEST_FILE, Cause.TOO_LARGE),
        (edited(PLAYED, "version", to=VERSION + 1), Cause.NEWER),
        (edited(LATEST, "rules", "jokers", to=2), Cause.NEWER),
        (edited(LATEST, "rules", "own_points", to={"off": 10**9}), Cause.DAMAGED),
        (edited(LATEST, "rules", "rotation", to="HH"), Cause.DAMAGED),
        (edited(LATEST, "id", to="../../elsewhere"), Cause.DAMAGED),
        (edited(LATEST, "sequence", to=10**30), Cause.DAMAGED),
        (edited(LATEST, "note", to="\ud800"), Cause.DAMAGED),
        (edited(LATEST, "note", to=[0] * 200_000), Cause.DAMAGED),
        (edited(PLAYED, "game", "deals", 0, "plays", to="AS 4C"), Cause.ILLEGAL_MOVE),
        (edited(PLAYED, "game", "deals", 0, "plays", to="2C 5D"), Cause.ILLEGAL_MOVE),
        (edited(PLAYED, "game", "deals", 0, "plays", to="2C"), Cause.ILLEGAL_MOVE),
        (edited(PLAYED, "game", "deals", 3, "bids", to=[1, 0, 1, 0]), Cause.ILLEGAL_MOVE),
        (edited(KEPT, "game", "deals", 0, "tricks", to=[2, 2, 2]), Cause.ILLEGAL_MOVE),
        (edited(PLAYED, "game", "deals", 0, "hands", 0, to="AS AH AD"), Cause.DAMAGED),
        (edited(PLAYED, "rules", "largest_hand", to=10**9), Cause.DAMAGED),
        (edited(PLAYED, "rules", "scoring", to="golf"), Cause.DAMAGED),
        (PLAYED.replace(b'"scoring"', b'"Scoring"'), Cause.DAMAGED),
        (edited(PLAYED, "players", 2, "level", to=None), Cause.DAMAGED),
        (edited(KEPT, "players", 1, "level", to="expert"), Cause.DAMAGED),
        (edited(PLAYED, "started", to="0001-01-01T00:00:00+10:00"), Cause.DAMAGED),
        (edited(PLAYED, "players", 1, "portrait", to=10**30), Cause.DAMAGED),
        (encode(daily_series(Settings(), date.min)), Cause.DAMAGED),
        (edited(KEPT, "game", "first_dealer", to=3), Cause.DAMAGED),
        (PLAYED.replace(b",", b";", 1), Cause.DAMAGED),
    ],
    ids=lambda value: value if isinstance(value, Cause) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_left_untouched(tmp_path, data, cause):
    path = tmp_path / "bad.lupaus"
    path.write_bytes(data)
    with pytest.raises(SaveError) as refusal:
        load(path)
    assert refusal.value.cause is cause
    assert path.read_bytes() == data


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "gone.lupaus"):
        with pytest.raises(SaveError, match="unreadable"):
            load(path)
