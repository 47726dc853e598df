"""Trying each legal move in the same sampled worlds, with the network playing on in every seat."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals, best_of
from lupaus_gui.ai.features import POINT
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.standings import plain_mind
from lupaus_gui.ai.worlds import likely_worlds


class Effort(NamedTuple):
    """How much to search. It is counted in positions, so a slow machine finds the same."""

    believing: int  # to spend on which worlds are likely
    playing: int  # to spend on playing them on
    tricks: int  # how far to play before trusting the network's outlook


class Trial(NamedTuple):
    results: Array  # by world and legal move
    weights: Array  # by world

    def errors(self, move: int) -> Array:
        """By move: the standard error of its difference from that one."""
        gaps = self.results - self.results[:, [move]]
        errors: Array = np.sqrt(self.weights**2 @ (gaps - self.weights @ gaps) ** 2)
        return errors

    def ranked(self, favourite: int) -> tuple[Array, int]:
        """Each move's worth, and the best move.

        The best of several noisy means is too high, so a gain over the network's favourite loses a standard error.
        """
        means = self.weights @ self.results
        worth = np.minimum(means, np.maximum(means - self.errors(favourite), means[favourite]))
        return worth, int(worth.argmax()) if worth.max() > worth[favourite] + 1e-6 else favourite


def try_moves(known: Deals, stakes: Array, effort: Effort, rng: np.random.Generator) -> tuple[Array, Array]:
    """The points by world, legal move and place, and the worlds' weights. The mover plays on for its `stakes`."""
    players, (choices, legal) = known.terms.players, known.choices()
    moves = choices[legal]
    depth = players * max(1, min(effort.tricks, known.tricks_left - 1))
    worlds, weights = likely_worlds(known, effort.believing, max(1, effort.playing // (len(moves) * depth)), rng)
    deals = worlds[np.arange(len(worlds)).repeat(len(moves))]
    deals.play(np.tile(moves, len(worlds)))
    horizon = known.step - known.position + players * effort.tricks
    return _play_on(deals, int(known.turn[0]), stakes, horizon).reshape(len(worlds), len(moves), players), weights


def _play_on(deals: Deals, place: int, stakes: Array, horizon: int) -> Array:
    """By deal and place: the points that `place` expects at its first choice from step `horizon` on, or the score."""
    points: Array = np.full(deals.hands.shape, np.nan)

    def pick(choosing: Deals, legal: Array, rows: Array) -> Array:
        picks: Array = legal.argmax(1)
        unsettled = np.flatnonzero(np.isnan(points[rows, 0]))  # the rest may end anyhow
        if len(unsettled):
            choosing = choosing[unsettled]
            mind, own = plain_mind(choosing), choosing.turn == place
            mind.stakes[own] = stakes
            opinion = shipped()(choosing, mind)
            picks[unsettled] = best_of(opinion.logits, legal[unsettled])
            if choosing.step >= horizon:
                points[rows[unsettled[own]]] = np.roll(opinion.outlook[own, : len(stakes)], place, 1) / POINT
        return picks

    deals.play_out(pick)
    np.copyto(points, deals.points, where=np.isnan(points))
    return points
