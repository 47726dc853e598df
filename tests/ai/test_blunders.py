from dataclasses import replace

import numpy as np
import pytest

from lupaus_gui.ai.opponent import choose
from lupaus_gui.rules.cards import best_card
from lupaus_gui.rules.house import LUPAUS, PLUMP
from lupaus_gui.rules.players import Habit, Level, Temper
from tests.ai.positions import every_ending, last_but_one, position, random_deal, turns

WEAKER = [Level.BEGINNER, Level.CASUAL, Level.SKILLED]


@pytest.fixture(scope="module")
def last_choices():
    """Views, each with its points by lie, card and seat."""
    found = []
    for rules, players, size in [(LUPAUS, 3, 3), (LUPAUS, 4, 11), (LUPAUS, 5, 10), (PLUMP, 3, 4)]:
        for view in last_but_one(rules, players, size, 35):
            # Random bids are seldom within reach, so each is moved to the tricks taken, or to one more.
            seats = [(view.table.dealer + 1 + place) % players for place in range(players)]
            bids = tuple(view.table.taken_by(seat) + bid % 2 for seat, bid in zip(seats, view.table.bids, strict=True))
            view = replace(view, table=replace(view.table, bids=bids), totals=(0,) * players, deals_after=(3, 4))
            tricks = np.array(list(every_ending(view)))
            found.append(
                (view, np.vectorize(rules.points)([view.table.bid_of(seat) for seat in range(players)], tricks), tricks)
            )
    return found


def chosen(view, level):
    return view.hand.index(choose(view, level, Temper.EVEN, 0))


@pytest.mark.parametrize("level", [Level.SKILLED, Level.EXPERT])
def test_the_top_levels_play_no_card_that_is_never_better_and_sometimes_worse(level, last_choices):
    tested = 0
    for view, points, _ in last_choices:
        own = points[..., view.seat]
        measures = np.concatenate([own, own * view.table.players - points.sum(2)])
        better = [(measures[:, card] > measures[:, 1 - card]).any() for card in (0, 1)]
        if sum(better) == 1:
            tested += 1
            assert better[chosen(view, level)], view
    assert tested > 15


@pytest.mark.parametrize("level", WEAKER)
def test_no_weaker_level_gives_up_a_sure_bid(level, last_choices):
    tested = 0
    for view, _, tricks in last_choices:
        sure = (tricks[..., view.seat] == view.table.bid_of(view.seat)).all(0)
        if sure.sum() == 1:
            tested += 1
            assert sure[chosen(view, level)], view
    assert tested > 10


@pytest.mark.parametrize("level", WEAKER)
def test_no_weaker_level_with_its_bid_met_takes_a_trick_that_it_could_duck_from_the_last_seat(level):
    tested = 0
    for view in (view for seed in range(150) for view in turns(random_deal(LUPAUS, 3, 6, seed))):
        table = view.table
        if len(table.trick) == 2 and table.bid_of(view.seat) == table.taken_by(view.seat) and len(view.hand) > 2:
            losers = [card for card in view.legal_moves() if best_card((*table.trick, card), table.trump) != card]
            if 0 < len(losers) < len(view.legal_moves()):
                tested += 1
                assert choose(view, level, Temper.BOLD, 0, habit=Habit.TRUMPS_HIGH) in losers
    assert tested > 5


@pytest.mark.parametrize("level", [Level.SKILLED, Level.EXPERT])
def test_the_top_levels_keep_the_card_of_a_suit_that_the_leader_lacks(level):
    # Seat 0 has no hearts, and will lead the last trick. So the ace of hearts is safe, and the small club is not.
    view = position(3, "AH 5C", "9D", (2, 1, 0), "2S AS 3S 7H 3H JD KD 8S")
    assert str(choose(view, level, Temper.EVEN, 0)) == "5C"
