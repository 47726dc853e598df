from dataclasses import replace
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.play.new_series import rematch
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.evenings import League, Tally, evenings_of, joined
from lupaus_gui.saves.format import decode, encode, load
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Settings
from lupaus_gui.saves.summary import Summary
from lupaus_gui.saves.versions import Version, branches
from tests.games import played_record
from tests.saves.test_format import SAMPLES, edited
from tools.stress.records import evening

SAMPLE = SAMPLES / "version-2-evening.lupaus"
FIRST_WINS = Sheet(HouseRules(Order.DOWN, 2), 2, 1).with_row(0, Row((2, 1), (2, 0)))


def on(day, names, sheet=FIRST_WINS, ended=True):
    started = datetime(2026, 7, day, 23, 50).astimezone()
    return Summary.of(Record(tuple(map(Player, names.split())), sheet, started, ended_early=ended))


def table(*summaries, spellings=(), first=1, last=31):
    return League.of(evenings_of(summaries, dict(spellings)), date(2026, 7, first), date(2026, 7, last)).table()


@given(st.integers(2, 9), st.integers(0, 99), st.integers(0, 19))
def test_an_evening_reopens_after_any_deal(players, seed, deals):
    record = evening(players, seed, deals)
    assert decode(encode(record)) == record
    assert Summary.of(record).deal_ends[-1:] in ([], [len(record.moves)])


def test_the_sample_opens_whole():
    record = load(SAMPLE)
    assert (record.title, record.sheet.irregular, record.sheet.newcomers) == ("Juhannus <b>mökillä", {3}, (10,))
    assert record.sheet.totals == (56, 54, 59, 36)
    assert [len(row.bids) for row in record.sheet.rows] == [3, 4, 3, 4, 4, 3]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("seatings",), []),
        (("newcomers",), []),
        (("newcomers",), [1, 2, 3, 4, 5]),
        (("seatings", 0, "deal"), 18),
        (("seatings", 1, "deal"), 1),
        (("seatings", 0, "ring"), []),
        (("seatings", 0, "ring", 0), 99),
        (("deals", 3, "as_played"), False),
        (("kind",), "kept"),
    ],
)
def test_a_damaged_evening_is_refused(path, value):
    with pytest.raises(SaveError):
        decode(edited(SAMPLE.read_bytes(), "game", *path, to=value))


def test_a_changed_table_is_the_same_series_but_no_other_seating_stands_for_it():
    before = evening(3, deals=1)
    after = replace(before, game=before.sheet.reseated((0, 1)))
    versions = [
        Version.of(replace(one, history=replace(one.history, sittings={s: 1})))
        for one, s in ((before, "a"), (after, "b"))
    ]
    assert (versions[0].series, len(branches(versions))) == (versions[1].series, 2)
    assert Version.of(replace(evening(3), identity=before.identity)).series == versions[0].series


def test_those_still_at_the_table_play_again():
    record = evening(3)
    again, ring = rematch(record, Settings()), record.sheet.seating(19).ring
    assert [again.players[seat] for seat in again.sheet.bidders(0)] == [record.players[seat] for seat in ring]


def test_people_are_known_by_name_in_any_case_and_called_as_last_written():
    assert table(on(1, "äijä Aino"), on(2, "ÄIJÄ Eero"), on(3, "aino Äijä"), Summary.of(played_record())) == [
        Tally("Äijä", 3, 2, 3, 24, 2),
        Tally("aino", 2, 1, 2, 12, 1),
        Tally("Eero", 1, 0, 1, 0, 0),
    ]


def test_the_span_has_both_its_ends_in_local_days():
    assert table(*(on(day, "A B") for day in (1, 2, 3, 4)), first=3, last=2)[0].evenings == 2


def test_joined_spellings_are_one_person_even_through_a_third():
    spellings = joined(joined({}, "Mumo", "Mummo"), "mummo", "Helmi")
    assert table(on(1, "MUMO B"), on(2, "Mummo B"), on(3, "Helmi B"), spellings=spellings)[0][:3] == ("Helmi", 3, 3)


def test_a_starting_total_can_win_but_is_not_points_scored():
    sheet = FIRST_WINS.reseated((2, 0), newcomers=[50]).with_row(1, Row((1, 1), (0, 1)))
    assert table(on(1, "A B C", sheet))[0] == Tally("C", 1, 1, 1, 0, 0)


def test_an_evening_under_way_has_no_winner():
    assert table(on(1, "A B", ended=False))[0] == Tally("A", 1, 0, 1, 12, 1)
