"""The network. Its one forward pass runs on NumPy in play and on PyTorch in training."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from lupaus_gui.ai.arrays import Floats, array_module, where
from lupaus_gui.ai.bits import RANKS
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import POINT, Features, features
from lupaus_gui.ai.goals import Goal, margin_goal
from lupaus_gui.assets import resource

SHIPPED = resource("weights", "network.npz")
Weights = Mapping[str, Floats]
"""Each layer's matrix by its name, and its bias by `NAME.bias`. They set the widths and the depth."""


class Opinion(NamedTuple):
    """By deal. Seats count from the mover, and points are in tens."""

    logits: Floats  # by slot: the better the choice, the higher. Far below the rest where it is not legal
    prospects: Floats  # by slot: the logit of the mover's making its bid, and its points. Rough for a poor choice
    outlook: Floats  # by seat: its expected points
    belief: Floats  # by suit, rank and seat: the logit of its holding that unseen card. The last seat is the stock
    trunk: Floats  # what it made of the position


def layer(weights: Weights, name: str, values: Floats) -> Floats:
    matrix = weights[name]
    return (values.reshape(-1, matrix.shape[0]) @ matrix + weights[f"{name}.bias"]).reshape(*values.shape[:-1], -1)


def _relu(values: Floats) -> Floats:
    return values.clip(min=0)


def _normalised(values: Floats) -> Floats:
    return cast(Floats, values * ((values * values).sum(-1)[..., None] / values.shape[-1] + 1e-3) ** -0.5)


def body(weights: Weights, table: Floats, suits: Floats) -> tuple[Floats, Floats]:
    """What the network makes of the whole position, and of each suit. All suits share their weights."""
    trump, led = suits[..., :1], suits[..., 1:2]
    suits = _relu(layer(weights, "suit", suits) + layer(weights, "suit_table", table)[:, None])
    suits = _relu(layer(weights, "suit_deep", suits))
    pooled = array_module(table).concatenate([(suits * chosen).sum(1) for chosen in (trump, led, (1 - trump) / 2)], 1)
    trunk = layer(weights, "table", table) + layer(weights, "pooled", pooled)
    for block in [name.removesuffix("_in") for name in weights if name.endswith("_in")]:
        trunk = trunk + layer(weights, f"{block}_out", _relu(layer(weights, f"{block}_in", _normalised(trunk))))
    return _normalised(trunk), suits


def forward(weights: Weights, seen: Features) -> Opinion:
    trunk, suits = body(weights, seen.table, seen.suits)
    suits = _relu(layer(weights, "suit_again", suits) + layer(weights, "suit_context", trunk)[:, None])
    by_suit = layer(weights, "choice_suit", suits)
    choices = layer(weights, "choice", seen.choices) + layer(weights, "choice_context", trunk)[:, None]
    for suit in range(suits.shape[1]):
        choices = choices + seen.suit_of[:, :, suit, None] * by_suit[:, None, suit]
    scores = layer(weights, "choice_head", _relu(layer(weights, "choice_deep", _relu(choices))))
    return Opinion(
        where(seen.legal, scores[..., 0], -1e4),
        scores[..., 1:3],
        layer(weights, "outlook_head", trunk)[:, :SEATS],
        layer(weights, "belief_head", suits).reshape(*suits.shape[:2], RANKS, SEATS + 1),
        trunk,
    )


def forecast(weights: Weights, choices: Floats, prospects: Floats, trunk: Floats) -> Floats:
    """The prospects of each bid, put right by layers that have seen poor bids as often as good ones."""
    bids: Floats = layer(weights, "forecast", choices) + layer(weights, "forecast_prospects", prospects)
    bids = _relu(bids + layer(weights, "forecast_context", trunk)[:, None])
    return prospects + layer(weights, "forecast_head", _relu(layer(weights, "forecast_deep", bids)))


class Network:
    """The network on NumPy."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.weights = {name: file[name].astype(np.float32) for name in file}

    def __call__(self, deals: Deals, goal: Goal) -> Opinion:
        return forward(self.weights, features(deals, goal))

    def forecast(self, deals: Deals) -> tuple[Floats, Floats]:
        """By deal and bid, if the expert then plays the hand: the chance of making it, and the mover's points."""
        seen = features(deals, margin_goal(deals))
        opinion = forward(self.weights, seen)
        prospects = forecast(self.weights, seen.choices, opinion.prospects, opinion.trunk).astype(float)
        return (1 + np.tanh(prospects[..., 0] / 2)) / 2, prospects[..., 1] / POINT


@cache
def shipped() -> Network:
    return Network(SHIPPED)
