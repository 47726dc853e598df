"""Trying each legal move in the same sampled worlds, with the network playing on in every seat."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Floats, Ints
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import POINT
from lupaus_gui.ai.goals import Goal, reward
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
    results: Floats  # by world and move
    weights: Floats  # by world

    def errors(self, move: int) -> Floats:
        """By move: the standard error of its difference from that one."""
        gaps = self.results - self.results[:, [move]]
        variances: Floats = self.weights**2 @ (gaps - self.weights @ gaps) ** 2
        return np.sqrt(variances)

    def ranked(self, favourite: int) -> tuple[Floats, int]:
        """Each move's worth, and the best move.

        The best of noisy means is too high, so a gain over the network's favourite loses DOUBT standard errors.
        The favourite stays the best unless more than LEAST_GAIN is left, and no move is worth more than the best.
        """
        means = self.weights @ self.results
        worth = np.minimum(means, np.maximum(means - DOUBT * self.errors(favourite), means[favourite]))
        best = int(worth.argmax()) if worth.max() > worth[favourite] + LEAST_GAIN else favourite
        return worth.clip(max=worth[best]), best


def confirmed_trial(known: Deals, goal: Goal, slots: Ints, favourite: int, effort: Effort, rng: Generator) -> Trial:
    """A trial of the moves. The favourite is so seldom wrong that a win over it is often luck, and must be repeated."""
    first = try_moves(known, goal, slots, effort, rng)
    return first if first.ranked(favourite)[1] == favourite else try_moves(known, goal, slots, effort, rng)


def try_moves(known: Deals, goal: Goal, slots: Ints, effort: Effort, rng: Generator) -> Trial:
    """What the choices in those slots are worth to the mover. The others mind only their own points."""
    players, moves = known.terms.players[0], known.choices()[0][0, slots]
    depth = players * max(1, min(effort.tricks, known.tricks_left[0] - 1))
    worlds, weights = likely_worlds(known, max(1, effort.positions // (len(moves) * depth)), rng)
    deals = worlds.take(np.arange(len(weights)).repeat(len(moves))).after(np.tile(moves, len(weights)))
    horizon = known.step[0] - known.position[0] + players * effort.tricks
    goals = goal.take(np.zeros(len(deals.step), int))
    points = _play_on(deals, known.turn[0], goals, horizon)
    return Trial(reward(points, known.mover, deals, goals).reshape(len(weights), -1), weights)


def _play_on(deals: Deals, place: int, goals: Goal, horizon: int) -> Floats:
    """By deal and place: the points that `place` expects at its first choice from step `horizon` on, or the score."""
    points = np.full(deals.hands.shape, np.nan)
    seats = (np.arange(SEATS) - place) % deals.terms.players[0]

    def pick(choosing: Deals, rows: Ints) -> Ints:
        picks: Ints = choosing.choices()[1].argmax(1)
        unsettled = np.flatnonzero(np.isnan(points[rows, 0]))
        for start in range(0, len(unsettled), _BATCH):  # the settled ones may end anyhow
            some = unsettled[start : start + _BATCH]
            batch, goal = choosing.take(some), goals.take(rows[some])
            own = batch.turn == place
            opinion = shipped()(
                batch, goal._replace(for_margin=goal.for_margin & own, for_series=goal.for_series & own)
            )
            picks[some] = opinion.logits.argmax(1)
            settled = own & (batch.step >= horizon)
            points[rows[some[settled]]] = (opinion.outlook[:, seats] * batch.seated)[settled] / POINT
        return picks

    finished = deals.played_out(pick)
    return np.where(np.isnan(points), finished.points, points)
