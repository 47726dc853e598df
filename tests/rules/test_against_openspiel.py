"""The rules beside OpenSpiel's `oh_hell`, which shares no code with them."""

import random

import pytest

from lupaus_gui.rules.cards import PACK, Card
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for some systems")


def action(move):
    return (move.rank - 2) * 4 + "CDSH".index(str(move)[1]) if isinstance(move, Card) else 52 + move


@pytest.mark.parametrize("players", range(3, 8))
def test_six_hundred_deals_agree_move_by_move(players):
    rng = random.Random(players)
    for _ in range(600):
        cards, dealer = rng.randint(1, 51 // players), rng.randrange(players)
        deal = Deal.from_pack(rng.sample(PACK, 52), LUPAUS, players, dealer, cards)
        state = pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": cards}).new_initial_state()
        dealt = [card for round_ in zip(*deal.dealt, strict=True) for card in round_]
        for chance in (cards, dealer, *map(action, [*dealt, deal.table.turned])):
            state.apply_action(chance)
        while not deal.table.over:
            assert state.current_player() == deal.table.turn
            assert state.legal_actions() == sorted(map(action, deal.legal_moves()))
            move = rng.choice(deal.legal_moves())
            state.apply_action(action(move))
            deal = deal.after(deal.table.turn, move)
        table = deal.table
        assert state.returns() == [LUPAUS.points(table.bid_of(seat), table.taken_by(seat)) for seat in range(players)]
