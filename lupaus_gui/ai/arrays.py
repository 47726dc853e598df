"""The few array operations that NumPy and PyTorch spell differently.

The deals, the features and the network are written on these and on operators. So the same code plays on NumPy, and
trains on PyTorch's tensors, which stand in for the arrays that the types name. The game itself never loads PyTorch.
"""

import sys
from types import ModuleType
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

type Flags = NDArray[np.bool]
type Ints = NDArray[np.signedinteger[Any]]
type Floats = NDArray[np.floating[Any]]
type Array = Flags | Ints | Floats


def array_module(array: object) -> ModuleType:
    return np if isinstance(array, np.ndarray) else sys.modules["torch"]


def anywhere(flags: Flags) -> bool:
    """Whether the work for the flagged deals must be done. On PyTorch it always is: compiled code cannot branch."""
    return array_module(flags) is not np or bool(flags.any())


def arange(length: int, like: Array) -> Ints:
    return cast(Ints, array_module(like).arange(length, device=like.device))


def where[Kind: np.generic](flags: Flags, chosen: NDArray[Kind], other: NDArray[Kind] | float) -> NDArray[Kind]:
    return cast(NDArray[Kind], array_module(flags).where(flags, chosen, other))


def per_row[Kind: np.generic](rows: NDArray[Kind], places: Ints) -> NDArray[Kind]:
    """From each row, its own place or places."""
    numbers = arange(rows.shape[0], places)
    return cast(NDArray[Kind], rows[numbers if places.ndim == 1 else numbers[:, None], places])


def rows_of[Record: NamedTuple](record: Record, rows: Ints | Flags, shared: tuple[str, ...] = ()) -> Record:
    """Those rows of each array in a named tuple and in the tuples within it. The `shared` fields have no rows."""
    return record._make(
        part if name in shared else part[rows] if hasattr(part, "shape") else rows_of(part, rows, shared)
        for name, part in record._asdict().items()
    )


def count_cards(masks: Ints) -> Floats:
    if isinstance(masks, np.ndarray):
        return cast(Floats, np.bitwise_count(masks).astype(np.float32))
    masks = masks - (masks >> 1 & 0x5555_5555_5555_5555)
    masks = (masks & 0x3333_3333_3333_3333) + (masks >> 2 & 0x3333_3333_3333_3333)
    return ((masks + (masks >> 4) & 0x0F0F_0F0F_0F0F_0F0F) * 0x0101_0101_0101_0101 >> 56).float()


def columns(first: Array, *others: Array | float) -> Floats:
    """Network inputs, side by side on a new last axis. All are stretched to the first one's shape."""
    if isinstance(first, np.ndarray):
        stacked = np.empty((1 + len(others), *first.shape), np.float32)
        for number, values in enumerate((first, *others)):
            stacked[number] = values
        return stacked.transpose(*range(1, stacked.ndim), 0)
    return array_module(first).stack([part.bfloat16().expand(first.shape) for part in (first, *others)]).movedim(0, -1)


def joined(width: int, first: Floats, *others: Array) -> Floats:
    """The parts end to end on their last axis, in the first one's number type, and then zeros up to the width."""
    if isinstance(first, np.ndarray):
        whole, start = np.zeros((*first.shape[:-1], width), first.dtype), 0
        for part in (first, *others):
            whole[..., start : start + part.shape[-1]] = part
            start += part.shape[-1]
        return whole
    padding = first.new_zeros((*first.shape[:-1], width - sum(part.shape[-1] for part in (first, *others))))
    return array_module(first).cat([part.to(first.dtype) for part in (first, *others, padding)], -1).contiguous()


def softmax(scores: Floats) -> Floats:
    """Along the last axis."""
    odds = array_module(scores).exp(scores - array_module(scores).amax(scores, -1)[..., None])
    return cast(Floats, odds / odds.sum(-1)[..., None])
