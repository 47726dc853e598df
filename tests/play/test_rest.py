from collections import Counter
from itertools import combinations
from random import Random

import pytest

from lupaus_gui.play.rest import Rest, sure_rest
from lupaus_gui.play.tracking import gone, unseen, voids
from lupaus_gui.rules.cards import PACK, Suit
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, PLUMP, HouseRules
from tests.games import cards, position


def lies(deal):
    """Every deal that looks the same from seat 0, by the rules alone."""
    table = deal.table
    played = [tuple(card for card in dealt if card in table.plays) for dealt in deal.dealt]
    hidden = set(table.pack) - {*deal.dealt[0], *table.plays, table.turned}
    lacks = [set() for _ in deal.hands]
    for state, card in zip(deal.history()[table.players :], table.plays, strict=False):
        bound = state.table.led not in (None, card.suit) and table.rules.must_trump
        lacks[state.table.turn] |= {state.table.led, table.trump if bound else None} - {card.suit}

    def share(seat, pool):
        if seat == table.players:
            yield ()
            return
        for hand in combinations(sorted(card for card in pool if card.suit not in lacks[seat]), len(deal.hands[seat])):
            yield from ((hand, *others) for others in share(seat + 1, pool - set(hand)))

    for others in share(1, hidden):
        hands = (deal.hands[0], *others)
        yield Deal(table, tuple(map(tuple.__add__, played, hands, strict=True)), hands)


def endings(deal):
    if deal.table.over:
        yield deal.table.taken_by(0)
    else:
        for card in deal.legal_moves():
            yield from endings(deal.after(deal.table.turn, card))


def by_brute_force(deal):
    taken = deal.table.taken_by(0)
    claims = {taken: Rest.NONE, taken + len(deal.hands[0]): Rest.ALL}
    first = next(endings(deal))
    sure = first in claims and all(tricks == first for lie in lies(deal) for tricks in endings(lie))
    return claims[first] if sure else None


@pytest.mark.parametrize(
    ("players", "size", "left", "deals"),
    [(3, 17, 2, 150), (3, 17, 3, 100), (3, 16, 2, 60), (4, 13, 2, 100), (5, 10, 2, 12)],
)
def test_the_claim_is_that_of_playing_out_every_lie_in_every_way(players, size, left, deals):
    rng, found = Random(players * size * left), Counter()
    for number in range(deals):
        deal = Deal.from_pack(
            rng.sample(PACK, 52), (PLUMP, LUPAUS, HouseRules(must_trump=True))[number % 3], players, 0, size
        )
        while deal.table.turn or len(deal.hands[0]) > left:
            deal = deal.after(deal.table.turn, rng.choice(deal.legal_moves()))
        found[truth := by_brute_force(deal)] += 1
        assert sure_rest(deal.view(0)) is truth, deal
    assert len(found) > 1


@pytest.mark.parametrize(
    ("hands", "moves", "rest"),
    [
        ("AD KD / 3C 4C / 5C 6C", "2 0 1", Rest.ALL),
        ("AD QD / 3C 4C / 5C 6C", "2 0 1", None),  # the king is in the stock, but seat 0 cannot know it
        ("AD AS / 3C 4C / 5C 6C", "2 0 1", None),  # the ace of spades could be trumped, if it were led first
        ("2C 2S / 3C 4C / 5C 6C", "0 0 1", None),  # a two that is led takes the trick if nobody follows
        ("2H 2C 2S / 3H 4C 7C / 4H 5C 6C", "0 0 1 2H 3H 4H 5C", Rest.NONE),
        ("2H 2C 4S / 3H 4C 7C / 4H 5C 6C", "0 0 1 2H 3H 4H 5C", None),
    ],
)
def test_only_what_the_seat_can_see_counts(hands, moves, rest):
    assert sure_rest(position(hands, "2D", moves).view(0)) is rest


def test_nothing_is_claimed_without_its_proof():
    view = position("2H 2C 2S / 3H 4C 7C / 4H 5C 6C", "2D", "0 0 1 2H 3H 4H 5C").view(0)
    assert sure_rest(view, patience=0) is None


def test_the_tracker_knows_what_is_gone_and_who_has_shown_out():
    deal = position("AH 2C 2S / 3C 4C 7C / 4H 5D 6D", "2D", "0 0 1 AH 3C 4H 2S 4C")
    assert gone(deal.table) == set(cards("2D AH 3C 4H 2S 4C"))
    assert set(unseen(deal.view(0))) == set(PACK) - set(cards("2D AH 3C 4H 2S 4C 2C"))
    assert voids(deal.table) == (set(), {Suit.HEARTS, Suit.SPADES}, set())
