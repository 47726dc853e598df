from dataclasses import replace

import numpy as np
import pytest

from lupaus_gui.ai import coach, search
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.reasons import Aim, Reason, aim, card_reason
from lupaus_gui.ai.search import Effort, Trial
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.errors import OutOfTurn, RuleError
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import Level, Temper
from tests.ai.positions import TABLES, position, random_deal, turns


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_every_legal_move_is_weighed_and_the_best_has_most_points(rules, players, size):
    for view in turns(random_deal(rules, players, size, 5))[::9]:
        weighing = coach.weigh(view, Effort(positions=100, tricks=1))
        assert tuple(option.move for option in weighing.options) == view.legal_moves()
        best = weighing.of(weighing.best)
        assert best.points == pytest.approx(max(option.points for option in weighing.options))
        assert best.error == 0
        assert all((option.chance is not None) == view.table.bidding for option in weighing.options)


def test_a_sure_trick_is_bid_and_valued():
    view = position(4, "AD", "6D", (0,))
    hint, weighing = coach.hint(view), coach.weigh(view)
    assert (hint.move, hint.reason, hint.aim) == (1, Reason.SURE_TRICKS, Aim.BIDDING)
    assert weighing.of(0).chance < 0.05 < 0.95 < weighing.of(1).chance
    assert coach.worth(view) == pytest.approx(11, abs=0.7)
    assert coach.judge(view, 0).lost > 5


def test_throwing_away_a_made_bid_is_a_mistake():
    view = position(4, "KH 3H", "5S", (1, 1, 1, 0), "9H 6H 7H")
    verdict = coach.judge(view, Card.parse("KH"))
    assert verdict.mistake
    assert verdict.best == Card.parse("3H")
    assert coach.judge(view, verdict.best).lost == 0


def test_neither_of_two_equal_cards_is_a_mistake():
    view = position(4, "8H 7H 2C", "5S", (1, 1, 1, 1), "AH")
    assert not any(coach.judge(view, card).mistake for card in view.legal_moves())


def test_the_experts_own_moves_pass():
    views = turns(random_deal(LUPAUS, 3, 4, 6))
    assert not any(coach.judge(view, choose(view, Level.EXPERT, Temper.EVEN, 0)).mistake for view in views)


@pytest.mark.parametrize(("gains", "bid", "lost"), [((1, 1), 1, 1), ((0.4, 0.4), 0, 0), ((3, -0.5), 0, 0)])
def test_a_hint_leaves_the_networks_bid_only_for_a_clear_gain(gains, bid, lost, monkeypatch):
    trial = Trial(np.column_stack([(0, 0), gains]), np.array([0.5, 0.5]))
    monkeypatch.setattr(search, "try_moves", lambda *_: trial)
    monkeypatch.setattr(coach, "weigh", coach.weigh.__wrapped__)
    view = position(4, "3D", "5S", (1,))
    assert coach.hint(view).move == bid
    assert [coach.judge(view, move).lost for move in (0, 1)] == [lost, 0]


def test_the_standings_do_not_move_the_coach():
    view = position(4, "KH 3H 9S", "5S", (1, 1))
    assert coach.weigh(view) == coach.weigh(replace(view, totals=(90, 10, 80, 20), deals_after=(4,)))


def test_a_forced_card_is_no_mistake_and_an_illegal_one_is_refused():
    view = position(4, "KH 3C", "5S", (1, 1, 1, 0), "9H")
    assert coach.hint(view).reason is Reason.ONLY_MOVE
    assert not coach.judge(view, Card.parse("KH")).mistake
    with pytest.raises(RuleError):
        coach.judge(view, Card.parse("3C"))
    with pytest.raises(OutOfTurn):
        coach.worth(view)


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "card", "reason"),
    [
        ("AH QH 3H", (1, 0, 1), "KH", "QH", Reason.HIGHEST_LOSER),
        ("AH QH 3H", (1, 0, 1), "KH", "3H", Reason.LOWEST_LOSER),
        ("QH 8H 3H", (1, 0, 1), "KH", "8H", Reason.SURE_LOSER),
        ("AH QH 3H", (1, 1, 0), "KH", "AH", Reason.BEATS_SO_FAR),  # it can still be trumped
        ("AH QH 3H", (1, 0, 1), "9H 2H", "QH", Reason.CHEAPEST_WINNER),
        ("AH QH 3H", (1, 0, 1), "9H 2H", "AH", Reason.SURE_WINNER),
        ("AH QH 3C", (1, 0, 0), "9H", "AH", Reason.CANNOT_DUCK),
        ("KS 3S 4C", (1, 0, 0), "", "KS", Reason.SURE_WINNER),  # the ace is turned
        ("QS 3S 4C", (1, 0, 0), "", "QS", Reason.DRAWS_TRUMPS),
        ("AH 3S 4C", (1, 0, 0), "", "AH", Reason.TOP_OF_SUIT),
        ("3H 2H 4C", (0, 1, 0), "", "3H", Reason.BOTTOM_OF_SUIT),
        ("3H 2H 4C", (0, 1, 0), "", "4C", Reason.EMPTIES_SUIT),
        ("QH 9H 4H", (0, 1, 0), "", "4H", Reason.LOW_LEAD),
        ("QH 9H 4H", (1, 1, 0), "", "QH", Reason.HIGH_LEAD),
        ("QH 9H 4H", (1, 1, 0), "", "9H", Reason.BEST_ON_AVERAGE),
    ],
)
def test_a_reason_is_true_of_the_position(hand, bids, plays, card, reason):
    assert card_reason(position(3, hand, "AS", bids, plays), Card.parse(card)) is reason


@pytest.mark.parametrize(
    ("bid", "expected"), [(0, Aim.OVER), (1, Aim.HAS_ITS_TRICKS), (3, Aim.NEEDS_TRICKS), (4, Aim.OUT_OF_REACH)]
)
def test_the_aim_follows_the_tricks_taken_and_left(bid, expected):
    assert aim(position(3, "4C 5C", "AS", (bid, 2, 4), "AH 2H 3H 2D AD 3D 9C 8C")) is expected
