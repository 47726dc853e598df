"""What a round of deals teaches: the worth of its positions, and which of two moves turned out better."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_map

from lupaus_gui.ai.arrays import arange, per_row
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import POINT, Features
from lupaus_gui.ai.goals import reward
from tools.training.tables import Seating

TRACE = 0.6  # at each of a seat's choices, what follows counts for this much, and the critic's verdict for the rest


class Fork(NamedTuple):
    """By choice where two moves were played out: first the network's favourite, and then a rival to it."""

    seen: Features  # with those two slots alone
    lines: Tensor  # by move: where it was played out
    place: Tensor  # the mover's
    hidden: Tensor  # by seat from the mover: its cards that the mover cannot see
    unseen: Tensor
    penalty: Tensor  # in tens: what the rival is marked down by, whatever comes of it


class Turn(NamedTuple):
    """The network's choices at one step of a round."""

    lines: Tensor
    places: Tensor
    values: Tensor  # the critic's
    kept: Tensor  # the numbers of those that the critic learns from,
    table: Tensor  # and their features
    suits: Tensor
    fork: Fork


class Positions(NamedTuple):
    """The critic's lessons."""

    table: Tensor
    suits: Tensor
    worth: Tensor


class Pairs(NamedTuple):
    """The network's lessons. Points are in tens."""

    fork: Fork
    gain: Tensor  # the rival's over the favourite
    points: Tensor  # by move, and seat from the mover
    made: Tensor  # by move


def look_back(turns: list[Turn], finished: Deals, seating: Seating, trace: float = TRACE) -> tuple[Positions, Pairs]:
    """Go back along each line, blending its result with what the critic expected on the way."""
    seats, points = arange(SEATS, finished.step), finished.points
    rewards = [reward(points, seats[None] == own, finished, seating.goal(own.expand(len(points)))) for own in seats]
    ahead, worths, gains = torch.stack(rewards, 1) * POINT, [], []
    for turn in reversed(turns):
        favourite, rival = ahead[turn.fork.lines, turn.fork.place[:, None]].unbind(1)
        worth = ahead[turn.lines, turn.places]
        ahead[turn.lines, turn.places] = turn.values.lerp(worth, trace)
        gains.append(rival - favourite - turn.fork.penalty)
        worths.append(worth[turn.kept])
    table, suits, fork = tree_map(
        lambda *parts: torch.cat(parts), *[(turn.table, turn.suits, turn.fork) for turn in reversed(turns)]
    )
    players = finished.terms.players[fork.lines[:, :1]]
    places = (fork.place[:, None] + seats) % players
    by_seat = [per_row(points[line], places) * (seats < players) * POINT for line in fork.lines.unbind(1)]
    made = (finished.bids == finished.taken)[fork.lines, fork.place[:, None]]
    return Positions(table, suits, torch.cat(worths)), Pairs(fork, torch.cat(gains), torch.stack(by_seat, 1), made)
