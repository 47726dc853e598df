"""Trying each legal move in the same sampled worlds, with the network playing on in every seat."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import Array, code
from lupaus_gui.ai.deals import Deals, best_of
from lupaus_gui.ai.features import POINT
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.standings import against_the_mean
from lupaus_gui.ai.worlds import expert_mind, likely_worlds
from lupaus_gui.rules.table import View


class Effort(NamedTuple):
    """How much to search. It is counted in positions, so a slow machine finds the same."""

    believing: int  # to spend on which worlds are likely
    playing: int  # to spend on playing them on
    tricks: int  # how far to play before trusting the network's outlook


def try_moves(view: View, effort: Effort, rng: np.random.Generator) -> tuple[Array, Array]:
    """The seat's points less its rivals' mean, by world and legal move, and the worlds' weights."""
    table, moves = view.table, np.array([code(move) for move in view.legal_moves()])
    depth = table.players * max(1, min(effort.tricks, table.cards - len(table.tricks) - 1))
    most = effort.playing // (len(moves) * depth)
    # Unlikely worlds drop out as the moves are replayed, so later moves cost less than the first.
    tries = int(effort.believing / len(table.moves) ** 0.5) if table.moves else most
    deals, weights = likely_worlds(view, tries, most, rng)
    place = int(deals.turn[0])
    deals = deals[np.arange(len(deals)).repeat(len(moves))]
    horizon = deals.step - deals.position + table.players * effort.tricks
    deals.play(np.tile(moves, len(weights)))
    return _play_on(deals, place, horizon).reshape(len(weights), -1), weights


def _play_on(deals: Deals, place: int, horizon: int) -> Array:
    """Each deal's result for the place: its outlook at its first choice from step `horizon` on, or else its score."""
    players = deals.terms.players
    stakes = against_the_mean(np.array([0, place]), players)
    results = np.full(len(deals), np.nan)

    def pick(choosing: Deals, legal: Array, rows: Array) -> Array:
        picks, open_ = legal.argmax(1), np.flatnonzero(np.isnan(results[rows]))  # a settled deal may end anyhow
        if len(open_):
            choosing = choosing[open_]
            opinion = shipped()(choosing, expert_mind(choosing))
            picks[open_] = best_of(opinion.logits, legal[open_])
            settled = (choosing.turn == place) & (choosing.step >= horizon)
            results[rows[open_[settled]]] = opinion.outlook[settled, :players] @ stakes[0] / POINT
        return picks

    deals.play_out(pick)
    return np.where(np.isnan(results), deals.points @ stakes[1], results)
