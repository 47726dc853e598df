import numpy as np
import pytest

from lupaus_gui.ai.bits import WHOLE_PACK, code, count, mask
from lupaus_gui.ai.deals import Deals, fresh_terms
from lupaus_gui.ai.features import features, sure_tricks
from lupaus_gui.ai.standings import keen_mind
from lupaus_gui.rules.table import seat_at
from tests.ai.positions import TABLES, position, random_deal


def replayed(deal):
    """Each state before a move, by the rules and as a batch that holds every hand."""
    table, states = deal.table, deal.history()
    batch = Deals.seen_from(states[-1].view(0)).as_dealt()
    for state, move in zip(states, table.moves, strict=False):
        yield state, batch
        batch.play(np.array([code(move)]))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_the_batch_agrees_with_the_rules_on_turns_choices_and_points(rules, players, size, seed):
    deal = random_deal(rules, players, size, seed)
    table = deal.table
    for state, batch in replayed(deal):
        moves, legal = batch.choices()
        assert seat_at(table.dealer, batch.turn[0], players) == state.table.turn
        assert moves[legal].tolist() == sorted(map(code, state.legal_moves()))
    seats = [seat_at(table.dealer, place, players) for place in range(players)]
    assert batch.points[0].tolist() == [rules.points(table.bid_of(seat), table.taken_by(seat)) for seat in seats]


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_training_shows_the_network_only_what_the_seat_can_see(rules, players, size):
    for state, batch in replayed(random_deal(rules, players, size, 1)):
        view = state.view(state.table.turn)
        if view.legal_moves():
            known = Deals.seen_from(view)
            for full, own in zip(*(features(deals, keen_mind(deals)) for deals in (batch, known)), strict=True):
                assert np.array_equal(full, own)


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_a_shuffle_deals_no_card_twice(rules, players, size):
    deals = Deals.shuffled(fresh_terms(rules, players, size), 50, np.random.default_rng(0))
    assert (count(deals.hands) == size).all()
    assert (count(np.bitwise_or.reduce(deals.hands, 1) & ~deals.seen & WHOLE_PACK) == players * size).all()
    assert len(np.unique(deals.hands, axis=0)) == 50


@pytest.mark.parametrize(
    ("hand", "turned", "sure"),
    [("AC KC 2D", "3C", 2), ("KC QC 2D", "3C", 1), ("QC 2D", "AC", 0), ("AC QC", "KC", 2), ("AS AH AD", "3C", 0)],
)
def test_sure_tricks_are_trumps_that_the_higher_ones_cannot_all_stop(hand, turned, sure):
    view = position(4, hand, turned)
    deals = Deals.seen_from(view)
    assert deals.hand[0] == mask(view.hand)
    assert sure_tricks(deals.hand, deals.unseen, deals.terms.trumps) == [sure]
