from dataclasses import replace

import numpy as np
import pytest

from lupaus_gui.ai.amateur import STYLES
from lupaus_gui.ai.arrays import count_cards
from lupaus_gui.ai.bits import from_rank, suits_of
from lupaus_gui.ai.opponent import choose
from lupaus_gui.rules.cards import ACE, JACK, KING, QUEEN
from lupaus_gui.rules.house import LUPAUS, PLUMP, HouseRules
from lupaus_gui.rules.players import OPPONENTS, Habit, Level, Player, Temper
from lupaus_gui.rules.scoring import Scoring
from tests.ai.positions import TABLES, picks, position, shuffled


def move(view, level, habit=None):
    return str(choose(view, level, Temper.EVEN, 0, habit=habit))


@pytest.mark.parametrize("level", STYLES)
@pytest.mark.parametrize(("temper", "habit"), [(Temper.BOLD, Habit.TRUSTS_KINGS), (Temper.CAREFUL, Habit.LIKES_ZERO)])
def test_hardly_a_bid_is_wild_at_the_worst_temper_and_habit(level, temper, habit):
    wild = []
    for players, size in [(3, 10), (3, 2), (4, 5), (5, 8), (6, 1), (7, 4)]:
        deals = shuffled(LUPAUS, players, size, 40)
        for _ in range(players):
            bids, sound, hand, trumps = (
                picks(deals, level, temper, habit),
                picks(deals, Level.EXPERT),
                deals.hand,
                deals.terms.trumps,
            )
            honours = count_cards(hand & (trumps | from_rank(QUEEN)))
            tops = count_cards(hand & (trumps & from_rank(JACK) | from_rank(ACE) * (size >= 5)))
            wild += list((bids > np.maximum(sound, honours)) | (bids == 0) & (sound > 0) & (tops >= 2))
            deals = deals.after(bids)
    assert np.mean(wild) < 0.002


@pytest.mark.parametrize("level", STYLES)
@pytest.mark.parametrize(("rules", "players", "size"), [*TABLES, (PLUMP, 3, 10), (PLUMP, 4, 1)])
def test_bids_stay_near_the_experts_under_any_rules(rules, players, size, level):
    deals = shuffled(rules, players, size, 200)
    errors = picks(deals, level) - picks(deals, Level.EXPERT)
    assert abs(errors).mean() < 0.45 * size**0.5
    assert (abs(errors) > 2).mean() < 0.1  # in Plump the expert may bid every trick, for the lead


def test_a_beginner_overrates_court_cards():
    view = position(5, "KH 7H QD 4D 9C", "7S", (1,))
    assert [move(view, level) for level in (Level.BEGINNER, Level.CASUAL)] == ["1", "0"]


def test_only_the_skilled_level_hears_the_others_bids():
    quiet, loud = (position(4, "9S 5S KD 8D 7C", "2S", bids) for bids in [(0, 0), (3, 2)])
    assert [move(quiet, level) > move(loud, level) for level in STYLES] == [False, False, True]


def test_a_beginner_ducks_low_and_keeps_the_dangerous_card():
    view = position(4, "QH 3H 5C 6D", "7S", (1, 0, 1, 1), "KH")
    assert [move(view, level) for level in STYLES] == ["3H", "QH", "QH"]


def test_a_beginner_takes_the_first_trick_that_comes_and_the_others_wait_for_their_trump_king():
    view = position(4, "KH QD 5D 3C 4C", "7H", (0, 1, 0, 1), "TD 3D 8D")
    assert [move(view, level) for level in STYLES] == ["QD", "5D", "5D"]


def test_a_beginner_forgets_that_its_queen_has_become_the_top_card():
    view = position(3, "QD KH 4H", "7S", (3, 0, 0), "AD KD 3D")
    assert [move(view, level) for level in (Level.BEGINNER, Level.CASUAL)] == ["KH", "QD"]


@pytest.mark.parametrize("level", STYLES)
@pytest.mark.parametrize(("scoring", "card"), [(Scoring.LUPAUS, "KC"), (Scoring.PENALTY, "3C")])
def test_a_player_who_is_over_its_bid_takes_more_tricks_only_if_they_pay(scoring, card, level):
    view = position(3, "KC 3C 4D 5D 2S", "8H", (0, 2, 2), "AS 3S 4S 2D AD 3D 9C TC")
    assert move(replace(view, table=replace(view.table, rules=HouseRules(scoring=scoring))), level) == card


def test_each_opponent_has_its_own_habit_and_a_person_and_an_expert_have_none():
    assert [player.habit for player in OPPONENTS] == list(Habit)
    assert Player("Aino", portrait=1).habit is None
    assert replace(OPPONENTS[0], level=Level.EXPERT).habit is None


def in_suit(deals, cards):
    return count_cards(deals.hand & suits_of(cards) & ~deals.terms.trumps)


SIGNS = {
    Habit.LEADS_TRUMPS: lambda deals, cards: cards & deals.terms.trumps != 0,
    Habit.LEADS_LONG_SUIT: lambda deals, cards: in_suit(deals, cards) >= 3,
    Habit.LEADS_SINGLETONS: lambda deals, cards: in_suit(deals, cards) == 1,
    Habit.SAVES_ACES: lambda deals, cards: cards & from_rank(ACE) == 0,
}


@pytest.mark.parametrize("level", STYLES)
@pytest.mark.parametrize("habit", SIGNS)
def test_a_habit_of_leading_shows_in_the_first_lead(habit, level):
    deals = shuffled(LUPAUS, 4, 7, 200)
    for _ in range(4):
        deals = deals.after(picks(deals, level))
    usual, habitual = (SIGNS[habit](deals, picks(deals, level, habit=own)).mean() for own in (None, habit))
    assert habitual > usual + 0.1


@pytest.mark.parametrize("level", STYLES)
def test_the_habits_of_trumping_show_where_a_suit_cannot_be_followed(level):
    view = position(4, "JS 4S 5D 6D 7C 8C", "2S", (1, 1, 0, 2), "KH 3H 8H")
    assert [move(view, level, habit) for habit in (None, Habit.TRUMPS_HIGH)] == ["4S", "JS"]
    assert not move(view, level, Habit.SAVES_TRUMPS).endswith("S")


@pytest.mark.parametrize("level", STYLES)
def test_the_habits_of_bidding_show_on_the_hands_that_they_are_about(level):
    deals = shuffled(LUPAUS, 5, 5, 400)
    usual, zeros, kings = (picks(deals, level, habit=habit) for habit in (None, Habit.LIKES_ZERO, Habit.TRUSTS_KINGS))
    has_king = deals.hand & ~deals.terms.trumps & from_rank(KING) & ~from_rank(ACE) != 0
    assert (zeros == 0).mean() > (usual == 0).mean() + 0.1
    assert (kings - usual)[has_king].mean() > 0.25
    assert (kings == usual)[~has_king].all()
