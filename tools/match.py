"""Seat one player against a table of another, under any house rules. Run it with `python -m tools.match`."""

import argparse
import json
from collections.abc import Callable
from dataclasses import replace

import lupaus_gui  # noqa: F401  (it caps the BLAS threads, which must come before NumPy loads)

# isort: split
import numpy as np
from numpy.random import Generator, default_rng

from lupaus_gui.ai import opponent
from lupaus_gui.ai.arrays import Array, per_row
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.goals import Goal, margin, series_goal
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.errors import RuleError
from lupaus_gui.rules.house import LUPAUS, PRESETS, Hook, HouseRules, Lead, Order, Trump
from lupaus_gui.rules.players import Level, Temper, check_played_table
from lupaus_gui.rules.scoring import BOUNDS, NAMED_POINTS, Points, Scoring
from tools import sampler, sparring

Player = Callable[[Deals, Goal, Generator], Array]
"""Gives each mover's slot among `Deals.choices()`."""


def _level(level: Level) -> Player:
    return lambda deals, goal, rng: opponent.decide(deals, goal, level, Temper.EVEN, rng)


PLAYERS: dict[str, Player] = {
    **{str(level): _level(level) for level in Level},
    "network": lambda deals, goal, rng: opponent.decide(deals, goal, Level.EXPERT, Temper.EVEN, rng, search=False),
    "sampler": lambda deals, _goal, rng: sampler.decide(deals, rng),
    "partner": lambda deals, _goal, rng: sparring.decide(deals, rng),
}


def random_points(rng: Generator) -> Points:
    """Any playable scoring. Each number is as likely to be at its usual as anywhere within its bounds."""
    while True:
        drawn = {name: int(rng.choice(bounds)) for name, bounds in BOUNDS.items() if rng.random() < 0.5}
        points = Points(**{"zero": drawn.get("bonus", Points.bonus)} | drawn, squared=bool(rng.random() < 0.25))
        if points.pointless_bid is None:
            return points


def match(one: Player, field: Player, rules: HouseRules, players: int, rounds: int, seed: int) -> dict[str, float]:
    """A round is one series of cards, played once with `one` in each seat, which cancels much of the luck."""
    shuffles, rng = default_rng(2 * seed), default_rng(2 * seed + 1)
    sizes, series = rules.hand_sizes(players), np.arange(rounds * players)
    places, totals, made = series % players, np.zeros((len(series), SEATS)), []

    def pick(deals: Deals, rows: Array) -> Array:
        slots, ours = np.zeros(len(rows), int), deals.turn == places[rows]
        goal = series_goal(deals, totals[rows], len(sizes) - len(made) - 1)
        for mover, own in ((one, np.flatnonzero(ours)), (field, np.flatnonzero(~ours))):
            if len(own):
                slots[own] = mover(deals.take(own), goal.take(own), rng)
        return slots

    for number, cards in enumerate(sizes):
        dealt = Deals.dealt(rules, players, cards, number, shuffles.random((rounds, len(PACK))))
        deals = dealt.take(series // players).played_out(pick)
        made.append(per_row(deals.bids == deals.taken, places))
        totals[:, :players] = np.roll((totals + deals.points)[:, :players], -1, 1)  # the deal passes on
        places = (places - 1) % players

    margins = margin(totals, np.arange(SEATS) == places[:, None], players).reshape(rounds, players).mean(1) / len(sizes)
    winners = totals[:, :players] == totals[:, :players].max(1, keepdims=True)
    figures = {
        "margin": margins.mean(),
        "margin_95": 1.96 * margins.std(ddof=1) / rounds**0.5,
        "series_won": (per_row(winners, places) / winners.sum(1)).mean(),
        "exact": np.mean(made),
    }
    return {"series": len(series)} | {name: round(float(value), 3) for name, value in figures.items()}


def add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", choices=PRESETS, default="lupaus", help="the preset that the options below change")
    for name in ("largest-hand", "hook-from"):
        parser.add_argument(f"--{name}", type=int)
    for name in ("one-card-per-player", "largest-per-player", "forehead", "short-pack", "must-trump"):
        parser.add_argument(f"--{name}", action="store_const", const=True)
    for rule in (Order, Trump, Hook, Lead, Scoring):
        parser.add_argument(f"--{rule.__name__.lower()}", type=rule, choices=list(rule))
    parser.add_argument("--random-scoring", type=int, metavar="SEED", help="numbers drawn at random")


def chosen_rules(parser: argparse.ArgumentParser, args: argparse.Namespace) -> HouseRules:
    """Of `add_table_options`. It exits with the reason if they cannot be played."""
    if min(args.seed, args.random_scoring or 0) < 0:
        parser.error("a seed is at least 0")
    try:
        changes = {name: value for name, value in vars(args).items() if name in vars(LUPAUS) and value is not None}
        rules = replace(PRESETS[args.rules], **changes)
        if args.scoring or args.random_scoring is not None:
            rules = rules.scored(NAMED_POINTS.get(args.scoring) or random_points(default_rng(args.random_scoring)))
        check_played_table(args.players)
        rules.hand_sizes(args.players)
    except RuleError as error:
        parser.error(str(error))
    return rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("one", "field"):
        parser.add_argument(name, choices=PLAYERS)
    parser.add_argument("--rounds", type=int, default=10, help="at least 2")
    add_table_options(parser)
    args = parser.parse_args()
    if args.rounds < 2:
        parser.error("--rounds must be at least 2")
    rules = chosen_rules(parser, args)
    print(json.dumps(match(PLAYERS[args.one], PLAYERS[args.field], rules, args.players, args.rounds, args.seed)))


if __name__ == "__main__":
    main()
