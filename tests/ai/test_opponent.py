from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from numpy.random import default_rng

from lupaus_gui.ai import search
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import sure_tricks
from lupaus_gui.ai.goals import MARGIN_WEIGHT, margin_goal, reward, series_goal
from lupaus_gui.ai.network import SHIPPED, Network
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.search import Trial
from lupaus_gui.ai.worlds import hidden_cards
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.house import LUPAUS, HouseRules, Order
from lupaus_gui.rules.players import Habit, Level, Temper
from tests.ai.positions import TABLES, picks, position, random_deal, replayed, shuffled, turns
from tools.match import PLAYERS, match


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_every_move_is_legal_and_repeatable(rules, players, size, level):
    for view in turns(random_deal(rules, players, size, 3))[::3]:
        move = choose(view, level, Temper.BOLD, 7)
        assert move in view.legal_moves()
        assert move == choose(view, level, Temper.BOLD, 7)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("rules", "players", "size"), [(LUPAUS, 4, 5), (LUPAUS, 6, 2), (HouseRules(forehead=True), 5, 1)]
)
def test_swapping_hidden_cards_never_changes_a_move(rules, players, size, level):
    """In matches and in training a level is handed whole deals, and could look."""
    for state, whole in replayed(random_deal(rules, players, size, 4))[: -players - 1]:
        known = Deals.seen_from(state.view(state.table.turn))
        swapped = known.filled(hidden_cards(known, 1, default_rng(0))[0])
        assert (swapped.hands != whole.hands).any()
        assert picks(swapped, level) == picks(whole, level) == picks(known, level)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("view", "absurd"),
    [
        pytest.param(position(4, "QH 3H", "5S", (1, 0, 0, 0), "KH 6H 7H"), "3H", id="keeps the queen for no trick"),
        pytest.param(position(3, "KD 4S 3H", "9S", (1, 1, 0), "QC 5C"), "4S", id="trumps when it wants no trick"),
        pytest.param(position(4, "AD 4D", "5S", (0, 0, 0, 1), "9D 6D 7D"), "4D", id="ducks the one trick it needs"),
        pytest.param(position(4, "AH QD 5D", "7H", (1, 0, 0, 1), "TD 3D 8D"), "QD", id="wins beside its sure trick"),
        pytest.param(position(5, "2H AC", "JH", (1, 0, 0, 0, 2), "AS 6S 7S 3S"), "AC", id="will not trump for two"),
        pytest.param(position(4, "KS QH 5H 2H 3C", "7S", (1, 2, 1, 0), "TH JD JC"), "QH", id="wins with five cards"),
        pytest.param(position(4, "AS 9H KD 5D 3C 4C", "7S", (2, 1, 1, 1), "8D TD 7D"), "KD", id="wins with six cards"),
        pytest.param(position(3, "QD 6D 2D", "2S", (1, 1, 0), "KD 4D"), "6D", id="keeps the queen behind the two"),
        pytest.param(position(3, "KH 5H 2H", "2C", (1, 1, 0), "AS 4S"), "5H", id="discards from under its king"),
        pytest.param(position(4, "9S 8C 5C", "2S"), 3, id="bids all three with one trump"),
        pytest.param(position(4, "9D 6D 4D 8C 6C", "2C", (1,)), 4, id="bids four with no court card"),
        pytest.param(position(4, "9D 8D TH 5H", "2C", (0,)), 1, id="bids on small side cards"),
        pytest.param(position(5, "7S 3S 9D 6H 4C", "TS", (1,)), 3, id="bids three on two small trumps"),
        pytest.param(position(5, "QD 3D AS 5S 4H 2C", "8D"), 0, id="bids nothing on two top cards"),
        pytest.param(position(3, "KC 4D", "AC", (0, 1)), 0, id="bids nothing on a sure trick, when hooked"),
        pytest.param(position(3, "AD KD 5D", "9D", (3, 1, 0)), "5D", id="underleads when it needs every trick"),
        pytest.param(position(3, "AC 8H", "4C", (1, 1, 1), "5D JD"), "AC", id="trumps away a sure bid"),
        pytest.param(position(5, "AC 4H", "4C", (1, 1, 1, 0, 0), "5D"), "AC", id="trumps away a sure bid, second"),
        pytest.param(position(4, "KS 2S", "AS", (0, 1, 1, 1), "8H 9H 3S"), "KS", id="overtrumps beside its sure trick"),
        pytest.param(position(3, "KS 4S 7D", "9S", (1, 1, 0), "AS"), "KS", id="throws its sure trump under the ace"),
    ],
)
def test_no_level_plays_absurdly(view, absurd, level):
    for temper, habit in product(Temper, (None, *Habit)) if level is not Level.EXPERT else [(Temper.EVEN, None)]:
        assert str(choose(view, level, temper, 0, habit=habit)) != str(absurd)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("players", "size"), [(3, 10), (4, 5), (5, 1), (7, 3)])
def test_no_level_bids_below_its_sure_tricks(players, size, level):
    deals = shuffled(LUPAUS, players, size, 400)
    for _ in range(players - 1):  # the hook can bar the dealer's only possible bid
        sure, bids = sure_tricks(deals.hand, deals.unseen, deals.terms.trumps), picks(deals, level, Temper.CAREFUL)
        assert sure.any()
        assert (bids >= sure).all()
        deals = deals.after(bids)


@pytest.mark.parametrize("level", Level)
def test_below_expert_a_bold_player_bids_more_than_a_careful_one(level):
    deals = shuffled(LUPAUS, 4, 8, 300)
    careful, bold = (picks(deals, level, temper).mean() for temper in (Temper.CAREFUL, Temper.BOLD))
    assert bold == careful if level is Level.EXPERT else bold > careful + 0.1


def test_the_shipped_weights_beat_a_sampling_player():
    rules = HouseRules(order=Order.DOWN, largest_hand=6)
    assert match(PLAYERS["network"], PLAYERS["sampler"], rules, players=3, rounds=20, seed=1)["margin"] > 0.4


def test_the_shipped_weights_beat_the_sparring_partner():
    assert match(PLAYERS["network"], PLAYERS["partner"], LUPAUS, players=4, rounds=40, seed=1)["margin"] > 0.8


def test_each_level_beats_the_one_below():
    rules = HouseRules(order=Order.DOWN, largest_hand=7)
    for weaker, stronger in pairwise(["beginner", "casual", "skilled", "network"]):
        assert match(PLAYERS[stronger], PLAYERS[weaker], rules, players=4, rounds=12, seed=0)["margin"] > 0.1


@pytest.mark.parametrize("level", [Level.SKILLED, Level.EXPERT])
def test_in_the_last_deal_the_top_levels_give_up_a_bid_to_stop_the_only_rival(level):
    # If it discards, seat 0 has its trick and is likely to win by a point. If it trumps, both are likely to miss.
    view = position(3, "3S AC", "8S", (1, 2, 0), "AD 2D")
    close = replace(view, totals=(100, 20, 100))
    assert choose(view, level, Temper.EVEN, 0) == Card.parse("AC")
    assert choose(close, level, Temper.EVEN, 0) == Card.parse("3S")
    assert choose(close, Level.CASUAL, Temper.EVEN, 0) == Card.parse("AC")
    assert choose(replace(close, deals_after=(1,)), Level.SKILLED, Temper.EVEN, 0) == Card.parse("AC")


@pytest.mark.parametrize(
    ("gains", "card"),
    [
        pytest.param([(1, 1), (1, 1)], "3H", id="clear"),
        pytest.param([(0.3, 0.3)], "QH", id="small"),
        pytest.param([(5, -3)], "QH", id="doubtful"),
        pytest.param([(1, 1), (0.3, 0.3)], "QH", id="lucky"),
    ],
)
def test_the_search_overrules_the_network_only_for_a_clear_gain(gains, card, monkeypatch):
    trials = (Trial(np.column_stack([by_world, (0, 0)]), np.array([0.5, 0.5])) for by_world in gains)
    monkeypatch.setattr(search, "try_moves", lambda *_: next(trials))
    view = position(4, "QH 3H 2C", "5S", (1, 0, 0, 0), "KH 6H 7H")
    assert choose(view, Level.EXPERT, Temper.EVEN, 0) == Card.parse(card)


def test_points_are_worth_more_to_the_expert_the_closer_the_series():
    _, finished = replayed(random_deal(LUPAUS, 4, 3, 0))[-1]
    own = np.arange(SEATS)[None] == finished.points.argmax()
    close, lost = (
        reward(finished.points, own, finished, series_goal(finished, own * lead, 1)) for lead in (0.0, -80.0)
    )
    margin = reward(finished.points, own, finished, margin_goal(finished))
    assert close > 2 * lost > 0
    assert lost == pytest.approx(MARGIN_WEIGHT * margin, abs=0.01)


def test_a_seat_cannot_choose_out_of_turn():
    with pytest.raises(OutOfTurn):
        choose(replace(position(4, "AS", "2S"), seat=2), Level.EXPERT, Temper.EVEN, 0)


def test_the_weights_are_stored_small_and_loaded_at_the_precision_that_numpy_is_quick_in():
    assert SHIPPED.stat().st_size < 5_000_000
    opinion = Network(SHIPPED)(deals := shuffled(LUPAUS, 4, 5, 3), margin_goal(deals))
    assert {weight.dtype for weight in Network(SHIPPED).weights.values()} == {np.dtype(np.float32)}
    assert all(part.dtype == np.float32 and np.isfinite(part).all() for part in opinion)
