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
from tools.training.__main__ import LAYERS  # noqa: E402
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


def test_teaching_the_forecasts_adds_their_layers_and_leaves_the_play_alone(tmp_path):
    Model(LAYERS).load(SHIPPED).save(tmp_path / "network.npz")
    forecasts.teach(tmp_path / "network.npz", 1000)
    taught, shipped = Network(tmp_path / "network.npz").weights, Network(SHIPPED).weights
    assert taught.keys() == shipped.keys()
    assert all(np.array_equal(taught[name], shipped[name]) for name in shipped if not name.startswith("forecast"))


def test_the_tree_search_plays_by_the_rules_and_the_partner_mostly_agrees_with_it():
    seen, picks = mimic.examples(np.array([record.record(seed) for seed in range(12)]))
    assert seen.legal[torch.arange(len(picks)), picks].all()
    logits = forward(rounded(Model(mimic.LAYERS).load(PARTNER).weights), seen).logits
    assert (logits.argmax(1) == picks).float().mean() > 0.7
