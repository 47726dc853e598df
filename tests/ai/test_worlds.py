import numpy as np
import pytest
from numpy.random import default_rng

from lupaus_gui.ai.arrays import count_cards
from lupaus_gui.ai.bits import mask
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.worlds import hidden_cards, likely_worlds
from lupaus_gui.rules.cards import PACK, Suit
from tests.ai.positions import TABLES, position, random_deal, turns


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_sampled_hands_fit_everything_that_was_seen(rules, players, size):
    for view in turns(random_deal(rules, players, size, 2))[::2]:
        known = Deals.seen_from(view)
        hands = known.hands | hidden_cards(known, 40, default_rng(0))[0]
        assert (count_cards(hands | known.clues.played) == size * known.seated).all()
        assert not (hands & (known.clues.void | known.seen)).any()
        assert (count_cards(np.bitwise_or.reduce(hands, 1)) == count_cards(hands).sum(1)).all()


def test_a_void_seat_is_as_likely_to_hold_one_other_suit_as_another():
    known = Deals.seen_from(position(3, "2C 3C 4C 5C 2D 3D 2H 3H 2S", "4S", (3, 3, 3), "AH 4D 4H"))
    hidden, weights = hidden_cards(known, 4000, default_rng(0))
    # Seat 1 has no hearts. Its nine cards come from nine clubs, ten diamonds and eleven spades.
    for suit, out in ((Suit.CLUBS, 9), (Suit.DIAMONDS, 10), (Suit.SPADES, 11)):
        held = count_cards(hidden[:, 1] & mask(card for card in PACK if card.suit == suit))
        assert weights @ held == pytest.approx(9 * out / 30, abs=0.1)


def test_a_high_bid_makes_trumps_likelier_in_that_hand():
    def trumps_of_first_bidder(bid):
        deals, weights = likely_worlds(Deals.seen_from(position(4, "2C 5D 9H", "3S", (bid,))), 300, default_rng(0))
        return weights @ count_cards(deals.hands[:, 0] & deals.terms.trumps)

    assert trumps_of_first_bidder(2) > trumps_of_first_bidder(0) + 0.5
