"""Fit the layers that foretell a bid's tricks under rules that the network never met. It needs only NumPy.

The network plays among the game's own opponents, and some of its bids stray on purpose. Each round goes on from the
layers as they are, and bids by them: after new training give it several.
Run it with `python -m tools.training.outcomes`.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import lupaus_gui  # noqa: F401  (it caps the BLAS threads, which must come before NumPy loads)

# isort: split
import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai.arrays import Array, softmax
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.network import MISSES, OUTCOME_LAYERS, OUTCOMES, layer, possible_misses, shipped
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import PRESETS, Hook, HouseRules, Lead, Trump
from lupaus_gui.rules.players import TABLE_SIZES
from lupaus_gui.rules.scoring import Scoring
from tools.bid_check import tried_bids
from tools.match import random_points

TOGETHER = 150  # deals at one table
RIVALS = {"casual": 0.55, "beginner": 0.15, "skilled": 0.15, "network": 0.15}
BATCH, PASSES, RATE, DECAY = 256, 3, 7e-4, 0.3


def _table(rng: Generator) -> tuple[HouseRules, int, int]:
    """Rules, players and cards."""
    rules = PRESETS["romanian"]
    if rng.random() > 0.3:
        short, duty = [(False, False), (False, True), (True, False), (True, True)][
            rng.choice(4, p=[0.5, 0.25, 0.2, 0.05])
        ]
        rules = HouseRules(
            trump=Trump.NONE if rng.random() < 0.2 else Trump.TURNED if rng.random() < 0.8 else Trump.SPADES,
            hook=Hook.ON if rng.random() < 0.75 else Hook.OFF,
            lead=Lead.DEALERS_LEFT if rng.random() < 0.75 else Lead.HIGHEST_BIDDER,
            forehead=rng.random() < 0.3,
            scoring=list(Scoring)[rng.integers(len(Scoring))],
            short_pack=short,
            must_trump=duty,
        )
        rules = rules.scored(random_points(rng)) if rng.random() < 0.5 or not (short or duty) else rules
    players = int(rng.choice([size for size in TABLE_SIZES if size <= rules.most_players]))
    if rng.random() < 0.15:
        rules = replace(rules, largest_hand=rules.most_cards(players))
    return rules, players, int(rng.choice(rules.hand_sizes(players)))


def _examples(rng: Generator) -> list[Array]:
    """For each of the network's bids at one table: the layers' inputs, what could come of it, and what did."""
    rules, players, cards = _table(rng)
    deals = Deals.dealt(rules, players, cards, 0, rng.random((TOGETHER, len(PACK))))
    rival = rng.choice(list(RIVALS), p=list(RIVALS.values()))
    ours = (np.arange(players) == rng.integers(players, size=(TOGETHER, 1))) | (rng.random((TOGETHER, players)) < 0.2)

    def note(movers: Deals) -> list[Array]:
        return [shipped().outcome_inputs(movers).astype(np.float16), possible_misses(movers)]

    misses, inputs, possible = tried_bids(deals, ours, rival, note, rng)
    return [inputs, possible, misses.clip(MISSES[0], MISSES[-1]) - MISSES[0]]


def fitted(inputs: Array, possible: Array, came: Array, rng: Generator) -> dict[str, Array]:
    """The game's layers, trained on by Adam with weight decay, on the cross-entropy of the outcomes."""
    weights = {name: part.copy() for name, part in shipped().weights.items() if name.startswith(OUTCOME_LAYERS)}
    means, squares = ({name: 0 * part for name, part in weights.items()} for _ in range(2))
    steps = PASSES * len(came) // BATCH
    for step in range(1, steps + 1):
        rows, rate, slopes = rng.integers(len(came), size=BATCH), RATE * (1 - step / steps), {}
        values = [inputs[rows].astype(np.float32)]
        for name in OUTCOME_LAYERS[:-1]:
            values.append(layer(weights, name, values[-1]).clip(min=0))
        error = softmax(np.where(possible[rows], layer(weights, OUTCOME_LAYERS[-1], values[-1]), -1e4))
        error[np.arange(BATCH), came[rows]] -= 1
        for name, given in zip(OUTCOME_LAYERS[::-1], values[::-1], strict=True):
            slopes[name], slopes[f"{name}.bias"] = given.T @ error, error.sum(0)
            error = error @ weights[name].T * (given > 0)
        for name, slope in slopes.items():
            means[name] += (slope - means[name]) / min(step, 10)
            squares[name] += (slope * slope - squares[name]) / min(step, 500)
            weights[name] -= rate * (means[name] / (squares[name] ** 0.5 + 1e-4) + DECAY * weights[name])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[350], help=f"by round, of {TOGETHER} deals")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=OUTCOMES)
    args = parser.parse_args()
    rng = default_rng(args.seed)
    for tables in args.tables:
        examples = [np.concatenate(parts) for parts in zip(*(_examples(rng) for _ in range(tables)), strict=True)]
        weights = fitted(*examples, rng)
        shipped().weights |= weights
        np.savez_compressed(args.out, **{name: part.astype(np.float16) for name, part in weights.items()})
        print(f"{len(examples[0])} bids, of which {np.mean(examples[2] == -MISSES[0]):.1%} were made", flush=True)


if __name__ == "__main__":
    main()
