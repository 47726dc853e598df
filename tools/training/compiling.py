"""Fusing the many small array operations into a few kernels, which on a graphics card is well worth its minute."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import torch
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

from tools.training.model import DEVICE

# Each step of a bit trick reads the step before it twice, so a long chain takes for ever to inline.
_OPTIONS = {"realize_opcount_threshold": 12}


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """The compiler is handed flat lists of tensors, since it mangles nested named tuples."""
    shapes = {}

    @torch.compiler.allow_in_graph
    def flat(_name: str, *leaves: Any) -> list[torch.Tensor]:
        results, shapes["out"] = tree_flatten(function(*tree_unflatten(leaves, shapes["in"])))
        return results

    fused = torch.compile(
        lambda *leaves: flat(*leaves), fullgraph=True, dynamic=False, options=_OPTIONS, disable=DEVICE.type == "cpu"
    )

    @wraps(function)
    def call(*arguments: Any) -> Any:
        leaves, shapes["in"] = tree_flatten(arguments)
        # The name keeps the functions apart in the compiler's cache, where they share one lambda.
        return tree_unflatten(fused(function.__name__, *leaves), shapes["out"])

    return call


def any_length(rows: Any) -> Any:
    """Tell the compiler that these tensors come with any number of rows."""
    for part in tree_leaves(rows):
        torch._dynamo.mark_dynamic(part, 0)
    return rows


def padded(rows: torch.Tensor) -> torch.Tensor:
    """With the last row repeated up to a round number, or a batch of one would be compiled anew."""
    return any_length(torch.cat([rows, rows[-1:].expand(-len(rows) % 64)]))
