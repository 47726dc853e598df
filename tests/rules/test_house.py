import pytest

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.errors import ImpossibleDeal
from lupaus_gui.rules.house import LUPAUS, PLUMP, HouseRules, Lead, Order, Trump
from lupaus_gui.rules.scoring import Scoring


@pytest.mark.parametrize(("players", "first", "deals"), [(3, 10, 19), (4, 10, 19), (5, 10, 19), (6, 8, 15), (7, 7, 13)])
def test_the_series_goes_down_to_one_card_and_up_again(players, first, deals):
    sizes = LUPAUS.hand_sizes(players)
    assert sizes == (*range(first, 0, -1), *range(2, first + 1))
    assert len(sizes) == deals


@pytest.mark.parametrize(
    ("order", "once", "each"),
    [
        (Order.DOWN_UP, "32123", "3211123"),
        (Order.UP_DOWN, "12321", "111232111"),
        (Order.DOWN, "321", "32111"),
        (Order.UP, "123", "11123"),
    ],
)
def test_hand_sizes_follow_the_order(order, once, each):
    assert HouseRules(order, 3).hand_sizes(3) == tuple(map(int, once))
    assert HouseRules(order, 3, one_card_per_player=True).hand_sizes(3) == tuple(map(int, each))


@pytest.mark.parametrize(("players", "largest"), [(3, 18), (4, 14), (7, 8), (4, 0), (1, 5), (11, 4)])
def test_what_the_pack_cannot_deal_is_refused(players, largest):
    with pytest.raises(ImpossibleDeal):
        HouseRules(largest_hand=largest).hand_sizes(players)


def test_fitting_lowers_only_a_hand_that_is_too_large():
    assert [HouseRules(largest_hand=size).fitted(7).largest_hand for size in (17, 5, None)] == [7, 5, None]


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        (Scoring.LUPAUS, [12, 1, 3, 10, 2, 15]),
        (Scoring.EXACT_ONLY, [12, 0, 0, 10, 0, 15]),
        (Scoring.PLUMP, [12, 0, 0, 5, 0, 15]),
        (Scoring.PENALTY, [12, -1, -1, 10, -2, 15]),
        (Scoring.SQUARES, [14, 1, 3, 10, 2, 35]),
    ],
)
def test_each_scoring_by_worked_examples(scoring, points):
    outcomes = [(2, 2), (2, 1), (2, 3), (0, 0), (0, 2), (5, 5)]
    assert [HouseRules(scoring=scoring).points(bid, tricks) for bid, tricks in outcomes] == points


def test_trump_can_rotate_or_be_fixed():
    rotating = [HouseRules(trump=Trump.ROTATING).trump_suit(number, None) for number in range(6)]
    assert rotating == [Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, None, Suit.HEARTS]
    assert HouseRules(trump=Trump.SPADES).trump_suit(3, None) is Suit.SPADES


def test_plump_is_the_swedish_game():
    assert (PLUMP.trump_suit(0, None), PLUMP.lead, PLUMP.points(0, 0)) == (None, Lead.HIGHEST_BIDDER, 5)
    assert PLUMP.hand_sizes(4).count(1) == 4
