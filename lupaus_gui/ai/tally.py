"""Trying moves in round after round of sampled worlds, each move until its figure is sure enough."""

from typing import NamedTuple, cast

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Flags, Floats, Ints
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import margin
from lupaus_gui.ai.playouts import Steps, play_on
from lupaus_gui.ai.worlds import likely_worlds

MARGIN, MADE, WINS, POINTS = range(4)  # what a play-out tells. The points of every place follow the first's
_FIRST_WORLDS, _MOST_WORLDS, _MOST_DEALS = 48, 256, 768  # in a round. The last two keep its steps short
_SURPRISE = 10.0  # in points. Errors allow for one such world, since the first few may all happen to agree
_FAR_BEHIND, _ROUGH = 4.0, 2.0  # a move that loses this many points may end with this many times the error


class Effort(NamedTuple):
    """It is counted in positions, so a slow machine finds the same."""

    positions: int  # at most
    tricks: int  # how far to play before trusting the network's outlook
    error: float  # a standard error that is small enough


class Tally(NamedTuple):
    """By world and move. The expert's favourite is the first move, and is tried in every world."""

    results: Floats  # and by what they tell
    weights: Floats  # 0 where the move was not tried

    @property
    def means(self) -> Floats:
        """By move. Each is measured from the favourite in the worlds that they share, which cancels most luck."""
        shares = (self.weights / self.weights.sum(0))[:, :, None]
        gaps = (shares * (self.results - self.results[:, :1])).sum(0)
        return cast(Floats, gaps + (shares[:, 0] * self.results[:, 0]).sum(0))

    def errors(self, move: int) -> Floats:
        """By move: the standard error of its margin's difference from that one's."""
        weights = np.minimum(self.weights, self.weights[:, [move]])
        gaps, worlds = self.results[:, :, MARGIN] - self.results[:, [move], MARGIN], weights.sum(0)
        spread = ((weights * (gaps - (weights * gaps).sum(0) / worlds)) ** 2).sum(0)
        errors: Floats = np.sqrt(spread + _SURPRISE**2) / worlds * (np.arange(len(worlds)) != move)
        return errors


def tally(known: Deals, moves: Ints, effort: Effort, rng: Generator) -> Steps[Tally]:
    """Of moves that all differ, the favourite first."""
    tricks = effort.tricks * (3 if known.terms.duty[0] else 1)  # the network's outlook knows no duty to trump
    horizon = int(known.step[0] - known.position[0] + known.terms.players[0] * tricks)
    rounds: list[Tally] = []
    trying, worlds, spent = np.ones(len(moves), bool), _FIRST_WORLDS, 0
    while True:
        latest, cost = yield from _round(known, moves, trying, worlds, horizon, rng)
        rounds.append(latest)
        whole, spent = Tally(*map(np.concatenate, zip(*rounds, strict=True))), spent + cost
        each = cost / worlds / trying.sum()
        margins = whole.means[:, MARGIN]
        leader = int(margins.argmax())
        rough = (margins[leader] - margins > _FAR_BEHIND) & (2 * spent > effort.positions)
        doubts = whole.errors(leader) / (effort.error * np.where(rough, _ROUGH, 1))
        wanted = (whole.weights.sum(0) * (doubts**2 - 1)).max()
        trying = (doubts > 1) | np.isin(np.arange(len(moves)), (0, leader))
        affordable = (effort.positions - spent) / (each * trying.sum())
        if wanted <= 0 or affordable < _FIRST_WORLDS / 2:
            return whole
        most = min(affordable, 2 * worlds, _MOST_WORLDS, _MOST_DEALS / trying.sum())
        worlds = int(min(max(wanted, _FIRST_WORLDS), most))


def _round(
    known: Deals, moves: Ints, trying: Flags, number: int, horizon: int, rng: Generator
) -> Steps[tuple[Tally, int]]:
    worlds, shares = likely_worlds(known, number, rng)
    yield
    first = np.tile(moves[trying], len(shares))
    deals = worlds.take(np.arange(len(shares)).repeat(trying.sum()))
    ends = yield from play_on(deals, first, horizon)
    wins = (ends.takers & first != 0) & ~known.bidding
    told = np.column_stack([margin(ends.points, known.mover, deals.terms.players), ends.made, wins, ends.points])
    results = np.zeros((len(shares), len(moves), told.shape[1]))
    results[:, trying] = told.reshape(len(shares), trying.sum(), -1)
    # Dealing a world takes about as long as a position does.
    return Tally(results, number * shares[:, None] * trying), ends.positions + number
