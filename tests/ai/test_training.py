from functools import partial

import numpy as np
import pytest

from lupaus_gui.ai.deals import Deals, Terms
from lupaus_gui.ai.features import features
from lupaus_gui.ai.mind import series_mind
from lupaus_gui.ai.network import SHIPPED, Network, forward
from lupaus_gui.rules.house import LUPAUS
from tests.ai.positions import TABLES, random_deal, replayed

torch = pytest.importorskip("torch", reason="training needs the `train` extra")

from torch.utils._pytree import tree_map_only  # noqa: E402

from tools.sparring import PARTNER, mimic, record  # noqa: E402
from tools.training import critic, forecasts, selfplay  # noqa: E402
from tools.training.__main__ import LAYERS, main  # noqa: E402
from tools.training.learner import learn  # noqa: E402
from tools.training.model import DEVICE, Model, rounded  # noqa: E402
from tools.training.tables import draw_tables  # noqa: E402

torch.set_num_threads(1)


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_pytorch_and_numpy_agree_on_features_and_saved_weights(rules, players, size, tmp_path):
    model = Model(LAYERS).load(SHIPPED)
    model.save(tmp_path / "saved.npz")
    network = Network(tmp_path / "saved.npz")
    for _, deals in replayed(random_deal(rules, players, size, 0))[:-1:5]:
        given = deals, series_mind(deals, np.arange(7.0)[None], 3)
        seen = features(*tree_map_only(np.ndarray, lambda part: torch.tensor(part, device=DEVICE), given))
        for tensor, array in zip(seen, features(*given), strict=True):
            assert np.allclose(tensor.float().cpu().numpy(), array, rtol=0.005)
        outlook = forward(rounded(model.weights), seen).outlook.detach().float().cpu().numpy()
        assert np.allclose(outlook, network(*given).outlook, rtol=0.03, atol=0.05)


def test_a_new_network_learns_that_one_card_seldom_wins():
    torch.manual_seed(0)
    player, judge, partner = Model(mimic.LAYERS), Model(critic.LAYERS), Model(mimic.LAYERS).load(PARTNER)
    terms = Terms(*(torch.tensor(term, device=DEVICE) for term in Terms.of(LUPAUS, 7, 1).times(256)))
    for _ in range(5):
        deals, (_, company) = Deals.shuffled(terms, torch.rand(256, 52, device=DEVICE)), draw_tables(256)
        lessons, _ = selfplay.play(player.weights, judge.weights, partner.weights, deals, company)
        learn(player, judge, lessons, rate=0.01, bonus=0, batch=128)
    assert lessons.choice.pick.float().mean() < 0.3


def test_the_kept_critic_foresees_the_shipped_networks_points_better_than_the_network():
    torch.manual_seed(0)
    player, judge = Model(LAYERS).load(SHIPPED).weights, Model(critic.LAYERS).load(critic.KEPT).weights
    lessons, _ = selfplay.play(player, judge, Model(mimic.LAYERS).load(PARTNER).weights, *draw_tables(200))
    sight, points = lessons.sight, lessons.points[:, 0]
    verdict = critic.judge(rounded(judge), sight.seen, sight.company, sight.hands)[:, 0]
    outlook = forward(rounded(player), sight.seen).outlook[:, 0]
    assert (verdict - points).abs().mean() < 0.9 * (outlook - points).abs().mean()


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
