import numpy as np
import pytest

from lupaus_gui.ai.deals import Deals, fresh_terms
from lupaus_gui.ai.features import features
from lupaus_gui.ai.network import SHIPPED, Network
from lupaus_gui.ai.standings import keen_mind
from lupaus_gui.rules.house import LUPAUS

torch = pytest.importorskip("torch", reason="training needs the `train` extra")

from tools.training import selfplay  # noqa: E402
from tools.training.learner import Learner  # noqa: E402
from tools.training.model import Model  # noqa: E402

torch.set_num_threads(1)


def test_pytorch_and_numpy_agree_on_saved_weights(tmp_path):
    model = Model(torch.float32)
    model.load(SHIPPED)
    model.save(tmp_path / "saved.npz")
    deals = Deals.shuffled(fresh_terms(LUPAUS, 5, 6), 10, np.random.default_rng(0))
    mind = keen_mind(deals)
    trained, played = model(*model.tensors(features(deals, mind))), Network(tmp_path / "saved.npz")(deals, mind)
    for tensor, array in zip(trained, played, strict=True):
        assert tensor.detach().numpy() == pytest.approx(array, abs=1e-3)


def test_a_new_network_learns_that_one_card_seldom_wins():
    torch.manual_seed(0)
    model, rng, terms = Model(torch.float32), np.random.default_rng(0), fresh_terms(LUPAUS, 7, 1)
    learner = Learner(model)
    for _ in range(4):
        lessons = selfplay.play(model, terms, 256, rng)
        learner.learn(lessons, rate=0.01, bonus=0, batch=768, rng=rng)
    assert lessons[-1].chosen.float().mean() < 0.3
