"""The network's weights as PyTorch tensors."""

from pathlib import Path

import numpy as np
import torch

from lupaus_gui.ai.features import Features
from lupaus_gui.ai.network import LAYERS, Opinion, forward

ROWS = 64  # batches are padded to a multiple of this: PyTorch compiles a kernel for each new shape


class Model:
    def __init__(self, precision: torch.dtype) -> None:
        self.precision = precision
        self.weights: dict[str, torch.Tensor] = {}
        for name, (inputs, outputs) in LAYERS.items():
            # Small heads start from even odds, and small blocks from a shallow network.
            gain = 0.05 if name.endswith("_head") else 0.3 if name.endswith("_out") else 1.0
            self.weights[f"{name}.weight"] = (torch.randn(outputs, inputs) * gain / inputs**0.5).requires_grad_()
            self.weights[f"{name}.bias"] = torch.zeros(outputs, requires_grad=True)
        self.refresh()

    def refresh(self) -> None:
        """Copy the weights at working precision. The heads keep all of theirs: near-equal moves must stay apart."""
        self.working = {
            name: weight.detach().to(torch.float32 if "_head" in name else self.precision).requires_grad_()
            for name, weight in self.weights.items()
        }

    def collect_gradients(self) -> None:
        for name, weight in self.weights.items():
            gradient = self.working[name].grad
            weight.grad = None if gradient is None else gradient.float()

    def tensors(self, seen: Features) -> list[torch.Tensor]:
        return [torch.from_numpy(part).to(self.precision) for part in seen if part is not None]

    def __call__(self, table: torch.Tensor, cards: torch.Tensor, bids: torch.Tensor | None = None) -> Opinion:
        rows, parts = len(table), [table, cards, bids]
        if rows % ROWS:
            padded = torch.arange(rows + -rows % ROWS) % rows
            parts = [None if part is None else part.index_select(0, padded) for part in parts]
        return Opinion(*(part[:rows] for part in forward(self._layer, torch.relu, Features(*parts))))

    def _layer(self, name: str, values: torch.Tensor) -> torch.Tensor:
        weight = self.working[f"{name}.weight"]
        return torch.nn.functional.linear(values.to(weight.dtype), weight, self.working[f"{name}.bias"])

    def load(self, path: Path) -> None:
        with np.load(path) as file, torch.no_grad():
            for name, weight in self.weights.items():
                weight.copy_(torch.from_numpy(file[name]))
        self.refresh()

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, **{name: weight.detach().half().numpy() for name, weight in self.weights.items()})
        draft.replace(path)
