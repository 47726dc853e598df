"""The coach. It judges by what the seat could see, and by one measure: the deal's points less the rivals' mean.

Every function takes the view of the seat to move, and always gives the same answer for it.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai.arrays import Floats, Ints
from lupaus_gui.ai.bits import code, downward
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.opponent import choices, choose
from lupaus_gui.ai.playouts import TO_THE_END, Steps, finish, play_on
from lupaus_gui.ai.tally import MADE, MARGIN, POINTS, WINS, Effort, Tally, tally
from lupaus_gui.ai.weighing import Option, Weighing
from lupaus_gui.ai.worlds import likely_worlds
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.players import Level, Temper
from lupaus_gui.rules.table import View, place_of

EFFORT = Effort(positions=14_000, tricks=2, error=0.17)
DOUBT = 1.5  # in standard errors
_COUNTING_WORLDS = 64


class Forecast(NamedTuple):
    """Of a bid that the expert then plays."""

    chance: float  # of being made
    own_points: float


def forecasts(view: View) -> dict[int, Forecast]:
    """For each legal bid. It needs no search, and so is as quick as a move."""
    if not view.table.bidding:
        raise OutOfTurn("the bidding is over")
    [chances], [points] = shipped().forecast(Deals.seen_from(view))
    bids = [bid for bid in choices(view) if isinstance(bid, int)]
    return {bid: Forecast(float(chances[bid]), float(points[bid])) for bid in bids}


def weigh(view: View, effort: Effort = EFFORT, seed: int = 0) -> Weighing:
    """What each legal move is worth."""
    return finish(weighing_steps(view, effort, seed))


def weighing_steps(view: View, effort: Effort = EFFORT, seed: int = 0) -> Steps[Weighing]:
    moves, table, known, rng = choices(view), view.table, Deals.seen_from(view), default_rng(seed)
    favourite = first_thought(view)
    distinct, stand_ins = _distinct(known, moves, favourite)
    found = yield from tally(known, distinct, effort, rng)
    means, (lost, top) = found.means, ranked(found)
    errors = found.errors(top).clip(min=0.01) * (np.arange(len(lost)) != top)
    figures = np.column_stack([lost, errors, means[:, [MADE, WINS]].clip(0, 1)])
    places = [POINTS + place_of(table.dealer, seat, table.players) for seat in range(table.players)]
    # Figures are rounded as they are stored, so that a review says just what the hint said.
    options = tuple(
        Option._make((move, *_rounded(figures[row], 2), _rounded(means[row, places], 1)))
        for move, row in zip(moves, stand_ins, strict=True)
    )
    best = next(move for move in moves if code(move) == distinct[top])
    takes = yield from _count(view, known, best, rng)
    top_trumps = int(known.hand[0] & known.terms.trumps[0] & ~downward(known.unseen)[0]).bit_count()
    behind = _rounded(means[0, MARGIN] - means[stand_ins, MARGIN], 2)
    return Weighing(options, best, takes, top_trumps if view.hand else 0, behind)


def ranked(found: Tally) -> tuple[Floats, int]:
    """What each move loses, and the best one.

    The best of noisy means is too high, so a gain over the expert's favourite loses DOUBT standard errors.
    """
    margins = found.means[:, MARGIN]
    proven = margins - DOUBT * found.errors(0)
    return (proven.max() - margins).clip(min=0), int(proven.argmax())


def first_thought(view: View) -> Move:
    """The expert's move without its search or the standings."""
    return choose(View(view.table, view.seat, view.hand, view.foreheads), Level.EXPERT, Temper.EVEN, 0, search=False)


def _distinct(known: Deals, moves: tuple[Move, ...], favourite: Move) -> tuple[Ints, list[int]]:
    """One of each set of moves that play alike, the favourite first. And by move, which of them stands for it."""
    codes = np.array([code(move) for move in (favourite, *moves)])
    alike = known.play_alike(codes[:, None], codes) | (codes[:, None] == codes)
    firsts, stand_ins = np.unique(alike.argmax(1), return_inverse=True)
    return codes[firsts], stand_ins[1:].tolist()


def _count(view: View, known: Deals, move: Move, rng: Generator) -> Steps[tuple[float, ...]]:
    """How often each card of the hand takes a trick, when the deal is played out after that move."""
    worlds, shares = likely_worlds(known, _COUNTING_WORLDS, rng)
    ends = yield from play_on(worlds, np.full(len(shares), code(move)), TO_THE_END)
    cards = np.array([code(card) for card in view.hand], int)
    takes = shares @ (ends.takers[:, None] & cards != 0)
    # Of cards that play alike the network wins with any. A player expects it of the highest.
    kept = cards != code(move)
    alike = known._replace(step=known.terms.players, best=0 * known.best).play_alike(cards[:, None], cards)
    for run in alike & kept & kept[:, None]:
        takes[run] = np.sort(takes[run])
    return _rounded(takes, 2)


def _rounded(values: Floats, places: int) -> tuple[float, ...]:
    return tuple((values.round(places) + 0.0).tolist())
