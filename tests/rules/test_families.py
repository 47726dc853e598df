"""The house rules that came after the first release."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.rules.cards import Card, Suit
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.errors import ImpossibleDeal, ImpossibleRules, MustFollowSuit, MustTrump
from lupaus_gui.rules.house import LUPAUS, PRESETS, Hook, HouseRules, Order
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.rules.players import OPPONENTS
from lupaus_gui.rules.scoring import Points
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from tests.games import cards, position, tables

ROMANIAN, KACHUFUL = PRESETS["romanian"], PRESETS["kachuful"]


def test_the_romanian_game_has_each_player_deal_the_smallest_and_largest_hands():
    assert "".join(map(str, ROMANIAN.hand_sizes(3))) == "111234567888765432111"
    assert [ROMANIAN.points(*outcome) for outcome in ((0, 0), (3, 3), (3, 1), (0, 1))] == [5, 8, -2, -1]


@pytest.mark.parametrize(("players", "lowest"), [(3, 9), (4, 7), (5, 5), (6, 3)])
def test_the_short_pack_is_the_highest_eight_cards_each_and_leaves_none_to_turn(players, lowest):
    deal = Series.start(replace(ROMANIAN, order=Order.DOWN), players, 1).deal
    assert sorted(card.rank for hand in deal.dealt for card in hand) == sorted([*range(lowest, 15)] * 4)
    assert (deal.table.turned, deal.table.trump) == (None, None)
    assert all(Series.start(ROMANIAN, players, seed).deal.table.turned.rank >= lowest for seed in range(20))


def test_the_short_pack_is_not_for_seven_even_if_the_seventh_comes_later():
    with pytest.raises(ImpossibleDeal, match="short pack"):
        Series.start(ROMANIAN, 7, 1)
    with pytest.raises(ImpossibleDeal, match="short pack"):
        Sheet(ROMANIAN, 6, 0).reseated(range(7), newcomers=[0])


def test_kachuful_goes_up_with_its_own_trumps():
    trumps = [Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES]
    assert [KACHUFUL.trump_suit(number, None) for number in range(5)] == trumps
    assert (KACHUFUL.hand_sizes(7), KACHUFUL.points(2, 3)) == ((1, 2, 3, 4, 5, 6, 7), 0)


def test_the_duty_to_trump_binds_only_who_cannot_follow_and_has_a_trump():
    hands, duty = "AS 2H 3D / 4D 5C 6C / 7C 8C 9H", HouseRules(must_trump=True)
    assert len(position(hands, moves="0 0 0", rules=duty).legal_moves()) == 3
    bound = position(hands, moves="0 0 0 AS", rules=duty)
    assert bound.legal_moves() == cards("4D")
    with pytest.raises(MustTrump):
        bound.after(1, Card.parse("5C"))
    assert bound.after(1, Card.parse("4D")).legal_moves() == cards("7C 8C 9H")
    with pytest.raises(MustFollowSuit):
        position("AS 2H / 4D 5S / 7C 8C", moves="0 0 0 AS 4D", rules=duty)


def test_the_hook_starts_from_the_chosen_hand():
    assert [LUPAUS.hooked_from(4).hooks(size) for size in (1, 3, 4, 5)] == [False, False, True, True]
    assert LUPAUS.hooked_from(4).hooked_from(2) == HouseRules(hook=Hook.NOT_ON_ONE_CARD)


def test_own_numbers_by_worked_examples():
    rules = LUPAUS.scored(Points(bonus=20, each=3, squared=True, zero=7, taken=2, off=5))
    assert [rules.points(*outcome) for outcome in ((0, 0), (3, 3), (3, 1), (0, 2))] == [7, 47, -8, -6]


@pytest.mark.parametrize(
    "rule",
    [
        *({"rotation": text} for text in ("", "HHCS", "HDCS--", "hdcs")),
        *({"hook_from": size} for size in (0, 18)),
        *({"own_points": points} for points in (Points(51), Points(off=-1), Points(zero=0), Points(taken=9))),
    ],
)
def test_a_rule_out_of_bounds_is_refused(rule):
    with pytest.raises(ImpossibleRules):
        HouseRules(**rule)


@given(tables(), st.integers(0, 2**64 - 1))
def test_a_code_carries_any_rules_and_their_rivals(table, seed):
    invitation = Invitation(SeriesCode(*table, seed), OPPONENTS[: table[1] - 1])
    assert Invitation.parse(str(invitation).lower()) == invitation


@pytest.mark.parametrize(
    ("preset", "code"),
    [
        ("lupaus", "2DKG-VFJZ-01J7"),
        ("plump", "2DKG-VFND-CSNV"),
        ("strict", "2DKG-VFM9-61MA"),
        ("kachuful", "2WRJ-WVD4-SG3E-ZG7"),
        ("romanian", "25RH-QPNB-PKYP-6P4Y-63DV"),
    ],
)
def test_codes_are_forever(preset, code):
    assert str(SeriesCode(PRESETS[preset], 4, 123456789)) == code
