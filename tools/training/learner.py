"""One pass of the network, and of the critic, over a round's lessons."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss
from torch.utils._pytree import tree_map

from lupaus_gui.ai.bits import every_card
from lupaus_gui.ai.network import Weights, forward
from tools.training import critic
from tools.training.compiling import compiled
from tools.training.lessons import Pairs, Positions
from tools.training.model import DEVICE, Layers, Model, rounded

Loss = Callable[[Weights, Any], tuple[Tensor, dict[str, Tensor]]]
"""Of a batch of lessons: the loss, and figures to show."""


def learn(model: Model, loss: Loss, lessons: Positions | Pairs, rate: float, batch: int) -> dict[str, float]:
    """Returns the means of the loss's figures. Some lessons come twice, to fill the last batch."""
    number, figures = len(lessons[-1]), []
    for rows in (torch.randperm(number + -number % batch, device=DEVICE) % number).split(batch):
        error, means = loss(model.weights, tree_map(lambda part, rows=rows: part.index_select(0, rows), lessons))
        error.backward()
        model.step(rate)
        figures.append(means)
    return tree_map(lambda *means: float(torch.stack(means).mean()), *figures)


def worth(gap: Tensor) -> Tensor:
    """In tens: what a gap between two logits stands for. They are spent on close calls, and large gaps squeezed."""
    return gap * (0.0036 + 0.00045 * gap.abs())


def untrained(layers: Layers) -> Model:
    """A network that knows nothing. Its logits start wide: the gaps that `worth` asks for would be slow to grow."""
    model = Model(layers)
    with torch.no_grad():
        model.weights["choice_head"][:, 0] *= 100
    return model


def points_error(guess: Tensor, truth: Tensor) -> Tensor:
    """Half the square, but milder where a scoring by squares goes to hundreds."""
    return 2 * smooth_l1_loss(guess.float(), truth, reduction="none", beta=2)


@compiled
def critic_loss(judge: Weights, positions: Positions) -> tuple[Tensor, dict[str, Tensor]]:
    error = points_error(critic.judge(judge, positions.table, positions.suits), positions.worth).mean()
    return error, {"critic": error.detach()}


@compiled
def player_loss(player: Weights, pairs: Pairs) -> tuple[Tensor, dict[str, Tensor]]:
    fork, gain, points, made = pairs
    opinion = forward(rounded(player), fork.seen)
    gap = opinion.logits[:, 1].float() - opinion.logits[:, 0].float()
    miss = (worth(gap).clamp(-3, 3) - gain.clamp(-3, 3)).detach()

    odds, own_points = opinion.prospects.float().unbind(2)
    prospects = binary_cross_entropy_with_logits(odds, made.float()) + points_error(own_points, points[..., 0]).mean()
    outlook = points_error(opinion.outlook, points[:, 0]).sum(1).mean()
    holders = torch.cat([fork.hidden, (fork.unseen - fork.hidden.sum(1))[:, None]], 1)  # the stock is the last
    holds = holders[:, None, None] & every_card(holders)[..., None] != 0
    belief = -(opinion.belief.float().log_softmax(3) * holds).sum(3).mean()

    loss = 0.5 * (miss * gap).mean() + 0.1 * prospects + 0.1 * outlook + 0.5 * belief
    return loss, {"choice": miss.square().mean() / 2, "outlook": outlook.detach(), "belief": belief.detach()}
