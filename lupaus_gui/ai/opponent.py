"""The computer opponents: one network, and four levels of how much of the game it takes in."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai import expert
from lupaus_gui.ai.bits import CARDS, Array
from lupaus_gui.ai.deals import Deals, best_of
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.perception import forgetting, misjudging
from lupaus_gui.ai.standings import Standings, plain_mind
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
    Level.BEGINNER: Flaws(heeds_bids=False, forgets=1.0, misjudges=12, mood=22, blur=3.5),
    Level.CASUAL: Flaws(heeds_bids=False, forgets=0.7, misjudges=5, mood=11, blur=2.5),
    Level.SKILLED: Flaws(heeds_bids=True, forgets=0.5, misjudges=3, mood=7, blur=1.8),
}
OPTIMISM = {Temper.CAREFUL: -1.0, Temper.EVEN: 0.0, Temper.BOLD: 1.0}  # in ranks, when bidding
_FULL_HAND = 5  # cards beyond two; more than these blur no further


def choose(view: View, level: Level, temper: Temper, seed: int, *, search: bool = True) -> Move:
    """The seat's move. The same arguments always give the same move. Only the expert has a search to leave out."""
    legal = choices(view)
    if len(legal) == 1:
        return legal[0]
    table, deals = view.table, Deals.seen_from(view)
    totals = view.totals or (0,) * table.players
    by_place = np.array([[totals[seat_at(table.dealer, place, table.players)] for place in range(table.players)]])
    standings = Standings(by_place, 1 + len(view.deals_after) if view.totals else None)
    pick = decide(deals, standings, level, temper, np.random.default_rng(seed % 2**64), search=search)[0]
    move = int(deals.choices()[0][0, pick])
    return move if table.bidding else CARDS[move]


def choices(view: View) -> tuple[Move, ...]:
    """The seat's legal moves. Raises OutOfTurn if it has none to make."""
    legal = view.legal_moves()
    if view.seat != view.table.turn or not legal:
        raise OutOfTurn(f"seat {view.seat} has no move to choose")
    return legal


def decide(
    deals: Deals, standings: Standings, level: Level, temper: Temper, rng: np.random.Generator, *, search: bool = True
) -> Array:
    """Each mover's pick among `deals.choices()`."""
    if level is Level.EXPERT:
        return expert.decide(deals, standings, rng, search=search)
    legal = deals.choices()[1]
    flaws = FLAWS[level]
    believed = forgetting(deals, flaws.forgets, rng)
    if not deals.terms.rules.on_forehead(deals.terms.cards):
        believed = misjudging(believed, _misjudged_ranks(deals, flaws, temper, rng))
    mind = plain_mind(deals, flaws.heeds_bids)
    blur = flaws.blur * (1 if deals.bidding else min(deals.tricks_left - 2, _FULL_HAND))
    return best_of(shipped()(believed, mind).logits + blur * rng.random(legal.shape), legal)


def _misjudged_ranks(deals: Deals, flaws: Flaws, temper: Temper, rng: np.random.Generator) -> Array:
    """By deal and suit."""
    ranks = rng.normal(0, flaws.misjudges, (len(deals), len(Suit)))
    if deals.bidding:
        # The more cards, the less the mood moves each, so that a bid is off by a trick or two and not by five.
        mood = flaws.mood * np.cos(rng.uniform(0, np.pi, (len(deals), 1))) / deals.terms.cards**0.5
        ranks = ranks / 3 + mood + OPTIMISM[temper]
    return ranks.round()
