from functools import partial

import numpy as np
import pytest
import torch
from torch.utils._pytree import tree_map_only

from lupaus_gui.ai.arrays import per_row
from lupaus_gui.ai.deals import Deals, Terms
from lupaus_gui.ai.features import features
from lupaus_gui.ai.goals import series_goal
from lupaus_gui.ai.network import SHIPPED, Network, forward
from lupaus_gui.rules.house import LUPAUS
from tests.ai.positions import TABLES, position, random_deal, replayed
from tools.sparring import PARTNER, mimic, record
from tools.training import critic, forecasts, forks, selfplay
from tools.training.__main__ import LAYERS, main
from tools.training.learner import learn, player_loss, untrained
from tools.training.lessons import look_back
from tools.training.model import DEVICE, Model, rounded
from tools.training.tables import draw_tables

torch.set_num_threads(1)


def on_torch(arrays):
    return tree_map_only(np.ndarray, lambda part: torch.tensor(part, device=DEVICE), arrays)


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_pytorch_and_numpy_agree_on_features_and_saved_weights(rules, players, size, tmp_path):
    model = Model(LAYERS).load(SHIPPED)
    model.save(tmp_path / "saved.npz")
    network = Network(tmp_path / "saved.npz")
    for _, deals in replayed(random_deal(rules, players, size, 0))[:-1:5]:
        given = deals, series_goal(deals, np.arange(7.0)[None], 3)
        seen = features(*on_torch(given))
        for tensor, array in zip(seen, features(*given), strict=True):
            assert np.allclose(tensor.float().cpu().numpy(), array, rtol=0.005, atol=1e-5)
        outlook = forward(rounded(model.weights), seen).outlook.detach().float().cpu().numpy()
        assert np.allclose(outlook, network(*given).outlook, rtol=0.03, atol=0.05)


def test_a_new_network_learns_to_bid_on_a_trump_and_not_on_other_cards():
    torch.manual_seed(0)
    player, judge, partner = untrained(mimic.LAYERS), Model(critic.LAYERS), Model(mimic.LAYERS).load(PARTNER)
    terms = on_torch(Terms.of(LUPAUS, 4, 1, copies=1024))
    for _ in range(40):
        deals, (_, seating) = Deals.shuffled(terms, torch.rand(1024, 52, device=DEVICE)), draw_tables(1024)
        turns, lines = selfplay.play(player.average, judge.average, partner.average, deals, seating)
        learn(player, player_loss, look_back(turns, lines.deals, lines.seating)[1], rate=0.003, batch=64)
    bids, own = lines.deals.bids[:1024].float(), deals.seated & ~seating.sparring
    trump = deals.hands & deals.terms.trumps[:, None] != 0
    assert bids[own & trump].mean() > 0.5 > bids[own & ~trump].mean()


def shipped_round(number):
    torch.manual_seed(0)
    models = Model(LAYERS).load(SHIPPED), Model(critic.LAYERS).load(critic.KEPT), Model(mimic.LAYERS).load(PARTNER)
    return selfplay.play(*[model.average for model in models], *draw_tables(number))


@pytest.fixture(scope="module")
def played():
    return shipped_round(300)


def test_both_lines_of_a_fork_are_played_out_on_the_same_cards(played):
    turns, lines = played
    fork = look_back(turns, lines.deals, lines.seating)[1].fork
    favourite, rival = (lines.deals.take(line) for line in fork.lines.unbind(1))
    assert len(fork.place) == len(lines.origin) - 300 > 300
    assert fork.seen.legal.all()
    assert torch.equal(favourite.clues.played, rival.clues.played)
    assert torch.equal(lines.deals.taken.sum(1), lines.deals.terms.cards)
    bidding = fork.seen.table[:, 0] > 0
    assert torch.equal(per_row(favourite.bids, fork.place) != per_row(rival.bids, fork.place), bidding)


def test_without_the_critic_a_rivals_gain_is_what_it_scored_more(played):
    turns, lines = played
    fork, gain, points, _ = look_back(turns, lines.deals, lines.seating, trace=1)[1]
    seating = lines.seating.take(fork.lines[:, 0])
    plain = ~per_row(seating.for_margin, fork.place)
    assert (gain[plain] != 0).sum() > 10
    assert torch.allclose((gain + fork.penalty)[plain], (points[:, 1, 0] - points[:, 0, 0])[plain], atol=1e-5)


def test_the_kept_critic_foresees_the_results_and_takes_most_of_the_luck_out_of_a_fork(played):
    turns, lines = played
    positions, pairs = look_back(turns, lines.deals, lines.seating, trace=1)
    verdicts = critic.judge(Model(critic.LAYERS).load(critic.KEPT).average, positions.table, positions.suits)
    assert (verdicts - positions.worth).var() < 0.8 * positions.worth.var()
    assert look_back(turns, lines.deals, lines.seating)[1].gain.var() < 0.5 * pairs.gain.var()


def test_a_round_ends_when_there_is_no_more_room_for_forks(monkeypatch):
    monkeypatch.setattr(selfplay, "ROOM", 2)
    _, lines = shipped_round(30)
    assert len(lines.origin) == 60
    assert not lines.deals.hands.any()


def fork_choice_at(view, logits):
    deals = on_torch(Deals.seen_from(view))
    logits = torch.tensor([logits], device=DEVICE).masked_fill(~deals.choices()[1], -1e4)
    return forks.fork_choice(deals, logits)


@pytest.mark.parametrize(("hand", "close"), [("9C TC", False), ("8C TC", True), ("9C TD", True)])
def test_cards_that_play_alike_are_seldom_set_against_each_other(hand, close):
    odds = fork_choice_at(position(4, hand, "7H", bids=(1, 0, 0, 0)), [0.0, 0.0, 0.0]).odds
    assert float(odds) == pytest.approx(forks.ANY + close * forks.CLOSE)


@pytest.mark.parametrize(("logits", "penalty"), [([0.0, 1.0], 0.3), ([1.0, 0.0], -0.3)])
def test_a_bid_below_the_sure_tricks_is_marked_down_on_either_side_of_a_fork(logits, penalty):
    assert float(fork_choice_at(position(4, "AH", "7H"), logits).penalty) == pytest.approx(penalty)


def test_a_run_at_no_rate_carries_the_shipped_play_through_a_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(forecasts, "teach", partial(forecasts.teach, number=500))
    brief = ["--minutes", "0", "--rate", "0", "--deals", "64", "--batch", "128"]
    for origin, out in (("--from-shipped", "first"), (f"--resume={tmp_path / 'first'}", "second")):
        monkeypatch.setattr("sys.argv", ["training", origin, "--out", str(tmp_path / out), *brief])
        main()
    for name, source in (("network.npz", SHIPPED), ("critic.npz", critic.KEPT)):
        made, kept = Network(tmp_path / "second" / name).weights, Network(source).weights
        assert made.keys() == kept.keys()
        assert all(np.array_equal(made[layer], kept[layer]) for layer in kept if not layer.startswith("forecast"))


def test_the_tree_search_plays_by_the_rules_and_the_partner_mostly_agrees_with_it():
    seen, picks = mimic.examples(np.array([record.record(seed) for seed in range(12)]))
    assert seen.legal[torch.arange(len(picks)), picks].all()
    logits = forward(rounded(Model(mimic.LAYERS).load(PARTNER).weights), seen).logits
    assert (logits.argmax(1) == picks).float().mean() > 0.7
