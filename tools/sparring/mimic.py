"""Teach the sparring partner to move as the recorded tree search did. Run it with `python -m tools.sparring.mimic`."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.utils._pytree import tree_map, tree_map_only
from tqdm import trange

from lupaus_gui.ai.deals import Deals, Terms
from lupaus_gui.ai.features import Features, features
from lupaus_gui.ai.goals import points_goal
from lupaus_gui.ai.network import forward
from lupaus_gui.rules.house import LUPAUS
from tools.sparring import PARTNER, RECORD
from tools.training.model import DEVICE, Model, player_layers, rounded

LAYERS = player_layers(trunk=256, blocks=2, suit=96, choice=48)
BATCH, RATE = 4096, 6e-3
HELD_OUT = 0.02  # the share of the deals that only measure


def examples(records: np.ndarray) -> tuple[Features, Tensor]:
    """Each position with a choice, and the slot that the search chose there."""
    players, cards, turned, hands, moves = (records[name].astype(np.int64) for name in RECORD.names)
    terms = Terms.of(LUPAUS, 4, 1, copies=len(records))._replace(players=players, cards=cards)
    deals = Deals.start(terms, hands, 1 << turned, max(LUPAUS.hand_sizes(4)) + 1)
    whole = deals, points_goal(deals), moves
    deals, goal, moves = tree_map_only(np.ndarray, lambda part: torch.tensor(part, device=DEVICE), whole)
    found = []
    for numbers in moves.unbind(1):
        chosen, made = torch.where(deals.bidding, numbers.T, (1 << numbers.T) * (deals.tricks_left > 0))
        choices, legal = deals.choices()
        rows = (legal.sum(1) > 1).nonzero()[:, 0]
        if len(rows):
            found.append(
                (features(deals.take(rows), goal.take(rows)), (choices == chosen[:, None]).int().argmax(1)[rows])
            )
        deals = deals.after(made)
    return tree_map(lambda *parts: torch.cat(parts), *found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path, nargs="+", help="files of `python -m tools.sparring.record`")
    parser.add_argument("--passes", type=float, default=8)
    parser.add_argument("--out", type=Path, default=PARTNER)
    args = parser.parse_args()
    records = np.concatenate([np.fromfile(path, RECORD) for path in args.records])
    (test, answers), (seen, picks) = map(examples, np.split(records, [round(HELD_OUT * len(records))]))
    model, steps = Model(LAYERS, decay=0.3), round(args.passes * len(picks) / BATCH)
    for step in trange(steps):
        rows = torch.randint(len(picks), (BATCH,), device=DEVICE)
        logits = forward(rounded(model.weights), Features(*(part[rows] for part in seen))).logits
        cross_entropy(logits.float(), picks[rows]).backward()
        model.step(RATE * (1 - step / steps))
    model.save(args.out)
    logits = forward(rounded(model.average), test).logits.float()
    agreement, loss = (logits.argmax(1) == answers).float().mean(), cross_entropy(logits, answers)
    print(f"{len(picks):,} moves. In {len(answers):,} others: agreement {agreement:.3f}, loss {loss:.3f}")


if __name__ == "__main__":
    main()
