"""The coach's play-outs: the network plays on in every seat, in steps so short that other work can come between."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.arrays import Floats, Ints, per_row
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import POINT
from lupaus_gui.ai.goals import margin_goal
from lupaus_gui.ai.network import shipped

type Steps[T] = Generator[None, None, T]
"""Work that pauses every few milliseconds, and then returns its result."""
TO_THE_END = 1000  # a horizon that no deal reaches
_BATCH = 128  # positions that go through the network in one step
_MOVES_A_POSITION = 30  # making this many moves takes as long as the network takes for one position


class Playouts(NamedTuple):
    """By deal, for one place."""

    points: Floats  # and by place: the score, or what is expected at the horizon
    made: Floats  # the chance of making the bid
    takers: Ints  # its cards that took a trick before the horizon
    moves: Ints  # and by step, up to the horizon
    positions: int  # the work that all of them took


def finish[T](steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def play_on(start: Deals, first: Ints, horizon: int) -> Steps[Playouts]:
    """Deals that stand at the same turn, from those first moves to the mover's first choice from step `horizon` on.

    The mover plays for its margin, and the others mind only their own points.
    """
    deals, moves, place, count = start, first, int(start.turn[0]), len(first)
    rows, seats = np.arange(count), (np.arange(SEATS) - place) % start.terms.players[0]
    points, made, takers = np.zeros(start.hands.shape), np.zeros(count), np.zeros(count, np.int64)
    line, positions = [], 0
    while len(rows):
        line.append(np.zeros(count, np.int64))
        line[-1][rows] = moves
        taken, trick, deals = deals.taken[:, place], deals.trick | moves, deals.after(moves)
        takers[rows] |= trick & deals.clues.played[:, place] * (deals.taken[:, place] > taken)
        positions += len(rows) // _MOVES_A_POSITION
        if not deals.tricks_left[0]:
            points[rows], made[rows] = deals.points, deals.bids[:, place] == deals.taken[:, place]
            break
        choices, legal = deals.choices()
        picks, choosing = legal.argmax(1), np.flatnonzero(legal.sum(1) > 1)
        chosen = yield from _choose(deals, choosing, place)
        picks[choosing], positions = chosen.slots, positions + chosen.positions
        moves = per_row(choices, picks)
        settled = (deals.turn[choosing] == place) & (deals.step[choosing] >= horizon)
        if settled.any():
            ended = choosing[settled]
            need = (deals.bids - deals.taken)[ended, place]
            points[rows[ended]] = chosen.outlook[settled][:, seats] * deals.seated[ended] / POINT
            made[rows[ended]] = chosen.chances[settled] * ((need >= 0) & (need <= deals.tricks_left[ended]))
            going = np.delete(np.arange(len(rows)), ended)
            deals, moves, rows = deals.take(going), moves[going], rows[going]
    return Playouts(points, made, takers, np.stack(line, 1), positions)


class _Chosen(NamedTuple):
    slots: Ints
    chances: Floats
    outlook: Floats
    positions: int


def _choose(deals: Deals, rows: Ints, place: int) -> Steps[_Chosen]:
    """In those rows. Little is held over a pause, since a weighing may be left waiting there."""
    distinct, copies = _distinct(deals.take(rows))
    slots, odds, outlook = np.zeros(len(distinct), int), np.zeros(len(distinct)), np.zeros((len(distinct), SEATS))
    for start in range(0, len(distinct), _BATCH):
        some = slice(start, start + _BATCH)
        slots[some], odds[some], outlook[some] = _favourites(deals.take(rows[distinct[some]]), place)
        yield
    return _Chosen(slots[copies], (1 + np.tanh(odds[copies] / 2)) / 2, outlook[copies], len(distinct))


def _distinct(deals: Deals) -> tuple[Ints, Ints]:
    """A position that looks the same to its mover in several deals goes through the network once."""
    in_sight = deals.hands * (deals.mover ^ deals.terms.forehead[:, None])
    known = np.column_stack([in_sight, deals.bids, deals.taken, deals.leader, deals.trick, *deals.clues])
    return np.unique(known.view(f"V{known.shape[1] * known.itemsize}")[:, 0], True, True)[1:]


def _favourites(deals: Deals, place: int) -> tuple[Ints, Floats, Floats]:
    """Each mover's slot, the logit of its then making its bid, and the outlook."""
    opinion = shipped()(deals, margin_goal(deals)._replace(for_margin=deals.turn == place))
    slots = opinion.logits.argmax(1)
    return slots, per_row(opinion.prospects[..., 0], slots), opinion.outlook
