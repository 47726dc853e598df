"""The computer opponents: one network, and four levels of how much of the game it takes in."""

from typing import NamedTuple, cast

import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai import expert
from lupaus_gui.ai.arrays import Ints
from lupaus_gui.ai.bits import code, every_card
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.goals import Goal, margin_goal, points_goal, series_goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.perception import forgetting, hurrying
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.players import Level, Temper
from lupaus_gui.rules.table import View, seat_at


class Flaws(NamedTuple):
    heeds_bids: bool
    forgets: float  # the share of the played cards
    hurries: float  # the share of its turns
    miscounts: float  # its hand's tricks, by about this times the root of its cards
    long_odds: float  # it can believe in a bid that is this many times less likely than the likeliest


FLAWS = {
    Level.BEGINNER: Flaws(heeds_bids=False, forgets=1.0, hurries=1.0, miscounts=1.6, long_odds=5.5),
    Level.CASUAL: Flaws(heeds_bids=False, forgets=0.7, hurries=0.8, miscounts=0.6, long_odds=3.5),
    Level.SKILLED: Flaws(heeds_bids=True, forgets=0.5, hurries=0.4, miscounts=0.36, long_odds=2.4),
}
OPTIMISM = {Temper.CAREFUL: -0.35, Temper.EVEN: 0.1, Temper.BOLD: 0.55}  # the middle of its miscounts, which span 2


def choose(view: View, level: Level, temper: Temper, seed: int, *, search: bool = True) -> Move:
    """The seat's move. The same arguments always give the same move. Only the expert has a search to leave out."""
    legal = choices(view)
    if len(legal) == 1:
        return legal[0]
    table, deals = view.table, Deals.seen_from(view)
    goal = margin_goal(deals)
    if view.totals:
        totals = [view.totals[seat_at(table.dealer, place, table.players)] for place in range(SEATS)]
        goal = series_goal(deals, np.array([totals], float), len(view.deals_after))
    slot = int(decide(deals, goal, level, temper, default_rng(seed), search=search)[0])
    return slot if table.bidding else sorted(view.hand, key=code)[slot]


def choices(view: View) -> tuple[Move, ...]:
    """The seat's legal moves. Raises OutOfTurn if it has none to make."""
    legal = view.legal_moves()
    if view.seat != view.table.turn or not legal:
        raise OutOfTurn(f"seat {view.seat} has no move to choose")
    return legal


def decide(deals: Deals, goal: Goal, level: Level, temper: Temper, rng: Generator, *, search: bool = True) -> Ints:
    """Each mover's slot among `deals.choices()`. Only the expert has that goal: the others mind their own points."""
    if level is Level.EXPERT:
        return expert.decide(deals, goal, rng, search=search)
    flaws, pack = FLAWS[level], every_card(deals.step).ravel()
    believed = forgetting(deals, (rng.random((len(deals.step), len(pack))) < flaws.forgets) @ pack)
    believed = hurrying(believed, rng.random(len(deals.step)) < flaws.hurries)
    slots: Ints = shipped()(believed, points_goal(deals, flaws.heeds_bids)).logits.argmax(1)
    if deals.bidding.any():
        slots = np.where(deals.bidding, _misjudged_bids(deals, slots, flaws, temper, rng), slots)
    return slots


def _misjudged_bids(deals: Deals, sound: Ints, flaws: Flaws, temper: Temper, rng: Generator) -> Ints:
    """Of the bids that the hand could well make, the nearest to a count that is off by two tricks at most."""
    error = flaws.miscounts * (OPTIMISM[temper] + np.cos(np.pi * rng.random(len(sound))))
    guess, (bids, legal) = sound + (error * deals.terms.cards**0.5).clip(-2, 2), deals.choices()
    chances = shipped().forecast(deals)[0] * legal
    thinkable = (chances * flaws.long_odds > chances.max(1, keepdims=True)) | (bids == sound[:, None])
    return cast(Ints, np.where(thinkable, abs(bids - guess[:, None]), np.inf).argmin(1))
