"""One pass of proximal policy optimisation over fresh lessons."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from tools.training.model import Model
from tools.training.selfplay import Lesson

CHUNK = 768  # choices of one shape that go through the network together, few enough to stay in the cache
CLIP = 0.25
HOPELESS = -10.0  # the log of the chance that a hopeless bid may keep


class Learner:
    def __init__(self, model: Model) -> None:
        self.model = model
        hidden = {name for name in model.weights if name.endswith(".weight") and "_head" not in name}
        matrices = [weight for name, weight in model.weights.items() if name in hidden]
        rest = [weight for name, weight in model.weights.items() if name not in hidden]
        self.optimisers = (
            torch.optim.Muon(matrices, weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
        )

    def learn(
        self, lessons: list[Lesson], rate: float, bonus: float, batch: int, rng: np.random.Generator
    ) -> dict[str, float]:
        """`bonus` is the reward for entropy, and `batch` the choices in a step. Returns the means of `_loss`."""
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        chunks = list(_chunks(lessons))
        choices = sum(len(chunk.chosen) for chunk in chunks)
        figures = torch.zeros(3)
        for numbers in np.array_split(rng.permutation(len(chunks)), max(1, choices // batch)):
            for number in numbers:
                loss, sums = self._loss(chunks[number], bonus)
                (loss / batch).backward()
                figures += sums
            self.model.collect_gradients()
            torch.nn.utils.clip_grad_norm_(self.model.weights.values(), 1.0)
            for optimiser in self.optimisers:
                optimiser.step()
            self.model.refresh()
        return dict(zip(("entropy", "error", "drift"), (figures / choices).tolist(), strict=True))

    def _loss(self, lesson: Lesson, bonus: float) -> tuple[torch.Tensor, torch.Tensor]:
        """The loss, and the sums of the entropy, the outlook's error and how far the policy has moved."""
        opinion = self.model(*lesson.inputs)
        log_chances = opinion.logits.masked_fill(~lesson.legal, -1e4).log_softmax(1)
        shift = (log_chances.gather(1, lesson.chosen[:, None])[:, 0] - lesson.log_chance) * lesson.meant
        ratio, advantage = shift.clamp(max=1).exp(), lesson.advantage.clamp(-3, 3) * lesson.meant
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).sum()
        entropy = -(log_chances.exp() * log_chances).sum()
        error = (smooth_l1_loss(opinion.outlook, lesson.outcome, reduction="none", beta=2).sum(1) * lesson.meant).sum()
        loss = error - gain - bonus * entropy
        if opinion.forecast.shape[2]:
            made, points = opinion.forecast[torch.arange(len(ratio)), lesson.chosen].T
            chance = lesson.outcome[:, -1].clamp(0, 1)
            loss += 0.5 * binary_cross_entropy_with_logits(made, chance, reduction="sum")
            loss += smooth_l1_loss(points, lesson.outcome[:, 0], reduction="sum", beta=2)
            # Where the hook spoils every good bid, a hopeless one costs too little for the reward alone to teach it.
            loss += 0.05 * ((log_chances - HOPELESS).relu() * lesson.hopeless).sum()
        return loss, torch.stack([entropy, error, shift.square().sum() / 2]).detach()


def _chunks(lessons: list[Lesson]) -> Iterator[Lesson]:
    """The lessons shuffled among those of their shape."""
    by_shape = defaultdict(list)
    for lesson in lessons:
        by_shape[len(lesson.inputs), lesson.legal.shape[1]].append([*lesson[:-1], *lesson.inputs])
    labels = len(Lesson._fields) - 1
    for alike in by_shape.values():
        columns = [torch.cat(parts) for parts in zip(*alike, strict=True)]
        for rows in torch.randperm(len(columns[0])).split(CHUNK):
            parts = [column.index_select(0, rows) for column in columns]
            yield Lesson(*parts[:labels], parts[labels:])
