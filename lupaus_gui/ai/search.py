"""Trying each legal move in the same sampled worlds, with the network playing on in every seat."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.arrays import Array
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import POINT
from lupaus_gui.ai.lots import Lots
from lupaus_gui.ai.mind import Mind, reward
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.worlds import likely_worlds

DOUBT = 1.5  # in standard errors
LEAST_GAIN = 0.5  # in points. The network reads the others' cards and habits better, so it keeps the close calls
_BATCH = 64  # positions that go through the network together: more would save little time, and cost memory


class Effort(NamedTuple):
    """How much to search. It is counted in positions, so a slow machine finds the same."""

    positions: int
    tricks: int  # how far to play before trusting the network's outlook


class Trial(NamedTuple):
    results: Array  # by world and move
    weights: Array  # by world

    def errors(self, move: int) -> Array:
        """By move: the standard error of its difference from that one."""
        gaps = self.results - self.results[:, [move]]
        return np.sqrt(self.weights**2 @ (gaps - self.weights @ gaps) ** 2)

    def ranked(self, favourite: int) -> tuple[Array, int]:
        """Each move's worth, and the best move.

        The best of noisy means is too high, so a gain over the network's favourite loses DOUBT standard errors.
        The favourite stays the best unless more than LEAST_GAIN is left, and no move is worth more than the best.
        """
        means = self.weights @ self.results
        worth = np.minimum(means, np.maximum(means - DOUBT * self.errors(favourite), means[favourite]))
        best = int(worth.argmax()) if worth.max() > worth[favourite] + LEAST_GAIN else favourite
        return worth.clip(max=worth[best]), best


def challenge(known: Deals, mind: Mind, slots: Array, favourite: int, effort: Effort, lots: Lots) -> Trial:
    """A trial of the moves. The favourite is so seldom wrong that a win over it is often luck, and must be repeated."""
    first = try_moves(known, mind, slots, effort, lots)
    return first if first.ranked(favourite)[1] == favourite else try_moves(known, mind, slots, effort, lots)


def try_moves(known: Deals, mind: Mind, slots: Array, effort: Effort, lots: Lots) -> Trial:
    """What the choices in those slots are worth to the mover. The others mind only their own points."""
    players, moves = known.terms.players[0], known.choices()[0][0, slots]
    depth = players * max(1, min(effort.tricks, known.tricks_left[0] - 1))
    worlds, weights = likely_worlds(known, max(1, effort.positions // (len(moves) * depth)), lots)
    deals = worlds.take(np.arange(len(weights)).repeat(len(moves))).after(np.tile(moves, len(weights)))
    horizon = known.step[0] - known.position[0] + players * effort.tricks
    minds = mind.take(np.zeros(len(deals.step), int))
    points = _play_on(deals, known.turn[0], minds, horizon)
    return Trial(reward(points, known.mover, deals, minds).reshape(len(weights), -1), weights)


def _play_on(deals: Deals, place: int, minds: Mind, horizon: int) -> Array:
    """By deal and place: the points that `place` expects at its first choice from step `horizon` on, or the score."""
    points = np.full(deals.hands.shape, np.nan)
    seats = (np.arange(SEATS) - place) % deals.terms.players[0]

    def pick(choosing: Deals, rows: Array) -> Array:
        picks, unsettled = choosing.choices()[1].argmax(1), np.flatnonzero(np.isnan(points[rows, 0]))
        for start in range(0, len(unsettled), _BATCH):  # the settled ones may end anyhow
            some = unsettled[start : start + _BATCH]
            batch, mind = choosing.take(some), minds.take(rows[some])
            own = batch.turn == place
            opinion = shipped()(batch, mind._replace(keen=mind.keen & own, ambitious=mind.ambitious & own))
            picks[some] = opinion.logits.argmax(1)
            settled = own & (batch.step >= horizon)
            points[rows[some[settled]]] = (opinion.outlook[:, seats] * batch.seated)[settled] / POINT
        return picks

    finished = deals.played_out(pick)
    return np.where(np.isnan(points), finished.points, points)
