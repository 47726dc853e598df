"""The last stage of training: the layers that forecast every bid for the coach. They do not change the play.

Self-play seldom tries a poor bid, so here one seat bids astray on purpose and the finished network plays on.
A bid is harder to make among the game's own opponents than among sparring partners, so they mostly take those seats.
"""

import argparse
from itertools import cycle
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator, default_rng
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils._pytree import tree_map
from tqdm import tqdm, trange

from lupaus_gui.ai.arrays import Array, per_row
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import CHOICE_WIDTH, POINT, features
from lupaus_gui.ai.goals import margin_goal, points_goal
from lupaus_gui.ai.network import Network, forecast, forward
from tools import sparring
from tools.match import PLAYERS, Player
from tools.training.learner import points_error
from tools.training.model import DEVICE, Model
from tools.training.tables import draw_tables

DEALS, TOGETHER = 300_000, 500
ASTRAY = 0.6  # the odds of a bid fall by this much, as a logit, for each trick from the network's own
RIVALS = ("partner", "beginner", "casual", "partner", "skilled", "network")
BATCH, PASSES, RATE = 1024, 6, 3e-3


def _outcomes(network: Network, deals: Deals, partners: Array, rival: Player, rng: Generator) -> list[Array]:
    """By deal: the forecast's three inputs for the stray bid, and what came of it. `partners` are `rival`'s places."""
    host, bids = (rng.random(partners.shape) * (deals.seated & ~partners)).argmax(1), []

    def pick(choosing: Deals, rows: Array) -> Array:
        slots, theirs = np.zeros(len(rows), int), per_row(partners[rows], choosing.turn)
        if theirs.any():
            others = choosing.take(theirs)
            slots[theirs] = rival(others, margin_goal(others), rng)
        if not theirs.all():
            ours, rows = choosing.take(~theirs), rows[~theirs]
            hosting = ours.turn == host[rows]
            seen = features(ours, points_goal(ours)._replace(for_margin=hosting))
            opinion = forward(network.weights, seen)
            best, astray = opinion.logits.argmax(1), hosting & ours.bidding
            odds = np.where(seen.legal, -ASTRAY * abs(np.arange(ours.slots) - best[:, None]), -np.inf)
            slots[~theirs] = bid = np.where(astray, sparring.draw(odds, rng), best)
            inputs = per_row(seen.choices, bid), per_row(opinion.prospects, bid), opinion.trunk
            bids.append([part[astray] for part in (rows, *inputs)])
        return slots

    end = deals.played_out(pick)
    rows, *inputs = map(np.concatenate, zip(*bids, strict=True))
    return [*inputs, per_row(end.bids == end.taken, host)[rows], per_row(end.points, host)[rows] * POINT]


def teach(path: Path, number: int = DEALS) -> None:
    """Add the layers to the weights in that file."""
    network, rng = Network(path), default_rng()
    deals, seating = tree_map(lambda part: part.cpu().numpy() if torch.is_tensor(part) else part, draw_tables(number))
    found = []
    for rows, rival in zip(tqdm(np.array_split(deals.terms.cards.argsort(), number // TOGETHER)), cycle(RIVALS)):
        some = deals.take(rows)._replace(slots=deals.terms.cards[rows].max() + 1)
        found.append(_outcomes(network, some, seating.sparring[rows], PLAYERS[rival], rng))
    choices, prospects, trunk, made, points = (
        torch.tensor(np.concatenate(parts), dtype=torch.float32, device=DEVICE) for parts in zip(*found, strict=True)
    )
    inputs = {
        "forecast": CHOICE_WIDTH,
        "forecast_prospects": 2,
        "forecast_context": trunk.shape[1],
        "forecast_deep": 64,
    }
    model = Model({name: (width, 64) for name, width in inputs.items()} | {"forecast_head": (64, 2)}, decay=1.0)
    steps = PASSES * len(made) // BATCH
    for step in trange(steps):
        rows = torch.randint(len(made), (BATCH,), device=DEVICE)
        odds, expected = forecast(model.weights, choices[rows, None], prospects[rows, None], trunk[rows])[:, 0].T
        error = points_error(expected, points[rows]).mean()
        (binary_cross_entropy_with_logits(odds, made[rows]) + error).backward()
        model.step(RATE * (1 - step / steps))
    model.save(path, beside=network.weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="a network.npz, which is written again")
    teach(parser.parse_args().weights)
