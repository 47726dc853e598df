"""Measure the stated chances of bids, and how far each level's bids stray. Run it with `python -m tools.bid_check`."""

import argparse
import json
from collections.abc import Callable

import lupaus_gui  # noqa: F401  (it caps the BLAS threads, which must come before NumPy loads)

# isort: split
import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai.arrays import Array, per_row
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import margin_goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.players import Level
from tools import sparring
from tools.match import PLAYERS, add_table_options, chosen_rules

ASTRAY, STRAYS = 0.8, 0.4  # the logit by which a stray bid's odds fall for each trick, and the share that may stray
BANDS, WILD = 5, 3  # a bid is wild that many tricks from the likeliest one


def tried_bids(
    deals: Deals, ours: Array, rival: str, note: Callable[[Deals], list[Array]], rng: Generator
) -> list[Array]:
    """The network plays `ours`, by deal and place, and some of its bids stray. The deals are of one size.

    For each of its bids: the tricks less the bid, and what `note`, by deal and bid, said of it beforehand.
    """
    bids = []

    def pick(choosing: Deals, rows: Array) -> Array:
        slots, own = np.zeros(len(rows), int), per_row(ours[rows], choosing.turn)
        ending = choosing.tricks_left[0] == 2 and not choosing.bidding[0]  # where a level would take most of the time
        for player, some in (("network" if ending else rival, ~own), ("network", own)):
            if some.any():
                movers = choosing.take(some)
                slots[some] = PLAYERS[player](movers, margin_goal(movers), rng)
        if own.any() and choosing.bidding[0]:
            odds = np.where(movers.choices()[1], -ASTRAY * abs(np.arange(movers.slots) - slots[own, None]), -np.inf)
            slots[own] = bid = np.where(rng.random(len(odds)) < STRAYS, sparring.draw(odds, rng), slots[own])
            bids.append([rows[own], movers.turn, *(per_row(noted, bid) for noted in note(movers))])
        return slots

    end = deals.played_out(pick)
    rows, places, *notes = map(np.concatenate, zip(*bids, strict=True))
    return [(end.taken - end.bids)[rows, places], *notes]


def calibration(batches: list[Deals], rng: Generator) -> list[dict[str, float]]:
    """By band of the stated chance, for one seat among casual players."""
    found = []
    for deals in batches:
        players = deals.terms.players[0]
        ours = np.arange(players) == rng.integers(players, size=(len(deals.step), 1))
        found.append(tried_bids(deals, ours, Level.CASUAL, lambda movers: [shipped().forecast(movers)[0]], rng))
    misses, chances = map(np.concatenate, zip(*found, strict=True))
    bands = ((chances * BANDS).astype(int).clip(max=BANDS - 1) == band for band in range(BANDS))
    return [
        {"bids": int(band.sum()), "said": round(chances[band].mean(), 3), "made": round((misses[band] == 0).mean(), 3)}
        for band in bands
        if band.any()
    ]


def strays(batches: list[Deals], level: Level, rng: Generator) -> Array:
    """For each bid at tables of that level: its distance from the likeliest legal bid."""
    distances = []
    for dealt in batches:
        deals = dealt
        while deals.bidding[0]:
            bids = PLAYERS[level](deals, margin_goal(deals), rng)
            distances.append(abs(bids - (shipped().forecast(deals)[0] * deals.choices()[1]).argmax(1)))
            deals = deals.after(bids)
    return np.concatenate(distances)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_table_options(parser)
    parser.add_argument("--series", type=int, default=300, help="a twentieth of them serve for the levels' bids")
    args = parser.parse_args()
    rules, rng = chosen_rules(parser, args), default_rng(args.seed)
    sizes = enumerate(rules.hand_sizes(args.players))
    batches = [Deals.dealt(rules, args.players, cards, n, rng.random((args.series, len(PACK)))) for n, cards in sizes]
    few = [deals.take(np.arange(-(-args.series // 20))) for deals in batches]
    distances = {level: strays(few, level, rng) for level in Level}
    wild = {level: int((some >= WILD).sum()) for level, some in distances.items()}
    print(json.dumps({"bands": calibration(batches, rng), "bids_a_level": len(distances[Level.EXPERT]), "wild": wild}))


if __name__ == "__main__":
    main()
