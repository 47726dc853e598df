"""Playing a round of deals, and working out how well each of the network's choices turned out."""

from operator import itemgetter
from typing import NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_map

from lupaus_gui.ai.arrays import at
from lupaus_gui.ai.bits import every_card
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import POINT, Features, features, sure_tricks
from lupaus_gui.ai.mind import margin, reward
from lupaus_gui.ai.network import Weights, forward
from lupaus_gui.ai.perception import forgetting
from tools.sparring import SHARPNESS
from tools.training import critic
from tools.training.compiling import any_length, compiled, padded
from tools.training.model import DEVICE, rounded
from tools.training.tables import Company

TRACE = 0.75  # the λ of generalised advantage estimation, from one of a seat's choices to its next
BID_LAPSES, CARD_LAPSES = (0.03, 0.08), (0.004, 0.03)  # the chance of a stray move, at a keen seat and at a plain one


class Sight(NamedTuple):
    """By choice: what the network and the critic are given."""

    seen: Features
    company: Tensor
    hands: Tensor
    holder: Tensor  # by suit and rank: the seat that has the card, or -1 where the mover knows
    hopeless: Tensor  # by slot: bids below the sure tricks, where a higher one is legal


class Choice(NamedTuple):
    pick: Tensor
    log_chance: Tensor  # the network's, at the time
    weight: Tensor  # that chance over the true one, which has the lapses in it
    value: Tensor  # the critic's


class Lessons(NamedTuple):
    sight: Sight
    choice: Choice
    advantage: Tensor
    points: Tensor  # by seat from the mover, in tens
    made: Tensor


def _draw(logits: Tensor) -> Tensor:
    return (logits - (-torch.rand_like(logits).clamp(min=1e-10).log()).clamp(min=1e-10).log()).argmax(1)


@compiled
def _look(deals: Deals, company: Company, rows: Tensor) -> Features:
    deals, company = deals.take(rows), company.take(rows)
    return features(forgetting(deals, at(company.forgets, deals.turn)), company.mind(deals.turn))


@compiled
def _spar(partner: Weights, seen: Features) -> Tensor:
    return _draw(forward(rounded(partner), seen).logits.float() * SHARPNESS)


@compiled
def _choose(
    player: Weights, judge: Weights, seen: Features, deals: Deals, company: Company, rows: Tensor
) -> tuple[tuple[Tensor, ...], Choice]:
    deals, company, legal = deals.take(rows), company.take(rows), seen.legal
    kinds, hands, holder = critic.secrets(deals, company)
    holder = torch.where(every_card(rows) & deals.unseen[:, None, None] != 0, holder, -1)
    sure = sure_tricks(deals.hand, deals.unseen, deals.terms.trumps) * (deals.bidding & ~deals.terms.forehead)
    short = torch.arange(deals.slots, device=rows.device) < sure[:, None]
    hopeless = legal & short & (legal & ~short).any(1, keepdim=True)

    log_chances, keen = forward(rounded(player), seen).logits.float().log_softmax(1), at(company.keen, deals.turn)
    lapses = torch.where(deals.bidding, torch.where(keen, *BID_LAPSES), torch.where(keen, *CARD_LAPSES))[:, None]
    astray = (log_chances / 4).clamp(min=-3).masked_fill(~legal, -1e4).softmax(1)  # mostly a near miss
    true = ((1 - lapses) * log_chances.exp() + lapses * astray).log()
    pick = _draw(true)
    value = critic.judge(rounded(judge), seen, kinds, hands)[:, -1]
    choice = Choice(pick, at(log_chances, pick), at(log_chances - true, pick).exp(), value)
    return (kinds, hands, holder, hopeless), choice


@compiled
def _advance(deals: Deals, company: Company, picks: Tensor) -> tuple[Deals, Tensor, Tensor, Tensor]:
    """The deals after the picks, the first legal slot of each, and where the network and the partner must choose."""
    deals = deals.after(at(deals.choices()[0], picks))
    legal, sparring = deals.choices()[1], at(company.sparring, deals.turn)
    choosing = legal.sum(1) > 1
    return deals, legal.int().argmax(1), choosing & ~sparring, choosing & sparring


@torch.no_grad()
def play(player: Weights, judge: Weights, partner: Weights, deals: Deals, company: Company) -> tuple[Lessons, Deals]:
    """The network's choices, and the deals at their end."""
    picks, theirs = torch.zeros_like(deals.step), company.sparring[:, 0]
    ours, steps = ~theirs, []
    for _ in range(int((deals.terms.players * (deals.terms.cards + 1)).max())):
        own_rows, their_rows = ours.nonzero()[:, 0], theirs.nonzero()[:, 0]
        if len(their_rows):
            seen = _look(deals, company, any_length(padded(their_rows)))
            picks[their_rows] = _spar(partner, any_length(seen))[: len(their_rows)]
        if len(own_rows):
            rows = any_length(padded(own_rows))
            seen = any_length(_look(deals, company, rows))
            secrets, choice = _choose(player, judge, seen, deals, company, rows)
            sight, choice = tree_map(itemgetter(slice(len(own_rows))), (Sight(seen, *secrets), choice))
            picks[own_rows] = choice.pick
            steps.append((own_rows, deals.turn[own_rows], sight, choice))
        deals, picks, ours, theirs = _advance(deals, company, picks)
    return _lessons(deals, company, steps), deals


def _lessons(deals: Deals, company: Company, steps: list[tuple[Tensor, Tensor, Sight, Choice]]) -> Lessons:
    """Go back through each seat's choices, blending the result with what the critic expected on the way."""
    seats = torch.arange(SEATS, device=DEVICE)
    rewards = [
        reward(deals.points, seats[None] == own, deals, company.mind(own.expand_as(deals.step))) for own in seats
    ]
    ahead, advantages = torch.stack(rewards, 1) * POINT, []
    for rows, turn, _, choice in reversed(steps):
        advantages.append(ahead[rows, turn] - choice.value)
        ahead[rows, turn] = choice.value + TRACE * choice.weight.clamp(max=1) * advantages[-1]
    rows, turn, sight, choice = tree_map(lambda *parts: torch.cat(parts), *steps)
    players = deals.terms.players[rows, None]
    points = at(deals.points[rows], (turn[:, None] + seats) % players) * (seats < players) * POINT
    return Lessons(sight, choice, torch.cat(advantages[::-1]), points, (deals.bids == deals.taken)[rows, turn])


def lone_margin(finished: Deals, company: Company) -> float:
    """The network's mean margin where it plays for that or for the series, alone among sparring partners."""
    own = ~company.sparring & finished.seated
    alone = (own.sum(1) == 1) & (own & company.keen).any(1)
    return float(margin(finished.points, own, finished.terms.players)[alone].mean())
