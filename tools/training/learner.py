"""One pass of proximal policy optimisation over fresh lessons."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss
from torch.utils._pytree import tree_map

from lupaus_gui.ai.deals import SEATS
from lupaus_gui.ai.network import Weights, forward
from tools.training import critic
from tools.training.compiling import compiled
from tools.training.model import DEVICE, Model, rounded
from tools.training.selfplay import Lessons

CLIP = 0.2
HOPELESS = -12.0  # the log of the chance that a hopeless bid may keep
FIGURES = ("entropy", "drift", "critic", "outlook", "belief")


def learn(player: Model, judge: Model, lessons: Lessons, rate: float, bonus: float, batch: int) -> dict[str, float]:
    """`bonus` is the reward for entropy, and `batch` the choices in a step. Returns the means of FIGURES."""
    order, figures, bonus_now = torch.randperm(len(lessons.made), device=DEVICE), [], torch.tensor(bonus, device=DEVICE)
    for rows in order[: len(order) // batch * batch].split(batch):
        some = tree_map(lambda part, rows=rows: part.index_select(0, rows), lessons)
        loss, means = _loss(player.weights, judge.weights, some, bonus_now)
        loss.backward()
        player.step(rate)
        judge.step(rate)
        figures.append(means)
    return dict(zip(FIGURES, torch.stack(figures).mean(0).tolist(), strict=True))


def _error(guess: Tensor, truth: Tensor) -> Tensor:
    """Half the square, but milder where a scoring by squares goes to hundreds."""
    return 2 * smooth_l1_loss(guess.float(), truth, reduction="none", beta=2)


def _chosen(by_slot: Tensor, pick: Tensor) -> Tensor:
    return (by_slot * (torch.arange(by_slot.shape[-1], device=pick.device) == pick[..., None])).sum(-1)


@compiled
def _loss(player: Weights, judge: Weights, lessons: Lessons, bonus: Tensor) -> tuple[Tensor, Tensor]:
    sight, (pick, log_chance, weight, value), advantage, points, made = lessons
    opinion = forward(rounded(player), sight.seen)
    log_chances = opinion.logits.float().log_softmax(1)
    shift = _chosen(log_chances, pick) - log_chance
    ratio, merit = shift.clamp(max=1).exp(), advantage.clamp(-3, 3) * weight
    gain = torch.minimum(ratio * merit, ratio.clamp(1 - CLIP, 1 + CLIP) * merit)
    entropy = -(log_chances.exp() * log_chances).sum(1)
    # Where the hook spoils every good bid, a hopeless one costs too little for the reward alone to teach it.
    hopeless = ((log_chances - HOPELESS).relu() * sight.hopeless).sum(1)

    odds, own_points = (_chosen(opinion.prospects[..., part].float(), pick) for part in range(2))
    prospects = binary_cross_entropy_with_logits(odds, made.float(), reduction="none") + _error(
        own_points, points[:, 0]
    )
    outlook = _error(opinion.outlook, points).sum(1) * weight
    belief = -_chosen(opinion.belief.float().log_softmax(3), sight.holder).mean((1, 2))

    verdict = critic.judge(rounded(judge), sight.seen, sight.company, sight.hands)
    surprise = _error(verdict[:, -1], value + advantage) * weight
    critics = surprise + 0.1 * _error(verdict[:, :SEATS], points).sum(1) * weight

    loss = critics - gain - bonus * entropy + 0.02 * hopeless + 0.1 * prospects + 0.1 * outlook + 0.5 * belief
    return loss.mean(), torch.stack([entropy, weight * shift.square() / 2, surprise, outlook, belief]).mean(1).detach()
