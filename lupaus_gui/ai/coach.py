"""The coach. It judges by what the seat could see, and by one measure: the deal's points less the rivals' mean.

Every function takes the view of the seat to move, and always gives the same answer for it.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import sure_tricks
from lupaus_gui.ai.goals import margin_goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.opponent import choices, choose
from lupaus_gui.ai.reasons import Aim, Reason, aim, card_reason, tricks_needed
from lupaus_gui.ai.search import Effort, confirmed_trial
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.errors import OutOfTurn, RuleError
from lupaus_gui.rules.players import Level, Temper
from lupaus_gui.rules.table import View

EFFORT = Effort(positions=1400, tricks=2)
LEAST_MISTAKE = 1.0  # in points. The network's outlook errs a little too, which no sampling shows
STANDARD_ERRORS = 2.5


class Forecast(NamedTuple):
    """Of a bid that the expert then plays."""

    chance: float  # of being made
    own_points: float


@dataclass(frozen=True)
class Option:
    move: Move
    points: float  # expected in this deal, less the rivals' mean
    error: float  # the standard error of its difference from the best move
    chance: float | None = None  # for a bid: of being made
    own_points: float | None = None  # for a bid: the seat's own expected score


@dataclass(frozen=True)
class Weighing:
    options: tuple[Option, ...]  # in the order of `View.legal_moves`
    best: Move

    def of(self, move: Move) -> Option:
        for option in self.options:
            if option.move == move:
                return option
        raise RuleError(f"{move} is not a legal move here")


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    aim: Aim
    need: int  # the seat's bid less its tricks; 0 while bidding
    chance: float | None  # for a bid: of being made


@dataclass(frozen=True)
class Verdict:
    move: Move
    best: Move
    lost: float  # expected points, never negative
    error: float  # the standard error of `lost`
    mistake: bool  # whether the loss is beyond noise


def forecasts(view: View) -> dict[int, Forecast]:
    """For each legal bid. It needs no search, and so is as quick as a move."""
    if not view.table.bidding:
        raise OutOfTurn("the bidding is over")
    [chances], [points] = shipped().forecast(Deals.seen_from(view))
    bids = [bid for bid in choices(view) if isinstance(bid, int)]
    return {bid: Forecast(float(chances[bid]), float(points[bid])) for bid in bids}


@lru_cache(maxsize=256)
def weigh(view: View, effort: Effort = EFFORT, seed: int = 0) -> Weighing:
    """What each legal move is worth."""
    moves = choices(view)
    deals, favourite = Deals.seen_from(view), moves.index(_first_thought(view))
    trial = confirmed_trial(
        deals, margin_goal(deals), np.flatnonzero(deals.choices()[1]), favourite, effort, default_rng(seed)
    )
    points, best = trial.ranked(favourite)
    errors = trial.errors(best)
    of_bids = forecasts(view).values() if view.table.bidding else [()] * len(moves)
    rows = zip(moves, points.tolist(), errors.tolist(), of_bids, strict=True)
    return Weighing(tuple(Option(move, mean, error, *of_bid) for move, mean, error, of_bid in rows), moves[best])


def hint(view: View) -> Hint:
    """The best move, with a fact about it."""
    weighing = weigh(view)
    best = weighing.of(weighing.best)
    if len(weighing.options) == 1:
        reason = Reason.ONLY_MOVE
    elif isinstance(best.move, Card):
        reason = card_reason(view, best.move)
    elif best.move and best.move == _sure_tricks(view):
        reason = Reason.SURE_TRICKS
    elif best.chance == max(option.chance or 0 for option in weighing.options):
        reason = Reason.LIKELIEST_BID
    else:
        reason = Reason.BEST_ON_AVERAGE
    return Hint(best.move, reason, aim(view), tricks_needed(view), best.chance)


def judge(view: View, move: Move) -> Verdict:
    """What the move costs against the best one. Raises RuleError for an illegal move."""
    if choices(view) == (move,):
        return Verdict(move, move, 0.0, 0.0, mistake=False)
    weighing = weigh(view)
    option = weighing.of(move)
    lost = weighing.of(weighing.best).points - option.points
    return Verdict(move, weighing.best, lost, option.error, lost > max(LEAST_MISTAKE, STANDARD_ERRORS * option.error))


def worth(view: View) -> float:
    """The expert's expected score with these cards. The view is the seat's as it is about to bid."""
    by_bid, bid = forecasts(view), _first_thought(view)
    assert isinstance(bid, int)
    return by_bid[bid].own_points


def _first_thought(view: View) -> Move:
    """The expert's move without its search or the standings."""
    return choose(View(view.table, view.seat, view.hand, view.foreheads), Level.EXPERT, Temper.EVEN, 0, search=False)


def _sure_tricks(view: View) -> int:
    deals = Deals.seen_from(view)
    return int(sure_tricks(deals.hand, deals.unseen, deals.terms.trumps)[0])
