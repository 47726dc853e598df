import random
from dataclasses import fields

import numpy as np
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from lupaus_gui.ai.arrays import count_cards
from lupaus_gui.ai.bits import WHOLE_PACK, beaters, code, mask, suit_mask, suits_of
from lupaus_gui.ai.deals import SEATS, Deals, Terms
from lupaus_gui.ai.features import features, sure_tricks
from lupaus_gui.ai.goals import series_goal
from lupaus_gui.play.tracking import voids
from lupaus_gui.rules.cards import PACK, Suit, best_card
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.table import seat_at
from tests.ai.positions import TABLES, position, random_deal, replayed, shuffled
from tests.games import tables


def batch_of(pack, rules, players, size, number):
    """The deal that `Deal.from_pack` makes of the pack. A batch turns the last card, and not the next."""
    pack = sorted(pack, key=lambda card: card not in rules.pack(players))
    order = [*pack[: players * size], *reversed(pack[players * size :])]
    return Deals.dealt(rules, players, size, number, np.array([[order.index(card) for card in PACK]], float))


@settings(max_examples=150)
@given(tables(), st.integers(0, 2**32))
def test_the_batch_agrees_with_the_rules_at_any_table(table, seed):
    (rules, players), rng = table, random.Random(seed)
    sizes = rules.hand_sizes(players)
    for number in (rng.randrange(len(sizes)), sizes.index(1)):
        pack, dealer = rng.sample(PACK, len(PACK)), rng.randrange(players)
        deal = Deal.from_pack(pack, rules, players, dealer, sizes[number], number)
        batch = batch_of(pack, rules, players, sizes[number], number)
        seats = [seat_at(dealer, place, players) for place in range(players)]
        while not deal.table.over:
            (moves, legal), view = batch.choices(), deal.view(deal.table.turn)
            assert seats[batch.turn[0]] == view.seat
            assert moves[legal].tolist() == sorted(map(code, deal.legal_moves()))
            assert batch.unseen == mask(view.table.pack) - mask(
                [*view.hand, *view.foreheads, *view.table.plays, view.table.turned]
            )
            known, lacking = Deals.seen_from(view), [voids(deal.table)[seat] for seat in seats]
            assert known.clues.void[0, :players].tolist() == [sum(map(suit_mask, suits)) for suits in lacking]
            assert (known.unseen, known.clues.void.tolist()) == (batch.unseen, batch.clues.void.tolist())
            assert not (batch.hands & batch.clues.void).any()
            move = rng.choice(deal.legal_moves())
            deal, batch = deal.after(view.seat, move), batch.after(np.array([code(move)]))
        points = [rules.points(deal.table.bid_of(seat), deal.table.taken_by(seat)) for seat in seats]
        assert batch.points[0].tolist() == points + [0] * (SEATS - players)
        assert batch.after(np.array([0])).points.tolist() == batch.points.tolist()


@pytest.mark.parametrize("rule", [field.name for field in fields(HouseRules)])
def test_the_drawn_tables_vary_every_house_rule(rule):
    """Or a new rule could stay at its default in the comparison above."""
    usual, quick = getattr(LUPAUS, rule), settings(phases=[Phase.generate])
    assert find(tables(), lambda table: getattr(table[0], rule) != usual, settings=quick)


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
            goal = series_goal(known, np.arange(SEATS)[None] * 3, 2)
            for full, own in zip(features(batch._replace(slots=known.slots), goal), features(known, goal), strict=True):
                assert np.array_equal(full, own)


def test_deals_of_different_sizes_and_rules_share_a_batch():
    terms = Terms(*map(np.concatenate, zip(*(Terms.of(*table) for table in TABLES), strict=True)))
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
    assert (count_cards(deals.hands) == size * deals.seated).all()
    assert (count_cards(np.bitwise_or.reduce(deals.hands, 1) & ~deals.seen & WHOLE_PACK) == players * size).all()
    assert (suits_of(deals.seen ^ deals.terms.left_out) == deals.terms.trumps * deals.terms.turns_a_card).all()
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
