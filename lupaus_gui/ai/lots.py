"""Seeded arrays of random numbers. They come from Python's generator, since NumPy's would take 2.6 MB of memory."""

from math import prod
from random import Random

import numpy as np

from lupaus_gui.ai.arrays import Array


class Lots:
    def __init__(self, seed: int | None = None) -> None:
        self._source = Random(seed)

    def even(self, *shape: int) -> Array:
        """Between 0 and 1, and never either."""
        return (np.frombuffer(self._source.randbytes(4 * prod(shape)), "<u4").reshape(shape) + 0.5) / 2**32
