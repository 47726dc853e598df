import os
import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns, rmtree

import pytest
from msgspec.structs import replace

import lupaus_gui
from lupaus_gui.assets import resource
from lupaus_gui.play import coaching
from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.statistics import gather
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.saves.reviews import add_reviews, read_reviews
from lupaus_gui.saves.summary import Summary
from tests.games import played_record, saved
from tests.saves.sittings import later

SHORT = played_record(3, rules=HouseRules(Order.DOWN, 3))


def review(home, record=SHORT):
    return [one for one in coaching.review_series(home, record) if one]


def losses(home):
    return [figures.statistics[0].losses for figures in gather(home) if figures]


def test_reviews_outlive_the_cache_and_are_made_again_the_same(home, monkeypatch):
    saved(home, SHORT)
    first = review(home)
    assert losses(home) == [[sum(one.lost for one in first) / 3]]
    rmtree(home.cache)
    with monkeypatch.context() as patch:
        patch.setattr(coaching, "pondered", None)
        assert review(home) == first
    rmtree(home.reviews)
    assert review(home) == first


def test_a_review_begun_in_mid_series_is_finished_for_the_statistics(home):
    review(home, later(SHORT, 13))
    saved(home, SHORT)
    assert (found := losses(home))[0] == []
    assert found[-1] == [pytest.approx(sum(one.lost for one in review(home)) / 3)]


@pytest.mark.parametrize("change", [{"coach": 1}, {"decisions": ()}, {"number": 9}], ids=str)
def test_a_review_by_another_method_or_of_another_deal_is_worked_out_again(home, change):
    saved(home, SHORT)
    first = review(home)
    key, stored = next(iter(read_reviews(home, Summary.of(SHORT)).items()))
    add_reviews(home, SHORT.identity, {key: replace(stored, worth=99, **change)})
    assert len(losses(home)[0]) == 1  # until then, the chart keeps its figure
    assert review(home) == first


def test_the_method_follows_the_code_and_the_weights_but_not_the_release(tmp_path):
    package = copytree(Path(lupaus_gui.__file__).parent, tmp_path / "lupaus_gui", ignore=ignore_patterns("ui"))
    weights = copytree(resource("weights"), tmp_path / "resources" / "weights")

    def after_adding(path, text):
        path.write_bytes(path.read_bytes() + text)
        script = "from lupaus_gui.play.coach_method import coach_method; print(coach_method())"
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONHASHSEED": "random"}
        return int(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment))

    assert after_adding(package / "__init__.py", b'__version__ = "9.0"\n') == coach_method()
    assert after_adding(package / "ai" / "coach.py", b"# a comment\n") == coach_method()
    changes = [(package / "ai" / "search.py", b"DOUBT = 9\n"), (next(weights.iterdir()), b"x")]
    assert len({coach_method(), *(after_adding(*change) for change in changes)}) == 3
