"""The computer opponents: a seat's view goes in, and its move comes out."""

import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai import amateur, expert
from lupaus_gui.ai.arrays import Ints
from lupaus_gui.ai.bits import code
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.goals import Goal, margin_goal, series_goal
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.players import Habit, Level, Temper
from lupaus_gui.rules.table import View, seat_at


def choose(
    view: View, level: Level, temper: Temper, seed: int, *, habit: Habit | None = None, search: bool = True
) -> Move:
    """The seat's move. The same arguments always give the same move. Only the expert has a search to leave out."""
    legal = choices(view)
    if len(legal) == 1:
        return legal[0]
    table, deals = view.table, Deals.seen_from(view)
    goal = margin_goal(deals)
    if view.totals:
        totals = [view.totals[seat_at(table.dealer, place, table.players)] for place in range(SEATS)]
        goal = series_goal(deals, np.array([totals], float), len(view.deals_after))
    slot = int(decide(deals, goal, level, temper, default_rng(seed), habit=habit, search=search)[0])
    return slot if table.bidding else sorted(view.hand, key=code)[slot]


def choices(view: View) -> tuple[Move, ...]:
    """The seat's legal moves. Raises OutOfTurn if it has none to make."""
    legal = view.legal_moves()
    if view.seat != view.table.turn or not legal:
        raise OutOfTurn(f"seat {view.seat} has no move to choose")
    return legal


def decide(
    deals: Deals,
    goal: Goal,
    level: Level,
    temper: Temper,
    rng: Generator,
    *,
    habit: Habit | None = None,
    search: bool = True,
) -> Ints:
    """Each mover's slot among `deals.choices()`.

    The expert has that goal, and so has the skilled level in the last deal. The others mind only their own points.
    """
    if level is Level.EXPERT or (level is Level.SKILLED and goal.last_deal.all()):
        return expert.decide(deals, goal, rng, search=search or level is Level.SKILLED)
    return amateur.decide(deals, level, temper, habit, rng)
