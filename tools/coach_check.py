"""Measure the coach on the decisions of an expert among casual players. Run it with `python -m tools.coach_check`."""

import argparse
import json
import random
import time
from collections.abc import Iterator

from lupaus_gui.ai import coach
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.search import Effort
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import TABLE_SIZES, Level, Temper
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import View

REFERENCE = Effort(positions=60_000, tricks=17)  # other worlds, each played to its end
COSTLY = 2.0  # points


def decisions(players: int, seed: int) -> Iterator[tuple[int, View, Move]]:
    """The deal's number, the view and the move, for each choice that seat 0 has in a series."""
    series, rng = Series.start(LUPAUS, players, seed), random.Random(seed)
    while not series.over:
        series = series.dealt_on()
        view = series.view(series.deal.table.turn)
        move = choose(view, Level.CASUAL if view.seat else Level.EXPERT, Temper.EVEN, rng.getrandbits(32))
        if view.seat == 0 and len(view.legal_moves()) > 1:
            yield series.number, view, move
        series = series.after(view.seat, move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--series", type=int, default=10, help="they go round the table sizes")
    parser.add_argument("--every", type=int, default=5, help="one decision in this many gets the long search")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    own, costly, first_deals, whole = [], [], [], []
    for number in range(args.series):
        seconds = []
        for deal, view, move in decisions(TABLE_SIZES[number % len(TABLE_SIZES)], args.seed + number):
            start = time.process_time()
            own.append(coach.judge(view, move).mistake)
            seconds.append((deal, time.process_time() - start))
            if len(own) % args.every == 0:
                truth = coach.weigh(view, REFERENCE, seed=1)
                limit = truth.of(truth.best).points - COSTLY
                costly += [coach.judge(view, option.move).mistake for option in truth.options if option.points <= limit]
        first_deals.append(sum(spent for deal, spent in seconds if deal == 0))
        whole.append(sum(spent for _, spent in seconds))
    figures = {"own_moves": len(own), "own_flagged": sum(own), "costly_moves": len(costly)}
    slowest = {"first_deal_seconds": round(max(first_deals), 2), "series_seconds": round(max(whole), 1)}
    print(json.dumps(figures | {"costly_flagged": sum(costly)} | slowest))


if __name__ == "__main__":
    main()
