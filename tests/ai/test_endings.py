import numpy as np
import pytest

from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.endings import endings
from lupaus_gui.rules.house import LUPAUS, PLUMP
from lupaus_gui.rules.table import seat_at
from tests.ai.positions import every_ending, last_but_one, position


@pytest.mark.parametrize(
    ("rules", "players", "size"),
    [(LUPAUS, 3, 2), (LUPAUS, 3, 16), (LUPAUS, 4, 10), (PLUMP, 4, 13), (LUPAUS, 5, 10), (LUPAUS, 7, 7)],
)
def test_the_endings_are_those_of_every_lie_of_the_unseen_cards(rules, players, size):
    for view in last_but_one(rules, players, size, 3 if players == 7 else 12):
        seats = [seat_at(view.table.dealer, place, players) for place in range(players)]
        taken = endings(Deals.seen_from(view)).taken[:, np.argsort(seats)].reshape(-1, 2, players)
        assert {tuple(map(tuple, pair)) for pair in taken.tolist()} == every_ending(view)


def test_there_are_no_endings_where_later_players_could_answer_the_two_cards_differently():
    assert endings(Deals.seen_from(position(4, "KH 3H", "5S", (1, 1, 1, 0), "9H"))) is None
    assert endings(Deals.seen_from(position(4, "8H 3H", "5S", (1, 1, 1, 0), "9H"))) is not None
