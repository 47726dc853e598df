"""Measure the coach on a casual player's choices. Run it with `python -m tools.coach_check`."""

import argparse
import json
import random
import time
from collections.abc import Iterator

from lupaus_gui.ai import coach
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.playouts import TO_THE_END
from lupaus_gui.ai.tally import Effort
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import TABLE_SIZES, Level, Temper
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import View

DEEP = Effort(positions=60_000, tricks=TO_THE_END, error=0.1)


def decisions(players: int, seed: int) -> Iterator[tuple[View, Move]]:
    """Each choice that seat 0 has in a series among casual players, and its move."""
    series, rng = Series.start(LUPAUS, players, seed), random.Random(seed)
    while not series.over:
        series = series.dealt_on()
        view = series.view(series.deal.table.turn)
        move = choose(view, Level.CASUAL, Temper.EVEN, rng.getrandbits(32))
        if view.seat == 0 and len(view.legal_moves()) > 1:
            yield view, move
        series = series.after(view.seat, move)


def rms(gaps: list[float]) -> dict[str, float]:
    """With its standard error."""
    squares = [gap**2 for gap in gaps]
    mean = sum(squares) / len(squares)
    error = (sum((square - mean) ** 2 for square in squares) / mean) ** 0.5 / len(squares) / 2
    return {"rms": round(mean**0.5, 3), "error": round(error, 3), "of": len(gaps)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--series", type=int, default=5, help="they go round the table sizes")
    parser.add_argument("--every", type=int, default=4, help="one choice in this many gets the deep search")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    seeds, every_move, deep, seconds = [], [], [], []
    for number in range(args.series):
        for view, move in decisions(TABLE_SIZES[number % len(TABLE_SIZES)], args.seed + number):
            if move == coach.first_thought(view):
                continue
            start = time.process_time()
            one, other = (coach.weigh(view, seed=seed) for seed in (0, 1))
            seconds.append((time.process_time() - start) / 2)
            every_move += [option.lost - other.of(option.move).lost for option in one.options if option.lost]
            if one.of(move).lost or other.of(move).lost:
                seeds.append(one.of(move).lost - other.of(move).lost)
            if len(seconds) % args.every == 0:
                deep.append(one.of(move).lost - coach.weigh(view, DEEP, seed=2).of(move).lost)
    times = {"mean_seconds": round(sum(seconds) / len(seconds), 2), "most_seconds": round(max(seconds), 2)}
    print(json.dumps({"two_seeds": rms(seeds), "every_move": rms(every_move), "from_deep": rms(deep)} | times))


if __name__ == "__main__":
    main()
