"""The few array operations that NumPy and PyTorch spell differently.

The deals, the features and the network are written on these and on operators. So the same code plays on NumPy, and
trains on PyTorch's tensors on a graphics card. The game itself never loads PyTorch.
"""

import sys
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = Any  # a NumPy array or a PyTorch tensor


def library(array: Array) -> Any:
    return np if isinstance(array, np.ndarray) else sys.modules["torch"]


def anywhere(flags: Array) -> bool:
    """Whether the work for the flagged deals must be done. On PyTorch it always is: compiled code cannot branch."""
    return not isinstance(flags, np.ndarray) or bool(flags.any())


def counting(length: int, like: Array) -> Array:
    return library(like).arange(length, device=like.device)


def at(rows: Array, places: Array) -> Array:
    """From each row, its own place or places."""
    numbers = counting(rows.shape[0], rows)
    return rows[numbers if places.ndim == 1 else numbers[:, None], places]


def count(masks: Array) -> Array:
    """The bits that are set."""
    if isinstance(masks, np.ndarray):
        return np.bitwise_count(masks).astype(np.float32)
    masks = masks - (masks >> 1 & 0x5555_5555_5555_5555)
    masks = (masks & 0x3333_3333_3333_3333) + (masks >> 2 & 0x3333_3333_3333_3333)
    return ((masks + (masks >> 4) & 0x0F0F_0F0F_0F0F_0F0F) * 0x0101_0101_0101_0101 >> 56).float()


def columns(first: Array, *others: Array) -> Array:
    """Network inputs, side by side on a new last axis. All are stretched to the first one's shape."""
    if isinstance(first, np.ndarray):
        stacked = np.empty((1 + len(others), *first.shape), np.float32)
        for number, values in enumerate((first, *others)):
            stacked[number] = values
        return stacked.transpose(*range(1, stacked.ndim), 0)
    return library(first).stack([values.bfloat16().expand(first.shape) for values in (first, *others)]).movedim(0, -1)


def joined(width: int, first: Array, *others: Array) -> Array:
    """The parts end to end on their last axis, in the first one's number type, and then zeros up to the width."""
    if isinstance(first, np.ndarray):
        whole, start = np.zeros((*first.shape[:-1], width), first.dtype), 0
        for part in (first, *others):
            whole[..., start : start + part.shape[-1]] = part
            start += part.shape[-1]
        return whole
    padding = first.new_zeros((*first.shape[:-1], width - sum(part.shape[-1] for part in (first, *others))))
    return library(first).cat([part.to(first.dtype) for part in (first, *others, padding)], -1).contiguous()


def softmax(scores: Array) -> Array:
    """Along the last axis."""
    odds = library(scores).exp(scores - library(scores).amax(scores, -1)[..., None])
    return odds / odds.sum(-1)[..., None]
