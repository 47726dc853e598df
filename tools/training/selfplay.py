"""Playing a round of deals. At a close choice a deal forks, and both moves are played out on the same cards."""

from operator import itemgetter
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map

from lupaus_gui.ai.arrays import at, counting
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import Features, features
from lupaus_gui.ai.mind import margin
from lupaus_gui.ai.network import Weights, forward
from lupaus_gui.ai.perception import forgetting
from tools.sparring import SHARPNESS
from tools.training import critic
from tools.training.compiling import any_length, compiled, padded
from tools.training.forks import Rivalry, noise, rivalry
from tools.training.lessons import Fork, Turn
from tools.training.model import rounded
from tools.training.tables import Company

ROOM = 7  # lines for each deal, on average. When they run out, nothing forks
MAIN = -1
# At a keen seat, and at a plain one:
CARE = 1.0, 0.3  # the share of its choices that are learned from
STRAYS = 0.08, 0.4  # the share of its forks where the rival's line becomes the main one, so that errors are met too


class Lines(NamedTuple):
    """By line: one way in which a deal is played out. The first lines are the deals as the network would play them."""

    deals: Deals
    company: Company
    origin: Tensor  # the number of its deal
    side: Tensor  # MAIN for the one line of each deal that may fork. For the others, the place that they are played for
    picks: Tensor  # the slot of the next move

    def take(self, rows: Tensor) -> "Lines":
        return Lines(self.deals.take(rows), self.company.take(rows), *[part[rows] for part in self[2:]])


def _put(wholes: Any, rows: Tensor, parts: Any) -> None:
    for whole, part in zip(tree_leaves(wholes), tree_leaves(parts), strict=True):
        if whole is not part:  # the slots and the scores are common to all lines
            whole[rows] = part


@compiled
def _look(deals: Deals, company: Company, rows: Tensor) -> Features:
    deals, company = deals.take(rows), company.take(rows)
    return features(forgetting(deals, at(company.forgets, deals.turn)), company.mind(deals.turn))


@compiled
def _spar(partner: Weights, seen: Features, luck: Tensor, origin: Tensor, rows: Tensor) -> Tensor:
    return (forward(rounded(partner), seen).logits.float() * SHARPNESS + luck[origin[rows]]).argmax(1)


@compiled
def _weigh(player: Weights, judge: Weights, seen: Features, lines: Lines, rows: Tensor) -> tuple[Rivalry, list[Tensor]]:
    """And by row: the mover's place, the critic's verdict, what is hidden, and whether to learn, fork and stray."""
    deals, company, _, side, _ = lines.take(rows)
    rivals = rivalry(deals, forward(rounded(player), seen).logits.float())
    keen, lots = at(company.keen, deals.turn), torch.rand(3, rows.shape[0], device=rows.device)
    kept = (lots[0] < torch.where(keen, *CARE)) & ((side == MAIN) | (side == deals.turn))
    forks, strays = kept & (side == MAIN) & (lots[1] < rivals.odds), lots[2] < torch.where(keen, *STRAYS)
    hidden = at(deals.hands, deals.clockwise) * deals.seated & deals.unseen[:, None]
    return rivals, [deals.turn, critic.judge(judge, seen.table, seen.suits), hidden, deals.unseen, kept, forks, strays]


@compiled
def _advance(lines: Lines, rows: Tensor) -> tuple[tuple[Any, ...], Tensor, Tensor]:
    """By row: what the pick changes, the first legal slot after it, and whether there is more than one."""
    deals = lines.deals.take(rows)
    deals = deals.after(at(deals.choices()[0], lines.picks[rows]))
    legal = deals.choices()[1]
    return deals[1:-2], legal.int().argmax(1), legal.sum(1) > 1


def _choose(player: Weights, judge: Weights, lines: Lines, rows: Tensor, used: int) -> Turn:
    """Make the network's picks in those lines. Its forks take up the lines that come after the `used` ones."""
    seen = any_length(_look(lines.deals, lines.company, padded(rows)))
    weighed = tree_map(itemgetter(slice(len(rows))), _weigh(player, judge, seen, lines, padded(rows)))
    rivals, (places, values, hidden, unseen, kept, forks, strays) = weighed
    lines.picks[rows] = rivals.slots[:, 0]
    kept, forks = kept.nonzero()[:, 0], forks.nonzero()[: len(lines.side) - used, 0]
    old, new, slots = rows[forks], used + counting(len(forks), rows), rivals.slots[forks]
    _put(lines, new, lines.take(old)._replace(picks=slots[:, 1]))
    lines.side[torch.where(strays[forks], old, new)] = places[forks]
    pair = Features(seen.table[forks], seen.suits[forks], *[part[forks[:, None], slots] for part in seen[2:]])
    fork = Fork(pair, torch.stack([old, new], 1), *[part[forks] for part in (places, hidden, unseen, rivals.fine)])
    return Turn(rows, places, values, kept, seen.table[kept], seen.suits[kept], fork)


@torch.no_grad()
def play(player: Weights, judge: Weights, partner: Weights, deals: Deals, company: Company) -> tuple[list[Turn], Lines]:
    """The network's turns, and the lines at their end."""
    used, live = len(deals.step), counting(len(deals.step), deals.step)
    lines = Lines(deals, company, live, torch.full_like(live, MAIN), torch.zeros_like(live)).take(live.repeat(ROOM))
    choosing, luck, turns = live, torch.empty(used, deals.slots, device=live.device), []
    while len(live):
        deals = lines.deals
        sparring = lines.company.sparring[choosing, deals.turn[choosing]]
        theirs, ours = choosing[sparring], choosing[~sparring]
        if len(theirs):
            # A deal's lines share the partners' luck, so that they differ by the network's move alone.
            seen = any_length(_look(deals, lines.company, padded(theirs)))
            lines.picks[theirs] = _spar(partner, seen, noise(luck), lines.origin, padded(theirs))[: len(theirs)]
        if len(ours):
            turns.append(_choose(player, judge, lines, ours, used))
            new = turns[-1].fork.lines[:, 1]
            live, used = torch.cat([live, new]), used + len(new)
        *changes, free = tree_map(itemgetter(slice(len(live))), _advance(lines, padded(live)))
        _put([deals[1:-2], lines.picks], live, changes)
        choosing, live = live[free], live[deals.tricks_left[live] > 0]
    return turns, lines.take(counting(used, live))


def lone_margin(lines: Lines) -> float:
    """The network's mean margin where it plays for that or for the series, alone among sparring partners."""
    deals, company, origin, *_ = lines
    own = ~company.sparring & deals.seated
    alone = (own.sum(1) == 1) & (own & company.keen).any(1) & (origin == counting(len(origin), origin))
    return float(margin(deals.points, own, deals.terms.players)[alone].mean())
