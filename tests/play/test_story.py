import pytest

from lupaus_gui.play.matching import matched_levels, mean_mark
from lupaus_gui.play.new_series import rematch
from lupaus_gui.play.rating import LEVEL_MARKS
from lupaus_gui.play.seating import TableChoices, seated
from lupaus_gui.play.story import turning_point
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.bests import Bests
from lupaus_gui.saves.settings import Settings
from lupaus_gui.saves.summary import Summary
from tools.stress.records import played_record

RECORDS = [played_record(3, seed=seed, rules=HouseRules(Order.DOWN, 6)) for seed in range(12)]


@pytest.mark.parametrize("record", RECORDS[:6])
def test_the_turning_point_is_where_the_winners_went_ahead_for_good(record):
    sheet, totals, ahead = record.sheet, [0, 0, 0], []
    for cells in sheet.cells:
        totals = [total + cell.points for total, cell in zip(totals, cells, strict=True)]
        ahead.append(tuple(seat for seat in range(3) if totals[seat] == max(totals)))
    number = turning_point(sheet)
    assert set(ahead[number:]) == {sheet.winners}
    assert number == 0 or ahead[number - 1] != sheet.winners


def test_personal_bests():
    sheets = [record.sheet for record in RECORDS]
    runs = " ".join("".join("x" if cells[0].made else " " for cells in sheet.cells) for sheet in sheets)
    wins = "".join("x" if 0 in sheet.winners else " " for sheet in sheets)
    assert Bests.of([Summary.of(record) for record in RECORDS]) == (
        max(sheet.totals[0] for sheet in sheets),
        max(sheet.totals[0] - max(sheet.totals[1:]) for sheet in sheets),
        max(map(len, wins.split())),
        max(map(len, runs.split())),
        max(cells[0].bid for sheet in sheets for cells in sheet.cells if cells[0].made),
    )
    assert Bests.of([]) == (0, 0, 0, 0, 0)


def test_matched_rivals_average_the_rating_at_every_table():
    for rating in range(LEVEL_MARKS[Level.BEGINNER], LEVEL_MARKS[Level.EXPERT], 13):
        for rivals in range(2, 7):
            assert abs(mean_mark(matched_levels(rating)[:rivals]) - rating) <= 120 / rivals
    assert (set(matched_levels(0)), set(matched_levels(3000))) == ({Level.BEGINNER}, {Level.EXPERT})


def test_match_me_seats_them_until_a_level_is_chosen():
    settings = Settings(match_me=True, matched=(Level.EXPERT, Level.SKILLED) * 3)
    choices = TableChoices(settings)
    for players in (seated(settings, 3), choices.players[:3], rematch(RECORDS[0], settings).players):
        assert [one.level for one in players] == [None, Level.EXPERT, Level.SKILLED]
    choices.choose_level(Level.BEGINNER, 2)
    assert [one.level for one in choices.players] == [None, Level.EXPERT, Level.BEGINNER, Level.EXPERT]
    assert not choices.as_settings()["match_me"]
