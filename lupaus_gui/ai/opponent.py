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
    misjudges: float  # its own cards, by about this many ranks
    blur: float  # it cannot tell apart choices whose logits are this close, for each further card in its hand


FLAWS = {
    Level.BEGINNER: Flaws(heeds_bids=False, forgets=0.9, misjudges=5.0, blur=1.5),
    Level.CASUAL: Flaws(heeds_bids=False, forgets=0.6, misjudges=2.8, blur=1.0),
    Level.SKILLED: Flaws(heeds_bids=True, forgets=0.3, misjudges=1.5, blur=0.6),
}
OPTIMISM = {Temper.CAREFUL: -1.0, Temper.EVEN: 0.0, Temper.BOLD: 1.0}  # in ranks, when bidding
_FULL_HAND = 5  # further cards than this blur no more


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
        mood = rng.normal(OPTIMISM[temper], flaws.misjudges, (len(deals), 1)) * deals.bidding
        believed = misjudging(believed, rng.normal(mood, flaws.misjudges, (len(deals), len(Suit))).round())
    mind = plain_mind(deals, flaws.heeds_bids)
    blur = flaws.blur * min(deals.tricks_left - 1, _FULL_HAND)
    return best_of(shipped()(believed, mind).logits + blur * rng.random(legal.shape), legal)
