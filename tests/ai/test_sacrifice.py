import subprocess
import sys

import pytest

from lupaus_gui.ai.sacrifice import sacrificed_for
from tests.games import position


@pytest.mark.parametrize(
    ("hands", "moves", "victim"),
    [
        pytest.param("KH 2C / 3H KC / AH 4H", "1 2 0 KH 3H AH 4H 2C KC", 0, id="takes the trick that a rival needs"),
        pytest.param("KH 2C / 3H 9H / AH 4H", "1 0 2 KH 3H 4H 2C 9H AH", None, id="could not have made its bid"),
        pytest.param("KH 2C / 3H 3C / AH 4H", "0 0 1 KH 3H 4H 2C 3C AH", None, id="ducks, and may still get its trick"),
        pytest.param("KH 2C / 3H 3C / 3D 4D", "0 1 2 KH 3H 3D 4D 2C 3C", None, id="makes its bid"),
        pytest.param("KH 2C / 3H 3C / AD KS", "0 1 2 KH 3H KS 2C 3C AD", 0, id="leaves a rival a trick too many"),
        pytest.param("KH 2C / 3H KC / AD 4S", "1 0 0 KH 3H AD 4S 2C KC", None, id="had a trump that was bound to win"),
        pytest.param("KH 2C / 3H KC / AH 4H", "0 0 0 KH 3H AH 4H 2C KC", None, id="saves a rival from a trick"),
        pytest.param("KH 2C / 3H KC / AH 4S", "1 2 0 KH 3H AH 4S 2C KC", None, id="had no choice"),
        pytest.param("KH 2C / 3H KC / AH 4H", "1 2 0 KH 3H AH", None, id="the deal is not over"),
    ],
)
def test_a_sacrifice_is_a_choice_that_knowingly_costs_both_bids(hands, moves, victim):
    assert sacrificed_for(position(hands, "2D", moves).table, 2) == victim


def test_it_loads_no_numpy():
    check = "import sys, lupaus_gui.ai.sacrifice; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
