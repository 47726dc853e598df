"""The network. Its one forward pass runs on NumPy in play and on PyTorch in training."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from lupaus_gui.ai.arrays import Flags, Floats, array_module, columns, count_cards, per_row, softmax, where
from lupaus_gui.ai.bits import RANKS
from lupaus_gui.ai.deals import SEATS, Deals, Terms
from lupaus_gui.ai.features import POINT, Features, features
from lupaus_gui.ai.goals import Goal, margin_goal
from lupaus_gui.ai.scorings import OWN, conversion
from lupaus_gui.assets import resource
from lupaus_gui.rules.house import MOST_CARDS

SHIPPED = resource("weights", "network.npz")
OUTCOMES = resource("weights", "outcomes.npz")
OUTCOME_LAYERS = "outcome", "outcome_deep", "outcome_head"
MISSES = np.arange(-4, 5)  # the tricks less the bid. Each end stands for anything beyond it too
OWN_MIND = 0.1  # in points a logit: the say that the network's own choice of bid has under unfamiliar rules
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
    flat: Floats = values.reshape(-1, matrix.shape[0]) @ matrix + weights[f"{name}.bias"]
    return flat.reshape(*values.shape[:-1], -1)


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


def unfamiliar(terms: Terms) -> Flags:
    """By deal: whether it has a rule that the network never met in training."""
    flags: Flags = (terms.scoring == OWN) | (terms.duty != 0) | (terms.left_out != 0)
    return flags


def possible_misses(deals: Deals) -> Flags:
    """By deal, bid and one of MISSES."""
    tricks = np.arange(deals.slots)[:, None] + MISSES
    return (tricks >= 0) & (tricks <= deals.terms.cards[:, None, None]) | (MISSES == 0)


class Network:
    """The network on NumPy."""

    def __init__(self, *paths: Path) -> None:
        self.weights: dict[str, Floats] = {}
        for path in paths:
            with np.load(path) as file:
                self.weights |= {name: file[name].astype(np.float32) for name in file}

    def __call__(self, deals: Deals, goal: Goal) -> Opinion:
        return forward(self.weights, features(deals, goal))


class Forecaster(Network):
    """It foretells each bid too. Under unfamiliar rules the outcome layers do that, and it bids by them."""

    def __call__(self, deals: Deals, goal: Goal) -> Opinion:
        opinion, strange, terms = self._opinion(deals, goal)[1], unfamiliar(deals.terms), deals.terms
        if not strange.any():
            return opinion
        if (bidding := strange & deals.bidding).any():
            logits, points = opinion.logits[bidding], self.forecast(deals.take(bidding))[1] / terms.stake[bidding, None]
            liking = (logits - logits.max(1, keepdims=True)).clip(min=-10)
            opinion.logits[bidding] = np.where(deals.choices()[1][bidding], points + OWN_MIND * liking, -1e4)
        if (own := terms.scoring == OWN).any():
            factors, addends = conversion(deals.scores[terms.stand_in[own][0]], deals.scores[OWN])
            bids = per_row(deals.bids, deals.clockwise)[own]
            opinion.outlook[own] = opinion.outlook[own] * factors[bids] + addends[bids] * POINT
        return opinion

    def forecast(self, deals: Deals) -> tuple[Floats, Floats]:
        """By deal and bid, if the expert then plays the hand: the chance of making it, and the mover's points."""
        seen, opinion = self._opinion(deals, margin_goal(deals))
        prospects = forecast(self.weights, seen.choices, opinion.prospects, opinion.trunk).astype(float)
        chances, points = (1 + np.tanh(prospects[..., 0] / 2)) / 2, prospects[..., 1] / POINT
        if (strange := unfamiliar(deals.terms)).any():
            values, bids = _outcome_inputs(deals, seen, opinion, prospects), np.arange(deals.slots)[:, None]
            for name in OUTCOME_LAYERS[:-1]:
                values = _relu(layer(self.weights, name, values))
            odds = softmax(where(possible_misses(deals), layer(self.weights, OUTCOME_LAYERS[-1], values), -1e4))
            scores = deals.scores[deals.terms.scoring[:, None, None], bids, (bids + MISSES).clip(0, MOST_CARDS)]
            chances[strange], points[strange] = odds[strange, :, -MISSES[0]], (odds * scores).sum(2)[strange]
        return chances, points

    def outcome_inputs(self, deals: Deals) -> Floats:
        """For fitting the outcome layers."""
        seen, opinion = self._opinion(deals, margin_goal(deals))
        prospects = forecast(self.weights, seen.choices, opinion.prospects, opinion.trunk)
        return _outcome_inputs(deals, seen, opinion, prospects)

    def _opinion(self, deals: Deals, goal: Goal) -> tuple[Features, Opinion]:
        """Under the stand-in for the deals' scoring."""
        terms = deals.terms
        if (terms.scoring == OWN).any():
            deals = deals._replace(terms=terms._replace(scoring=terms.stand_in))
            goal = goal._replace(totals=goal.totals / terms.stake[:, None])
        seen = features(deals, goal)
        return seen, forward(self.weights, seen)


def _outcome_inputs(deals: Deals, seen: Features, opinion: Opinion, prospects: Floats) -> Floats:
    """By deal and bid: the network's odds of the bids around it, what it made of the hand, and the rules."""
    terms, bids = deals.terms, np.arange(deals.slots)
    odds = np.where(bids <= terms.cards[:, None], prospects[..., 0].clip(-6, 6), -6) / 2
    around = np.pad(odds, ((0, 0), (2, 2)), constant_values=-3)
    rules = terms.duty[:, None] != 0, terms.left_out[:, None] != 0, count_cards(terms.left_out)[:, None] / 14
    near = columns(
        odds, *(around[:, start : start + deals.slots] for start in (0, 1, 3, 4)), *(2 * one for one in rules)
    )
    trunk = np.broadcast_to(opinion.trunk[:, None] / 3, (*odds.shape, opinion.trunk.shape[1]))
    return np.concatenate([near, seen.choices, trunk], 2, dtype=np.float32)


@cache
def shipped() -> Forecaster:
    return Forecaster(SHIPPED, OUTCOMES)
