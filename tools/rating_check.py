"""Seat a player among skilled opponents, and set its rating against its margin: `python -m tools.rating_check`."""

import argparse
import json
from typing import NamedTuple

import lupaus_gui  # noqa: F401  (it caps the BLAS threads, which must come before NumPy loads)

# isort: split
import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai.arrays import Array, per_row
from lupaus_gui.ai.deals import SEATS, Deals, Terms
from lupaus_gui.ai.goals import Goal, margin, margin_goal, series_goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.playouts import finish
from lupaus_gui.ai.tally import MARGIN, Effort, tally
from lupaus_gui.play.rating import Rating, standard_deals
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import LUPAUS
from tools.match import PLAYERS, Player

QUICK = Effort(positions=0, tricks=2, error=0.1)
"""The coach's first round alone. A loss against the expert has the same mean at any effort, and only more noise."""
BLOCK = 10  # series behind one rating


class Results(NamedTuple):
    """By series and deal."""

    margins: Array
    behind: Array  # of the series that were judged


def _skilled(deals: Deals, goal: Goal, rng: Generator) -> Array:
    """Without the search of the last deal, which would take most of the time and seldom changes a move."""
    return PLAYERS["network" if goal.last_deal.all() else "skilled"](deals, goal, rng)


def _behind(deals: Deals, slots: Array, rng: Generator) -> Array:
    """By deal: what the mover's choice loses against the expert's."""
    moves = deals.choices()[0]
    made, favourites = per_row(moves, slots), per_row(moves, shipped()(deals, margin_goal(deals)).logits.argmax(1))
    losses = np.zeros(len(slots))
    for row in np.flatnonzero((made != favourites) & ~deals.play_alike(made, favourites)):
        found = finish(tally(deals.known_to_mover(row), np.array([favourites[row], made[row]]), QUICK, rng))
        losses[row] = -np.diff(found.means[:, MARGIN])[0]
    return losses


def play(one: Player, players: int, rounds: int, judged: int, seed: int) -> Results:
    """Each round's cards are played once from each seat. The first `judged` series all have different cards."""
    shuffles, rng, sampling = map(default_rng, range(3 * seed, 3 * seed + 3))
    sizes, series = LUPAUS.hand_sizes(players), np.arange(rounds * players)
    places, totals = (series // rounds + series % rounds) % players, np.zeros((len(series), SEATS))
    results = Results(np.zeros((len(series), len(sizes))), np.zeros((judged, len(sizes))))

    def pick(deals: Deals, rows: Array) -> Array:
        slots, ours = np.zeros(len(rows), int), deals.turn == places[rows]
        goal = series_goal(deals, totals[rows], len(sizes) - number - 1)
        for mover, own in ((one, np.flatnonzero(ours)), (_skilled, np.flatnonzero(~ours))):
            if len(own):
                slots[own] = mover(deals.take(own), goal.take(own), rng)
        if len(own := np.flatnonzero(ours & (rows < judged))):
            results.behind[rows[own], number] += _behind(deals.take(own), slots[own], sampling)
        return slots

    for number, cards in enumerate(sizes):
        dealt = Deals.shuffled(Terms.of(LUPAUS, players, cards, number, rounds), shuffles.random((rounds, len(PACK))))
        deals = dealt.take(series % rounds).played_out(pick)
        results.margins[:, number] = margin(deals.points, np.arange(SEATS) == places[:, None], deals.terms.players)
        totals[:, :players] = np.roll((totals + deals.points)[:, :players], -1, 1)  # the deal passes on
        places = (places - 1) % players
    return results


def figures(results: Results, players: int) -> dict[str, float]:
    """Errors are standard errors. A spread is that of one series, and tells how many it takes to tell two apart."""
    margins, deals = results.margins.mean(1), sum(standard_deals(players, size) for size in LUPAUS.hand_sizes(players))
    rounds, losses = margins.reshape(players, -1).mean(0), results.behind.sum(1)
    blocks = losses[: len(losses) // BLOCK * BLOCK].reshape(-1, BLOCK).sum(1)
    alone = np.array([Rating.of(lost, deals).margin for lost in losses])
    found = {
        "margin": margins.mean(),
        "margin_error": rounds.std(ddof=1) / len(rounds) ** 0.5,
        "margin_spread": margins.std(ddof=1),
        "lost": losses.mean() / deals,
        "rating": Rating.of(losses.sum(), deals * len(losses)).value,
        "predicted": alone.mean(),
        "predicted_spread": alone.std(ddof=1),
    } | {f"block_{n}": Rating.of(lost, BLOCK * deals).margin for n, lost in enumerate(blocks, 1)}
    return {name: round(float(value), 2) for name, value in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=30, help="one series of each is judged")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    results = play(PLAYERS[args.player], args.players, args.rounds, args.rounds, args.seed)
    print(json.dumps(figures(results, args.players)))


if __name__ == "__main__":
    main()
