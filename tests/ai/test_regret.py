import numpy as np
import pytest
from numpy.random import default_rng

from lupaus_gui.ai.arrays import count_cards, per_row
from lupaus_gui.ai.bits import code
from lupaus_gui.ai.worlds import hidden_cards
from lupaus_gui.rules.house import LUPAUS
from tests.ai.positions import shuffled
from tools import regret, sparring


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(regret, "HANDS", 300)
    monkeypatch.setattr(regret, "WORLDS", 30)


def among_partners(players, size, steps, number):
    """That many deals after so many moves, each with its past."""
    now, rng, past = shuffled(LUPAUS, players, size, number), default_rng(0), []
    for _ in range(steps):
        past.append((now, per_row(now.choices()[0], sparring.decide(now, rng))))
        now = now.after(past[-1][1])
    return [
        ([regret.Step(then.take([row]), moves[row]) for then, moves in past], now.take([row])) for row in range(number)
    ]


@pytest.mark.parametrize(("players", "size"), [(3, 6), (7, 4)])
def test_the_fitting_hands_keep_to_what_was_seen(players, size):
    for past, now in among_partners(players, size, 3 * players + 1, 3):
        hands = regret.fitting_hands(past, now, default_rng(0))
        assert (count_cards(hands) == count_cards(now.hands)).all()
        assert (hands[:, now.turn[0]] == now.hand).all()
        assert not (hands & (now.clues.void | now.seen)).any()
        assert (count_cards(np.bitwise_or.reduce(hands, 1)) == count_cards(hands).sum(1)).all()


def test_the_fitting_hands_are_nearer_the_truth_than_any_legal_ones():
    fitting = legal = 0
    for past, now in among_partners(4, 5, 13, 10):
        hidden, (hands, weights) = now.hands * ~now.mover, hidden_cards(now.known_to_mover(0), 300, default_rng(0))
        fitting += count_cards(regret.fitting_hands(past, now, default_rng(0)) & hidden).sum(1).mean()
        legal += weights @ count_cards(hands & hidden).sum(1)
    assert fitting > 1.3 * legal


def test_a_bid_that_the_ace_of_trumps_will_spoil_costs_ten_points():
    deals = shuffled(LUPAUS, 4, 1, 400)
    aces = deals.terms.trumps & sum(code(card) for card in regret.PACK if card.rank == 14)
    now = deals.take(np.flatnonzero(deals.hand == aces)[:1])
    assert regret.gains([], now, np.array([1, 0]), default_rng(0)) == pytest.approx([0, -10], abs=2.5)


def test_a_player_who_makes_its_third_best_bid_loses_points_in_the_bidding(monkeypatch):
    sound = regret._candidates
    monkeypatch.setattr(regret, "_candidates", lambda now: sound(now)[:: -1 if now.bidding else 1])
    [(least, most), *play] = np.mean([regret.regrets((4, seed)) for seed in (7, 8, 10, 11)], 0)
    assert most >= least > 2 > np.sum(play)
