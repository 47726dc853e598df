"""The network. Its one forward pass runs on NumPy in play and on PyTorch in training."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import BID_WIDTH, CARD_WIDTH, SEATS, TABLE_WIDTH, Features, Mind, features
from lupaus_gui.assets import resource

SHIPPED = resource("weights", "network.npz")
_ITEM, _TRUNK, _BLOCKS = 64, 256, 2
LAYERS = {
    "card": (CARD_WIDTH, _ITEM),
    "card_deep": (_ITEM, _ITEM),
    "hand": (_ITEM, _TRUNK),
    "table": (TABLE_WIDTH, _TRUNK),
    **{f"block{block}_{side}": (_TRUNK, _TRUNK) for block in range(_BLOCKS) for side in ("in", "out")},
    "outlook_head": (_TRUNK, SEATS + 1),
    "play_item": (_ITEM, _ITEM),
    "play_context": (_TRUNK, _ITEM),
    "play_deep": (_ITEM, _ITEM),
    "play_head": (_ITEM, 1),
    "bid_item": (BID_WIDTH, _ITEM),
    "bid_context": (_TRUNK, _ITEM),
    "bid_deep": (_ITEM, _ITEM),
    "bid_head": (_ITEM, 3),
}
"""Each layer's inputs and outputs. Its weights are named `NAME.weight` and `NAME.bias`."""


class Opinion(NamedTuple):
    """Arrays or tensors, by deal. Points are in tens."""

    logits: Any  # by choice
    outlook: Any  # the expected points of each seat from the mover on, and last the chance of the mover's bid
    forecast: Any  # by bid, while bids are made: the logit of its being made, and its expected points


def forward(layer: Callable[[str, Any], Any], relu: Callable[[Any], Any], seen: Features) -> Opinion:
    """`layer` applies the affine layer of that name."""
    cards = relu(layer("card_deep", relu(layer("card", seen.cards))))
    trunk = layer("table", seen.table) + layer("hand", cards.sum(1) / 2)
    for block in range(_BLOCKS):
        trunk = trunk + layer(f"block{block}_out", relu(layer(f"block{block}_in", relu(trunk))))
    trunk = relu(trunk)
    kind, items = ("play", cards) if seen.bids is None else ("bid", seen.bids)
    choices = relu(layer(f"{kind}_item", items) + layer(f"{kind}_context", trunk)[:, None])
    scores = layer(f"{kind}_head", relu(layer(f"{kind}_deep", choices)))
    return Opinion(scores[..., 0], layer("outlook_head", trunk), scores[..., 1:])


class Network:
    """The network on NumPy."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self._layers = {
                name: (file[f"{name}.weight"].T.astype(np.float32, order="C"), file[f"{name}.bias"].astype(np.float32))
                for name in LAYERS
            }

    def __call__(self, deals: Deals, mind: Mind) -> Opinion:
        return forward(self._layer, lambda values: np.maximum(values, 0), features(deals, mind))

    def _layer(self, name: str, values: Array) -> Array:
        weight, bias = self._layers[name]
        result: Array = values.reshape(-1, len(weight)) @ weight
        result += bias
        return result.reshape(*values.shape[:-1], -1)


@cache
def shipped() -> Network:
    return Network(SHIPPED)
