"""A network's weights as PyTorch tensors, and their optimisers."""

from pathlib import Path

import numpy as np
import torch

from lupaus_gui.ai.bits import RANKS
from lupaus_gui.ai.deals import SEATS
from lupaus_gui.ai.features import CHOICE_WIDTH, SUIT_WIDTH, TABLE_WIDTH
from lupaus_gui.ai.network import Weights

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
Layers = dict[str, tuple[int, int]]
"""Each layer's inputs and outputs."""
HEAD = 8  # outputs, some of them unused: matrix units want a multiple of this
MEMORY = 200  # the steps that a model's average reaches back over


def body_layers(trunk: int, blocks: int, suit: int) -> Layers:
    return {
        "suit": (SUIT_WIDTH, suit),
        "suit_table": (TABLE_WIDTH, suit),
        "suit_deep": (suit, suit),
        "table": (TABLE_WIDTH, trunk),
        "pooled": (3 * suit, trunk),
        **{f"block{block}_{side}": (trunk, trunk) for block in range(blocks) for side in ("in", "out")},
        "outlook_head": (trunk, HEAD),
    }


def player_layers(trunk: int, blocks: int, suit: int, choice: int) -> Layers:
    return body_layers(trunk, blocks, suit) | {
        "suit_again": (suit, suit),
        "suit_context": (trunk, suit),
        "belief_head": (suit, RANKS * (SEATS + 1)),
        "choice": (CHOICE_WIDTH, choice),
        "choice_suit": (suit, choice),
        "choice_context": (trunk, choice),
        "choice_deep": (choice, choice),
        "choice_head": (choice, HEAD),
    }


def rounded(weights: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """At the precision of the arithmetic."""
    return {name: weight.bfloat16() for name, weight in weights.items()}


class Model:
    """The weights jitter as they learn, so it is their running average that plays and is saved."""

    def __init__(self, layers: Layers, decay: float = 0.05) -> None:
        self.weights: dict[str, torch.Tensor] = {}
        for name, (inputs, outputs) in layers.items():
            # Small heads start from even odds, and small blocks from a shallow network.
            gain = 0.05 if name.endswith("_head") else 0.3 if name.endswith("_out") else 1.0
            self.weights[name] = (torch.randn(inputs, outputs, device=DEVICE) * gain / inputs**0.5).requires_grad_()
            self.weights[f"{name}.bias"] = torch.zeros(outputs, device=DEVICE, requires_grad=True)
        self.average, self._steps = {name: weight.detach().clone() for name, weight in self.weights.items()}, 0
        hidden = [name for name in layers if not name.endswith("_head")]
        rest = [weight for name, weight in self.weights.items() if name not in hidden]
        self._optimisers = (
            torch.optim.Muon(
                [self.weights[name] for name in hidden],
                weight_decay=decay,
                momentum=0.9,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
        )

    def step(self, rate: float) -> None:
        """Follow the gradients, and clear them."""
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        self._steps += 1
        with torch.no_grad():
            share = max(1 / MEMORY, 5 / (4 + self._steps))
            torch._foreach_lerp_(list(self.average.values()), list(self.weights.values()), share)

    def load(self, path: Path) -> "Model":
        with np.load(path) as file, torch.no_grad():
            for name, weight in self.weights.items():
                self.average[name].copy_(weight.copy_(torch.from_numpy(file[name])))
        return self

    def save(self, path: Path, beside: Weights | None = None) -> None:
        """With the weights of `beside`, where it has none of that name."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft.npz")
        weights = {**(beside or {}), **{name: weight.cpu().numpy() for name, weight in self.average.items()}}
        np.savez(draft, **{name: weight.astype(np.float16) for name, weight in weights.items()})
        draft.replace(path)
