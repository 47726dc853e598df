"""Playing deals with the network in every seat, and working out how well each choice turned out."""

from typing import NamedTuple

import numpy as np
import torch

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals, Terms, best_of
from lupaus_gui.ai.features import POINT, SEATS, Mind, features, places_from, sure_tricks
from tools.training.model import Model
from tools.training.tables import LAPSES, draw_company

# The λ of generalised advantage estimation, from one of a seat's choices to its next: for the policy and the outlook.
TRACES = np.array([0.55, 0.75], np.float32)


class Lesson(NamedTuple):
    """Choices of one shape, as tensors."""

    legal: torch.Tensor
    hopeless: torch.Tensor  # bids below the sure tricks, where a higher one is legal
    chosen: torch.Tensor
    log_chance: torch.Tensor  # of the choice, when it was made
    meant: torch.Tensor  # false for a lapse
    advantage: torch.Tensor
    outcome: torch.Tensor  # what the outlook should have been
    inputs: list[torch.Tensor]


class _Step(NamedTuple):
    rows: Array
    turn: Array
    legal: Array
    hopeless: Array
    chosen: Array
    log_chance: Array
    meant: Array
    outlook: Array
    inputs: list[torch.Tensor]


@torch.no_grad()
def play(model: Model, terms: Terms, number: int, rng: np.random.Generator) -> list[Lesson]:
    deals, company = Deals.shuffled(terms, number, rng), draw_company(number, terms.players, rng)
    steps = []

    def pick(choosing: Deals, legal: Array, rows: Array) -> Array:
        turn = choosing.turn
        inputs = model.tensors(features(choosing, Mind(company.stakes[rows, turn], company.heeds[rows, turn])))
        opinion = model(*inputs)
        log_chances = opinion.logits.masked_fill(torch.from_numpy(~legal), -1e4).log_softmax(1).numpy()
        lapses = np.where(company.keen[rows, turn], *LAPSES["bid" if choosing.bidding else "play"])
        meant = rng.random(len(rows)) >= lapses
        # A lapse is mostly a near miss, but can be any legal move.
        leaning = np.where(meant[:, None], log_chances, np.maximum(log_chances / 4, -4))
        chosen = best_of(leaning + rng.gumbel(size=legal.shape), legal)
        log_chance = log_chances[np.arange(len(rows)), chosen]
        steps.append(
            _Step(
                rows,
                turn,
                legal,
                _hopeless(choosing, legal),
                chosen,
                log_chance,
                meant,
                opinion.outlook.numpy(),
                inputs,
            )
        )
        return chosen

    deals.play_out(pick)
    return _lessons(deals, company.stakes, steps)


def _hopeless(deals: Deals, legal: Array) -> Array:
    if not deals.bidding or deals.terms.rules.on_forehead(deals.terms.cards):
        return np.zeros_like(legal)
    below = np.arange(legal.shape[1]) < sure_tricks(deals.hand, deals.unseen, deals.terms.trumps)[:, None]
    return legal & below & (legal & ~below).any(1, keepdims=True)


def _lessons(deals: Deals, stakes: Array, steps: list[_Step]) -> list[Lesson]:
    """Go back through each seat's choices, blending the result with what the seat expected on the way."""
    players = deals.terms.players
    clockwise = places_from(np.arange(players), players)
    ahead = np.zeros((len(deals), players, len(TRACES), SEATS + 1), np.float32)
    ahead[..., :players] = deals.points[:, clockwise][:, :, None] * POINT
    ahead[..., -1] = (deals.bids == deals.taken)[:, :, None]
    stakes = np.take_along_axis(stakes, clockwise[None], 2)
    lessons = []
    for step in reversed(steps):
        mover, outlook = (step.rows, step.turn), step.outlook[:, None]
        surprise, outcome = ahead[mover] - outlook, ahead[mover][:, 1]
        outcome[:, players:-1] = 0
        advantage = (surprise[:, 0, :players] * stakes[mover]).sum(1)
        traces = step.meant[:, None] * TRACES  # a lapse says nothing of earlier choices
        ahead[mover] = outlook + traces[:, :, None] * surprise
        parts = step.legal, step.hopeless, step.chosen, step.log_chance, step.meant, advantage, outcome
        lessons.append(Lesson(*map(torch.from_numpy, parts), step.inputs))
    return lessons
