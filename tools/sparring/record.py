"""Record deals that the tree search plays in every seat. Run it with `python -m tools.sparring.record`."""

import argparse
import time
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from tqdm import tqdm

from lupaus_gui.ai.bits import code
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import TABLE_SIZES
from tools.sparring import RECORD
from tools.sparring.tree_search import play_deal

SLIPS = 0.03  # so that the records also show what the search does after a move that it would not make
POINTS = np.array([[LUPAUS.points(bid, tricks) for tricks in range(11)] for bid in range(11)])


def record(seed: int) -> np.ndarray:
    rng, deal = np.random.default_rng(seed), np.zeros((), RECORD)
    players = rng.choice(TABLE_SIZES)
    cards = rng.choice(LUPAUS.hand_sizes(players))
    turned, *pack = rng.permutation([code(card).bit_length() - 1 for card in PACK])
    hands = (1 << np.reshape(pack[: players * cards], (players, cards))).sum(1)
    moves = play_deal(hands, turned, cards, POINTS, SLIPS, rng.integers(2**62))
    deal["players"], deal["cards"], deal["turned"] = players, cards, turned
    deal["hands"][:players], deal["moves"][: len(moves)] = hands, moves
    return deal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a file that the deals are added to")
    parser.add_argument("--deals", type=int, default=200_000)
    parser.add_argument("--cores", type=int, help="all of them, if not given")
    args = parser.parse_args()
    first = time.time_ns()
    with Pool(args.cores) as pool, args.out.open("ab", buffering=0) as file:
        for deal in tqdm(pool.imap_unordered(record, range(first, first + args.deals), 20), total=args.deals):
            file.write(deal.tobytes())


if __name__ == "__main__":
    main()
