"""The critic, which says what a position is worth to its mover. It serves training alone.

It sees no more than the mover does, so the luck of the hidden cards is averaged out of its verdicts.
"""

from pathlib import Path

from torch import Tensor

from lupaus_gui.ai.network import Weights, body, layer
from tools.training.model import body_layers, rounded

KEPT = Path(__file__).with_name("critic.npz")  # the one that trained with the shipped network
LAYERS = body_layers(trunk=384, blocks=4, suit=192)


def judge(weights: Weights, table: Tensor, suits: Tensor) -> Tensor:
    """By deal, in tens: the mover's expected reward."""
    weights = rounded(weights)
    return layer(weights, "outlook_head", body(weights, table, suits)[0])[:, -1].float()
