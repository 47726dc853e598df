import numpy as np
import pytest

from lupaus_gui.ai.lots import Lots


def test_lots_have_their_shape_and_spread_and_follow_the_seed():
    even = Lots(1).even(200, 100)
    assert even.shape == (200, 100)
    assert np.quantile(even, [0, 0.25, 0.5, 1]) == pytest.approx([0, 0.25, 0.5, 1], abs=0.01)
    assert Lots(1).even(3).tolist() == Lots(1).even(3).tolist() != Lots(2).even(3).tolist()
