"""The computer opponents: one network, and four levels of how much of the game it takes in."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai import expert
from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.bits import code, every_card
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.lots import Lots
from lupaus_gui.ai.mind import Mind, keen_mind, plain_mind, series_mind
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.perception import forgetting, misjudging
from lupaus_gui.rules.cards import Move, Suit
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.players import Level, Temper
from lupaus_gui.rules.table import View, seat_at


class Flaws(NamedTuple):
    heeds_bids: bool
    forgets: float  # the share of the played cards
    misjudges: float  # each suit of its hand, by about this many ranks
    mood: float  # when it bids, a single card looks up to this many ranks better or worse
    blur: float  # it cannot tell apart choices whose logits are this close, in play for each card beyond two


FLAWS = {
    Level.BEGINNER: Flaws(heeds_bids=False, forgets=1.0, misjudges=16, mood=42, blur=7),
    Level.CASUAL: Flaws(heeds_bids=False, forgets=0.7, misjudges=6, mood=13.5, blur=4),
    Level.SKILLED: Flaws(heeds_bids=True, forgets=0.5, misjudges=3, mood=8.5, blur=2.5),
}
OPTIMISM = {Temper.CAREFUL: -1.0, Temper.EVEN: 0.0, Temper.BOLD: 1.0}  # in ranks, when bidding
_FULL_HAND = 3  # cards beyond two; more than these blur no further


def choose(view: View, level: Level, temper: Temper, seed: int, *, search: bool = True) -> Move:
    """The seat's move. The same arguments always give the same move. Only the expert has a search to leave out."""
    legal = choices(view)
    if len(legal) == 1:
        return legal[0]
    table, deals = view.table, Deals.seen_from(view)
    aim = keen_mind(deals)
    if view.totals:
        totals = [view.totals[seat_at(table.dealer, place, table.players)] for place in range(SEATS)]
        aim = series_mind(deals, np.array([totals], float), len(view.deals_after))
    slot = int(decide(deals, aim, level, temper, Lots(seed), search=search)[0])
    return slot if table.bidding else sorted(view.hand, key=code)[slot]


def choices(view: View) -> tuple[Move, ...]:
    """The seat's legal moves. Raises OutOfTurn if it has none to make."""
    legal = view.legal_moves()
    if view.seat != view.table.turn or not legal:
        raise OutOfTurn(f"seat {view.seat} has no move to choose")
    return legal


def decide(deals: Deals, aim: Mind, level: Level, temper: Temper, lots: Lots, *, search: bool = True) -> Array:
    """Each mover's slot among `deals.choices()`. Only the expert has that aim: the others mind their own points."""
    if level is Level.EXPERT:
        return expert.decide(deals, aim, lots, search=search)
    flaws, pack = FLAWS[level], every_card(deals.step).ravel()
    believed = forgetting(deals, (lots.even(len(deals.step), len(pack)) < flaws.forgets) @ pack)
    believed = misjudging(believed, _misjudged_ranks(deals, flaws, temper, lots))
    logits = shipped()(believed, plain_mind(deals, flaws.heeds_bids)).logits
    blur = flaws.blur * np.where(deals.bidding, 1, (deals.tricks_left - 2).clip(0, _FULL_HAND))
    return (logits + blur[:, None] * lots.even(*logits.shape)).argmax(1)


def _misjudged_ranks(deals: Deals, flaws: Flaws, temper: Temper, lots: Lots) -> Array:
    """By deal and suit."""
    ranks = flaws.misjudges * lots.normal(len(deals.step), len(Suit))
    # The more cards, the less the mood moves each, so that a bid is off by a trick or two and not by five.
    mood = flaws.mood * np.cos(np.pi * lots.even(len(ranks))) / deals.terms.cards**0.5
    muddled = deals.tricks_left[:, None] > 2  # anybody can judge two cards
    return np.where(deals.bidding[:, None], ranks / 3 + mood[:, None] + OPTIMISM[temper], ranks * muddled).round()
