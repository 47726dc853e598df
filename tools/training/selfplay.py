"""Playing deals with the network in every seat, and working out how well each choice turned out."""

from typing import NamedTuple

import numpy as np
import torch

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals, Terms, best_of
from lupaus_gui.ai.features import POINT, SEATS, Mind, features, places_from
from tools.training.model import Model
from tools.training.tables import LAPSES, draw_company

TRACE = 0.75  # the λ of generalised advantage estimation, from one of a seat's choices to its next


class Lesson(NamedTuple):
    """Choices of one shape, as tensors."""

    legal: torch.Tensor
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
        steps.append(_Step(rows, turn, legal, chosen, log_chance, meant, opinion.outlook.numpy(), inputs))
        return chosen

    deals.play_out(pick)
    return _lessons(deals, company.stakes, steps)


def _lessons(deals: Deals, stakes: Array, steps: list[_Step]) -> list[Lesson]:
    """Go back through each seat's choices, blending the result with what the seat expected on the way."""
    players = deals.terms.players
    clockwise = places_from(np.arange(players), players)
    ahead = np.zeros((len(deals), players, SEATS + 1), np.float32)
    ahead[:, :, :players], ahead[:, :, -1] = deals.points[:, clockwise] * POINT, deals.bids == deals.taken
    stakes = np.take_along_axis(stakes, clockwise[None], 2)
    lessons = []
    for step in reversed(steps):
        mover = step.rows, step.turn
        outcome = ahead[mover]
        surprise = outcome - step.outlook
        advantage = (surprise[:, :players] * stakes[mover]).sum(1)
        ahead[mover] = step.outlook + TRACE * step.meant[:, None] * surprise  # a lapse says nothing of earlier choices
        ahead[:, :, players:-1] = 0
        parts = step.legal, step.chosen, step.log_chance, step.meant, advantage, outcome
        lessons.append(Lesson(*map(torch.from_numpy, parts), step.inputs))
    return lessons
