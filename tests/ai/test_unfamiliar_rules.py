"""Rules that the network never met in training."""

import numpy as np
import pytest
from numpy.random import default_rng

from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.scorings import scores_of
from lupaus_gui.rules.house import LUPAUS, PRESETS, HouseRules
from lupaus_gui.rules.players import Level
from lupaus_gui.rules.scoring import Points, Scoring
from tests.ai.positions import picks, shuffled
from tools import bid_check, sampler
from tools.match import PLAYERS, match

ROMANIAN = PRESETS["romanian"]
NOTHING_FOR_ZERO = LUPAUS.scored(Points(bonus=0, each=10, zero=1, taken=0))


@pytest.mark.parametrize(
    ("points", "named", "stake"),
    [
        (Points(30, 3, zero=30, taken=3), Scoring.LUPAUS, 3),
        (Points(20, 2, zero=20, taken=0, off=2), Scoring.PENALTY, 2),
    ],
)
def test_a_multiple_of_a_named_scoring_is_played_as_that_one(points, named, stake):
    scores = scores_of(LUPAUS.scored(points))
    assert (scores.stand_in, scores.stake) == (list(Scoring).index(named), pytest.approx(stake))


def test_where_overtricks_cost_the_stand_in_shuns_them():
    assert scores_of(LUPAUS.scored(Points(each=17, off=9))).stand_in == list(Scoring).index(Scoring.PENALTY)


@pytest.mark.parametrize("level", [Level.CASUAL, Level.SKILLED, Level.EXPERT])  # a beginner seldom bids 0 anyhow
def test_a_level_bids_zero_less_when_it_pays_less(level):
    usual, stingy = (np.mean(picks(shuffled(rules, 4, 4, 200), level) == 0) for rules in (LUPAUS, NOTHING_FOR_ZERO))
    assert stingy < usual - 0.05


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [ROMANIAN, NOTHING_FOR_ZERO])
def test_hardly_a_bid_is_wild(rules, level):
    distances = bid_check.strays([shuffled(rules, 4, size, 25) for size in (3, 7)], level, default_rng(0))
    assert np.mean(distances >= bid_check.WILD) <= 0.02


def test_the_stated_chances_come_true_with_the_short_pack_and_the_duty_to_trump():
    bands = bid_check.calibration([shuffled(ROMANIAN, 4, size, 300) for size in (2, 4)], default_rng(0))
    assert np.average([abs(band["said"] - band["made"]) for band in bands], weights=[b["bids"] for b in bands]) < 0.06


def test_expected_points_are_in_the_tables_own_scoring():
    chances, points = shipped().forecast(shuffled(NOTHING_FOR_ZERO, 4, 3, 5))
    assert np.allclose(points, chances * [1, 10, 20, 30], atol=1e-3)


@pytest.mark.parametrize("preset", ["lupaus", "strict", "romanian"])
def test_the_sampler_beats_random_play(preset):
    def at_random(deals, _goal, rng):
        return (deals.choices()[1] * rng.random((len(deals.step), deals.slots))).argmax(1)

    rules = HouseRules(**vars(PRESETS[preset]) | {"largest_hand": 4})
    assert match(PLAYERS["sampler"], at_random, rules, players=3, rounds=8, seed=1)["margin"] > 1.5


def test_the_samplers_cards_are_equally_likely():
    hand = 0x1001_0000_0410_0003
    cards, counts = np.unique(sampler._any_card(np.full(6000, hand), default_rng(0)), return_counts=True)
    assert (cards.sum(), len(cards)) == (hand, 6)
    assert abs(counts - 1000).max() < 100
