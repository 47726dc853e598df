"""One likely lie of the cards, played out after each of two moves."""

import numpy as np
from numpy.random import default_rng

from lupaus_gui.ai.arrays import Ints
from lupaus_gui.ai.bits import code
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import margin
from lupaus_gui.ai.playouts import TO_THE_END, Steps, play_on
from lupaus_gui.ai.worlds import likely_worlds
from lupaus_gui.rules.cards import PACK, Move
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.table import View, place_of

_WORLDS = 48
_CARDS = {code(card): card for card in PACK}


def both_ways(view: View, made: Move, better: Move) -> Steps[tuple[Deal, Deal]]:
    """The two finished deals. The lie is a middling one among those in which the better move tells."""
    known = Deals.seen_from(view)
    worlds, shares = likely_worlds(known, _WORLDS, default_rng(0))
    deals = worlds.take(np.arange(len(shares)).repeat(2))
    ends = yield from play_on(deals, np.tile([code(made), code(better)], len(shares)), TO_THE_END)
    gains = np.diff(margin(ends.points, known.mover, deals.terms.players).reshape(-1, 2))[:, 0]
    saves_the_bid = np.diff(ends.made.reshape(-1, 2))[:, 0] > 0
    choices = (saves_the_bid & (gains > 0), gains > 0, gains == gains.max())
    telling = next(np.flatnonzero(flags) for flags in choices if flags.any())
    world = telling[gains[telling].argsort()[len(telling) // 2]]
    start = _deal(view, worlds.hands[world], worlds.clues.played[world])
    return _after(start, ends.moves[2 * world]), _after(start, ends.moves[2 * world + 1])


def _deal(view: View, hands: Ints, played: Ints) -> Deal:
    table = view.table
    places = [place_of(table.dealer, seat, table.players) for seat in range(table.players)]
    dealt, left = (
        tuple(tuple(card for bit, card in _CARDS.items() if bit & int(cards[place])) for place in places)
        for cards in (hands | played, hands)
    )
    return Deal(table, dealt, left)


def _after(deal: Deal, line: Ints) -> Deal:
    for move in line.tolist():
        deal = deal.after(deal.table.turn, move if deal.table.bidding else _CARDS[move])
    return deal
