import pytest

from lupaus_gui.rules.errors import BarredBid, ImpossibleDeal, ImpossibleSeating, RuleError, TricksDoNotAddUp
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Cell, Row, Sheet

AFTER_ONE = Sheet(HouseRules(largest_hand=5), 3, 2).with_row(0, Row((1, 1, 1), (1, 2, 2)))


def test_a_sheet_is_for_2_to_10_and_computers_for_3_to_7():
    assert [max(LUPAUS.hand_sizes(players)) for players in range(2, 11)] == [10, 10, 10, 10, 8, 7, 6, 5, 5]
    assert max(HouseRules(largest_hand=26).fitted(2).hand_sizes(2)) == 17
    for players in (1, 11):
        with pytest.raises(ImpossibleDeal):
            LUPAUS.hand_sizes(players)
    for players in (2, 8):
        with pytest.raises(ImpossibleDeal):
            Series.start(LUPAUS, players, 1)


def test_a_newcomer_starts_from_the_chosen_total_and_earlier_deals_keep_their_players():
    sheet = AFTER_ONE.reseated((1, 3, 2, 0), newcomers=[20]).with_row(1, Row((0, 4, 0, 1), (0, 4, 0, 0)))
    assert sheet.cells[0] == (*AFTER_ONE.cells[0], Cell(total=20, away=True))
    assert (sheet.totals, sheet.bidders(2)) == ((11, 12, 12, 34), (3, 2, 0, 1))
    assert sheet.with_row(0, Row((1, 2, 1), (1, 2, 2))).totals == (11, 22, 12, 34)


def test_one_who_rests_is_back_for_the_next_deal_and_one_who_left_is_not():
    assert [AFTER_ONE.reseated((1, 2, 0), [2]).bidders(number) for number in (1, 2)] == [(1, 0), (2, 0, 1)]
    assert [AFTER_ONE.reseated((1, 0)).bidders(number) for number in (1, 2)] == [(1, 0), (0, 1)]


def test_the_hook_is_on_the_dealer_of_the_new_table():
    with pytest.raises(BarredBid):
        AFTER_ONE.reseated((0, 2)).with_row(1, Row((1, 3)))


def test_a_larger_table_gets_the_hands_that_the_pack_allows():
    sheet = Sheet(LUPAUS, 5, 4).reseated(range(6), newcomers=[0])
    assert sheet.sizes[:4] + sheet.sizes[-3:] == (8, 8, 8, 7, 8, 8, 8)


def test_a_change_that_is_changed_back_leaves_no_trace():
    assert AFTER_ONE.reseated((0, 1)).reseated(AFTER_ONE.bidders(1)) == AFTER_ONE


@pytest.mark.parametrize(
    "change",
    [((0, 1, 1),), ((0, 1, 2), [2]), ((0, 1, 3),), ((0, 1, -1),), ((0, 1, 2), (), [5]), ((0, 1, 3), (), [10**5])],
)
def test_an_impossible_seating_is_refused(change):
    with pytest.raises(ImpossibleSeating):
        AFTER_ONE.reseated(*change)


@pytest.mark.parametrize(
    ("row", "error"), [(Row((1, 2, 2), (1, 2, 2)), BarredBid), (Row((1, 1, 1), (1, 1, 1)), TricksDoNotAddUp)]
)
def test_a_deal_against_the_rules_stands_only_as_played(row, error):
    with pytest.raises(error):
        AFTER_ONE.with_row(0, row)
    assert (AFTER_ONE.irregular, AFTER_ONE.with_row(0, row, as_played=True).irregular) == (set(), {0})


@pytest.mark.parametrize("row", [Row((1, 1, 6)), Row((1, 1, 1), (9, 0, 0)), Row((1, 1), (1, 1, 1)), Row((1,) * 4)])
def test_nonsense_does_not_stand_even_as_played(row):
    with pytest.raises(RuleError):
        AFTER_ONE.with_row(0, row, as_played=True)
