"""Playing a round of deals. At a close choice a deal forks, and both moves are played out on the same cards."""

from operator import itemgetter
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map

from lupaus_gui.ai.arrays import arange, per_row, rows_of
from lupaus_gui.ai.deals import SHARED, Deals
from lupaus_gui.ai.features import Features, features
from lupaus_gui.ai.goals import margin
from lupaus_gui.ai.memory import forgetting
from lupaus_gui.ai.network import Weights, forward
from tools.sparring import SHARPNESS
from tools.training import critic
from tools.training.compiling import any_length, compiled, padded
from tools.training.forks import ForkChoice, fork_choice, noise
from tools.training.lessons import Fork, Turn
from tools.training.model import rounded
from tools.training.tables import Seating

ROOM = 7  # lines for each deal, on average. When they run out, nothing forks
MAIN = -1
# At a seat that plays for its margin, and at one that minds only its points:
LEARNED = 1.0, 0.3  # the share of its choices that are learned from
STRAYS = 0.08, 0.4  # the share of its forks where the rival's line becomes the main one, so that errors are met too


class Lines(NamedTuple):
    """By line: one way in which a deal is played out. The first lines are the deals as the network would play them."""

    deals: Deals
    seating: Seating
    origin: Tensor  # the number of its deal
    side: Tensor  # MAIN for the one line of each deal that may fork. For the others, the place that they are played for
    picks: Tensor  # the slot of the next move

    def take(self, rows: Tensor) -> "Lines":
        return rows_of(self, rows, SHARED)


def _changing(deals: Deals) -> list[Any]:
    """The parts that a move changes."""
    return [part for name, part in deals._asdict().items() if name not in ("terms", *SHARED)]


def _put(wholes: Any, rows: Tensor, parts: Any) -> None:
    for whole, part in zip(tree_leaves(wholes), tree_leaves(parts), strict=True):
        if whole is not part:  # the slots and the scores are common to all lines
            whole[rows] = part


@compiled
def _look(deals: Deals, seating: Seating, rows: Tensor) -> Features:
    deals, seating = deals.take(rows), seating.take(rows)
    return features(forgetting(deals, per_row(seating.forgets, deals.turn)), seating.goal(deals.turn))


@compiled
def _spar(partner: Weights, seen: Features, luck: Tensor, origin: Tensor, rows: Tensor) -> Tensor:
    return (forward(rounded(partner), seen).logits.float() * SHARPNESS + luck[origin[rows]]).argmax(1)


@compiled
def _weigh(
    player: Weights, judge: Weights, seen: Features, lines: Lines, rows: Tensor
) -> tuple[ForkChoice, list[Tensor]]:
    """And by row: the mover's place, the critic's verdict, what is hidden, and whether to learn, fork and stray."""
    deals, seating, _, side, _ = lines.take(rows)
    rivals = fork_choice(deals, forward(rounded(player), seen).logits.float())
    for_margin, rng = per_row(seating.for_margin, deals.turn), torch.rand(3, rows.shape[0], device=rows.device)
    kept = (rng[0] < torch.where(for_margin, *LEARNED)) & ((side == MAIN) | (side == deals.turn))
    forks, strays = kept & (side == MAIN) & (rng[1] < rivals.odds), rng[2] < torch.where(for_margin, *STRAYS)
    hidden = per_row(deals.hands, deals.clockwise) * deals.seated & deals.unseen[:, None]
    return rivals, [deals.turn, critic.judge(judge, seen.table, seen.suits), hidden, deals.unseen, kept, forks, strays]


@compiled
def _advance(lines: Lines, rows: Tensor) -> tuple[list[Any], Tensor, Tensor]:
    """By row: what the pick changes, the first legal slot after it, and whether there is more than one."""
    deals = lines.deals.take(rows)
    deals = deals.after(per_row(deals.choices()[0], lines.picks[rows]))
    legal = deals.choices()[1]
    return _changing(deals), legal.int().argmax(1), legal.sum(1) > 1


def _choose(player: Weights, judge: Weights, lines: Lines, rows: Tensor, used: int) -> Turn:
    """Make the network's picks in those lines. Its forks take up the lines that come after the `used` ones."""
    seen = any_length(_look(lines.deals, lines.seating, padded(rows)))
    weighed = tree_map(itemgetter(slice(len(rows))), _weigh(player, judge, seen, lines, padded(rows)))
    rivals, (places, values, hidden, unseen, kept, forks, strays) = weighed
    lines.picks[rows] = rivals.slots[:, 0]
    kept, forks = kept.nonzero()[:, 0], forks.nonzero()[: len(lines.side) - used, 0]
    old, new, slots = rows[forks], used + arange(len(forks), rows), rivals.slots[forks]
    _put(lines, new, lines.take(old)._replace(picks=slots[:, 1]))
    lines.side[torch.where(strays[forks], old, new)] = places[forks]
    pair = Features(seen.table[forks], seen.suits[forks], *[part[forks[:, None], slots] for part in seen[2:]])
    fork = Fork(pair, torch.stack([old, new], 1), *[part[forks] for part in (places, hidden, unseen, rivals.penalty)])
    return Turn(rows, places, values, kept, seen.table[kept], seen.suits[kept], fork)


@torch.no_grad()
def play(player: Weights, judge: Weights, partner: Weights, deals: Deals, seating: Seating) -> tuple[list[Turn], Lines]:
    """The network's turns, and the lines at their end."""
    used, live = len(deals.step), arange(len(deals.step), deals.step)
    lines = Lines(deals, seating, live, torch.full_like(live, MAIN), torch.zeros_like(live)).take(live.repeat(ROOM))
    choosing, luck, turns = live, torch.empty(used, deals.slots, device=live.device), []
    while len(live):
        deals = lines.deals
        sparring = lines.seating.sparring[choosing, deals.turn[choosing]]
        theirs, ours = choosing[sparring], choosing[~sparring]
        if len(theirs):
            # A deal's lines share the partners' luck, so that they differ by the network's move alone.
            seen = any_length(_look(deals, lines.seating, padded(theirs)))
            lines.picks[theirs] = _spar(partner, seen, noise(luck), lines.origin, padded(theirs))[: len(theirs)]
        if len(ours):
            turns.append(_choose(player, judge, lines, ours, used))
            new = turns[-1].fork.lines[:, 1]
            live, used = torch.cat([live, new]), used + len(new)
        *changes, free = tree_map(itemgetter(slice(len(live))), _advance(lines, padded(live)))
        _put([_changing(deals), lines.picks], live, changes)
        choosing, live = live[free], live[deals.tricks_left[live] > 0]
    return turns, lines.take(arange(used, live))


def lone_margin(lines: Lines) -> float:
    """The network's mean margin where it plays for that or for the series, alone among sparring partners."""
    deals, seating, origin, *_ = lines
    own = ~seating.sparring & deals.seated
    alone = (own.sum(1) == 1) & (own & seating.for_margin).any(1) & (origin == arange(len(origin), origin))
    return float(margin(deals.points, own, deals.terms.players)[alone].mean())
