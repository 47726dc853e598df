"""Positions for the tests of the opponents and the coach."""

import random

import numpy as np

from lupaus_gui.ai.bits import code, mask
from lupaus_gui.ai.deals import Deals, Terms
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, PLUMP, Hook, HouseRules, Scoring, Trump
from lupaus_gui.rules.table import Table, View
from tests.games import cards

TABLES = [
    (LUPAUS, 4, 6),
    (LUPAUS, 7, 7),
    (LUPAUS, 4, 13),
    (PLUMP, 5, 4),
    (HouseRules(trump=Trump.ROTATING, hook=Hook.OFF, scoring=Scoring.SQUARES), 3, 17),
    (HouseRules(forehead=True, scoring=Scoring.PENALTY), 6, 1),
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
    return Deals.shuffled(Terms.of(rules, players, size, copies=number), np.random.default_rng(0).random((number, 52)))


def replayed(deal):
    """Each state of a finished deal, by the rules and as a batch that holds every hand."""
    table, end = deal.table, Deals.seen_from(deal.view(0))
    batches = [Deals.start(end.terms, end.clues.played, np.array([mask([table.turned])]), table.cards + 1)]
    for move in table.moves:
        batches.append(batches[-1].after(np.array([code(move)])))
    return list(zip(deal.history(), batches, strict=True))
