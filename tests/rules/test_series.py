import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.rules.errors import BarredBid, OutOfTurn, TricksDoNotAddUp
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import repeated_name, tidy_name
from lupaus_gui.rules.sheet import Row, Sheet
from tests.games import random_series, tables

SHORT = HouseRules(Order.DOWN, 2)


@given(tables(), st.integers(0, 2**64 - 1))
def test_a_whole_series_keeps_the_rules(table, seed):
    rules, players = table
    series = random_series(players, seed, rules)
    assert tuple(deal.table.cards for deal in series.deals) == rules.hand_sizes(players)
    totals = [0] * players
    for number, deal in enumerate(series.deals):
        table, dealt = deal.table, [card for hand in deal.dealt for card in hand]
        assert table.dealer == (series.first_dealer + number) % players
        assert sorted(table.plays) == sorted(set(dealt))
        assert len(dealt) == players * table.cards
        assert table.turned not in dealt
        assert sum(map(table.taken_by, range(players))) == table.cards
        assert not rules.hooks(table.cards) or sum(table.bids) != table.cards
        assert deal.history()[-1] == deal
        for seat in range(players):
            totals[seat] += rules.points(table.bid_of(seat), table.taken_by(seat))
    assert list(series.sheet.totals) == totals
    assert {totals[seat] for seat in series.sheet.winners} == {max(totals)}


def test_taking_back_returns_to_the_seats_latest_choice():
    series = random_series(4, seed=3, moves=14)
    earlier = series.taken_back(0)
    assert earlier.deal.table.turn == 0
    assert len(earlier.deal.legal_moves()) > 1
    later = series.deal.history()[len(earlier.deal.table.moves) + 1 : -1]
    assert all(len(state.legal_moves()) == 1 for state in later if state.table.turn == 0)
    assert random_series(moves=0).taken_back(0) is None


def test_a_tie_for_the_highest_total_is_a_shared_win():
    sheet = Sheet(HouseRules(Order.DOWN, 1), 3, 2, (Row((0, 0, 0), (0, 1, 0)),))
    assert (sheet.totals, sheet.ranks, sheet.winners, sheet.over) == ((10, 1, 10), (1, 3, 1), (0, 2), True)


def test_correcting_a_deal_moves_every_later_total():
    sheet = Sheet(SHORT, 3, 2).with_row(0, Row((1, 0, 0), (1, 1, 0))).with_row(1, Row((0, 0, 0), (1, 0, 0)))
    assert [cell.total for cell in sheet.cells[1]] == [21, 2, 20]
    assert [cell.total for cell in sheet.with_row(0, Row((1, 0, 0), (2, 0, 0))).cells[1]] == [12, 11, 20]


@pytest.mark.parametrize(
    ("number", "row", "error"),
    [
        (0, Row((1, 1, 0)), BarredBid),
        (0, Row((1, 0, 0), (1, 0, 0)), TricksDoNotAddUp),
        (0, Row((1, 0, 0), (2, 1)), TricksDoNotAddUp),
        (0, Row((1,), (1,)), OutOfTurn),
        (1, Row((1,)), OutOfTurn),
    ],
)
def test_the_sheet_refuses_what_cannot_have_happened(number, row, error):
    with pytest.raises(error):
        Sheet(SHORT, 3, 0).with_row(number, row)


def test_names_are_tidied_and_compared_as_people_would():
    assert tidy_name("  Aino\t\nMaria\0 ") == "Aino Maria"
    assert tidy_name("\ufeffAino 👩\u200d🔧") == "Aino 👩\u200d🔧"
    assert repeated_name(["Äijä", "Eero", "A\u0308IJÄ"]) == "A\u0308IJÄ"
    assert repeated_name(["Aino", "Äino"]) is None
