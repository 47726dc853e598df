import numpy as np
import pytest

from lupaus_gui.ai.arrays import count
from lupaus_gui.ai.bits import WHOLE_PACK, beaters, code, mask, suit_mask, suits_of
from lupaus_gui.ai.deals import SEATS, Deals, Terms
from lupaus_gui.ai.features import features, sure_tricks
from lupaus_gui.ai.mind import series_mind
from lupaus_gui.rules.cards import PACK, Suit, best_card
from lupaus_gui.rules.table import seat_at
from tests.ai.positions import TABLES, position, random_deal, replayed, shuffled


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_the_batch_agrees_with_the_rules_on_turns_choices_and_points(rules, players, size, seed):
    deal = random_deal(rules, players, size, seed)
    table, (*states, (_, end)) = deal.table, replayed(deal)
    for state, batch in states:
        moves, legal = batch.choices()
        assert seat_at(table.dealer, batch.turn[0], players) == state.table.turn
        assert moves[legal].tolist() == sorted(map(code, state.legal_moves()))
    seats = [seat_at(table.dealer, place, players) for place in range(players)]
    points = [rules.points(table.bid_of(seat), table.taken_by(seat)) for seat in seats]
    assert end.points[0].tolist() == points + [0] * (SEATS - players)
    assert end.after(np.array([0])).points.tolist() == end.points.tolist()


@pytest.mark.parametrize("trump", [None, *Suit])
def test_the_cards_that_beat_a_card_are_those_of_the_rules(trump):
    for led in PACK:
        assert beaters(code(led), suit_mask(trump)) == mask(
            card for card in PACK if best_card((led, card), trump) != led
        )


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_training_shows_the_network_only_what_the_seat_can_see(rules, players, size):
    for state, batch in replayed(random_deal(rules, players, size, 1))[:-1]:
        view = state.view(state.table.turn)
        if view.legal_moves():
            known = Deals.seen_from(view)
            mind = series_mind(known, np.arange(SEATS)[None] * 3, 2)
            for full, own in zip(features(batch._replace(slots=known.slots), mind), features(known, mind), strict=True):
                assert np.array_equal(full, own)


def test_deals_of_different_sizes_and_rules_share_a_batch():
    terms = Terms(*map(np.array, zip(*(Terms.of(*table) for table in TABLES), strict=True)))
    deals = Deals.shuffled(terms, np.random.default_rng(0).random((len(TABLES), len(PACK))))

    def last_legal(choosing, _rows):
        return (choosing.choices()[1] * np.arange(deals.slots)).argmax(1)

    together = deals.played_out(last_legal)
    assert (together.taken.sum(1) == terms.cards).all()
    for row, points in enumerate(together.points):
        assert deals.take([row]).played_out(last_legal).points[0].tolist() == points.tolist()


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_a_shuffle_deals_no_card_twice(rules, players, size):
    deals = shuffled(rules, players, size, 50)
    assert (count(deals.hands) == size * deals.seated).all()
    assert (count(np.bitwise_or.reduce(deals.hands, 1) & ~deals.seen & WHOLE_PACK) == players * size).all()
    assert (suits_of(deals.seen) == deals.terms.trumps * deals.terms.turns_a_card).all()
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
