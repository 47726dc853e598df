"""Positions for the tests of the opponents and the coach."""

import random
from itertools import count, islice, permutations

import numpy as np

from lupaus_gui.ai.arrays import per_row
from lupaus_gui.ai.bits import code, mask
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import series_goal
from lupaus_gui.ai.opponent import decide
from lupaus_gui.rules.cards import PACK, best_card
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, PLUMP, Hook, HouseRules, Trump
from lupaus_gui.rules.players import Temper
from lupaus_gui.rules.scoring import Scoring
from lupaus_gui.rules.table import Table, View
from tests.games import cards

TABLES = [
    (LUPAUS, 4, 6),
    (LUPAUS, 7, 7),
    (LUPAUS, 4, 13),
    (PLUMP, 5, 4),
    (HouseRules(trump=Trump.ROTATING, hook=Hook.OFF, scoring=Scoring.SQUARES), 3, 17),
    (HouseRules(forehead=True, scoring=Scoring.PENALTY), 6, 1),
    (HouseRules(short_pack=True, must_trump=True), 4, 6),
]
"""Rules, players and cards that between them reach every branch of the rules."""


def position(players, hand, turned, bids=(), plays=""):
    """The view of the seat to move. Seat 0 bids first."""
    hand, plays, (turned,) = cards(hand), cards(plays), cards(turned)
    table = Table(LUPAUS, players, players - 1, len(hand) + len(plays) // players, turned, turned.suit)
    for move in (*bids, *plays):
        table = table.after(move)
    return View(table, table.turn, tuple(sorted(hand)))


def random_deal(rules, players, size, seed):
    """A deal played to its end at random."""
    rng = random.Random(seed)
    deal = Deal.from_pack(rng.sample(PACK, len(PACK)), rules, players, rng.randrange(players), size, seed)
    while not deal.table.over:
        deal = deal.after(deal.table.turn, rng.choice(deal.legal_moves()))
    return deal


def turns(deal):
    """The view of each mover who had a choice."""
    views = (state.view(state.table.turn) for state in deal.history()[:-1])
    return [view for view in views if len(view.legal_moves()) > 1]


def shuffled(rules, players, size, number):
    return Deals.dealt(rules, players, size, 0, np.random.default_rng(0).random((number, 52)))


def replayed(deal):
    """Each state of a finished deal, by the rules and as a batch that holds every hand."""
    table, end = deal.table, Deals.seen_from(deal.view(0))
    batches = [Deals.start(end.terms, end.clues.played, np.array([mask([table.turned])]), table.cards + 1, end.scores)]
    for move in table.moves:
        batches.append(batches[-1].after(np.array([code(move)])))
    return list(zip(deal.history(), batches, strict=True))


def picks(deals, level, temper=Temper.EVEN, habit=None):
    """Each mover's bid, or its card as a bit, in the middle of a series."""
    goal = series_goal(deals, np.zeros(deals.hands.shape), 4)
    return per_row(deals.choices()[0], decide(deals, goal, level, temper, np.random.default_rng(0), habit=habit))


def last_but_one(rules, players, size, number):
    """That many views of a seat that plays last to the last trick but one, and has a choice."""
    views = (random_deal(rules, players, size, seed).history()[-players - 2] for seed in count())
    return list(islice((deal.view(deal.table.turn) for deal in views if len(deal.legal_moves()) == 2), number))


def every_ending(view):
    """By brute force, for such a view. For each lie: the tricks by seat, after each of its two cards."""
    table, players = view.table, view.table.players
    rivals, lacks = [seat for seat in range(players) if seat != view.seat], set()
    for leader, played in [*((trick.leader, trick.cards) for trick in table.tricks), (table.leader, table.trick)]:
        lacks |= {
            (seat % players, played[0].suit) for seat, card in enumerate(played, leader) if card.suit != played[0].suit
        }
    afters = [table.after(card) for card in view.hand]
    lines = [(after.leader, [after.taken_by(seat) for seat in range(players)]) for after in afters]

    def tricks(leader, taken, last):
        best = best_card([last[(leader + turn) % players] for turn in range(players)], table.trump)
        return tuple(before + (last[seat] == best) for seat, before in enumerate(taken))

    lies = permutations(set(table.pack) - {*view.hand, *table.plays, table.turned}, len(rivals))
    held = (dict(zip(rivals, lie, strict=True)) for lie in lies)
    return {
        tuple(tricks(*line, last | {view.seat: kept}) for line, kept in zip(lines, view.hand[::-1], strict=True))
        for last in held
        if not any((seat, card.suit) in lacks for seat, card in last.items())
    }
