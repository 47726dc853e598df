from dataclasses import replace

import numpy as np
import pytest

from lupaus_gui.ai import coach, playouts
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.playouts import finish
from lupaus_gui.ai.showing import both_ways
from lupaus_gui.ai.tally import Effort, Tally
from lupaus_gui.ai.weighing import Option, Verdict
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.errors import RuleError
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import Level, Temper
from tests.ai.positions import TABLES, position, random_deal, turns
from tools.reason_check import QUICK

KING, THREE = Card.parse("KH"), Card.parse("3H")
DUCKING = position(4, "KH 3H", "5S", (1, 1, 1, 0), "9H 6H 7H")


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_every_legal_move_is_weighed_and_the_best_loses_nothing(rules, players, size):
    for view in turns(random_deal(rules, players, size, 5))[::19]:
        weighing = coach.weigh(view, QUICK)
        assert tuple(option.move for option in weighing.options) == view.legal_moves()
        assert weighing.of(weighing.best)[1:3] == (0, 0)
        assert all(one.lost >= 0 and 0 <= one.chance <= 1 and len(one.points) == players for one in weighing.options)
        assert len(weighing.takes) == len(view.hand)


def test_a_sure_trick_is_bid_and_valued():
    weighing = coach.weigh(position(4, "AD", "6D", (0,)))
    assert (weighing.best, weighing.takes, weighing.top_trumps) == (1, (1,), 1)
    assert [(option.chance, option.points[1]) for option in weighing.options] == [(0, 1), (1, 11)]
    assert weighing.of(0).lost > 5


def test_throwing_away_a_made_bid_is_a_mistake():
    weighing = coach.weigh(DUCKING)
    assert (weighing.best, weighing.verdict(THREE), weighing.verdict(KING)) == (THREE, Verdict.BEST, Verdict.MISTAKE)
    assert (weighing.of(KING).wins, weighing.of(KING).chance, weighing.of(THREE).wins) == (1, 0, 0)
    with pytest.raises(RuleError):
        weighing.of(Card.parse("3C"))


def test_cards_that_play_alike_get_the_same_figures_and_the_higher_is_counted():
    weighing = coach.weigh(position(4, "8H 7H 2C", "5S", (1, 1, 1, 1), "AH"))
    assert weighing.options[0][1:] == weighing.options[1][1:]
    _, _, king, ace = coach.weigh(position(4, "2C 3D KH AH", "5S", (1, 1)), QUICK).takes
    assert ace > king


def test_the_experts_own_moves_pass():
    for view in turns(random_deal(LUPAUS, 3, 3, 6)):
        assert coach.weigh(view).verdict(choose(view, Level.EXPERT, Temper.EVEN, 0)) is not Verdict.MISTAKE


def test_two_seeds_agree_within_their_errors_and_the_work_ends(monkeypatch):
    view, counted = position(4, "KH 3H 9S 4C QD", "5S", (1, 1)), []
    monkeypatch.setattr(
        playouts, "shipped", lambda: lambda *given: counted.append(len(given[0].step)) or shipped()(*given)
    )
    one = coach.weigh(view, Effort(3000, 2, 0.001))
    assert 2000 < sum(counted) < 3000 + 64 * 20  # and the count of the hand
    other = coach.weigh(view, seed=1)
    assert one != other
    assert all(abs(a.lost - b.lost) <= 4 * (a.error + b.error) for a, b in zip(one.options, other.options, strict=True))


@pytest.mark.parametrize(("gain", "noise", "best"), [(1, 0, 1), (1, 20, 0), (-1, 0, 0)])
def test_the_favourite_gives_way_only_to_a_gain_beyond_the_noise(gain, noise, best):
    margins = np.column_stack([np.zeros(100), gain + noise * (-1) ** np.arange(100)])
    lost, top = coach.ranked(Tally(margins[:, :, None], np.ones((100, 2))))
    assert (top, lost[top], lost[1 - top] > 0) == (best, 0, not noise)


@pytest.mark.parametrize(
    ("lost", "error", "verdict"),
    [(0.1, 0.1, "AS_GOOD"), (0.4, 0.2, "UNSURE"), (2.2, 1, "UNSURE"), (0.8, 0.2, "SLIP"), (2.2, 0.2, "MISTAKE")],
)
def test_a_loss_within_the_noise_is_unsure_whatever_its_size(lost, error, verdict):
    assert Option(0, lost, error, 0, 0, ()).verdict is Verdict[verdict]


def test_the_standings_do_not_move_the_coach():
    view = position(4, "KH 3H 9S", "5S", (1, 1))
    assert coach.weigh(view, QUICK) == coach.weigh(replace(view, totals=(90, 10, 80, 20), deals_after=(4,)), QUICK)


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_both_ways_are_legal_play_in_one_lie_that_fits_the_view(rules, players, size):
    views = turns(random_deal(rules, players, size, 5))
    for view in (views[0], views[-1]):
        moves, step = view.legal_moves()[:2], len(view.table.moves)
        ways = finish(both_ways(view, *moves))
        assert ways[0].dealt == ways[1].dealt
        for way, move in zip(ways, moves, strict=True):
            assert (way.table.over, way.table.moves[step], way.history()[step].view(view.seat)) == (True, move, view)


def test_the_lie_that_is_shown_is_one_where_the_better_way_tells():
    own, better = finish(both_ways(DUCKING, KING, THREE))
    assert (own.table.taken_by(3) > 0, better.table.taken_by(3)) == (True, 0)
