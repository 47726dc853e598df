"""Seat one player against a table of another, under any house rules. Run it with `python -m tools.match`."""

import argparse
import json
from collections.abc import Callable
from dataclasses import fields

import lupaus_gui  # noqa: F401  (it caps the BLAS threads, which must come before NumPy loads)

# isort: split
import numpy as np

from lupaus_gui.ai import opponent
from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals, fresh_terms
from lupaus_gui.ai.standings import Standings, shares_of_the_win
from lupaus_gui.rules.errors import ImpossibleDeal
from lupaus_gui.rules.house import Hook, HouseRules, Lead, Order, Scoring, Trump
from lupaus_gui.rules.players import Level, Temper
from tools import sampler

Player = Callable[[Deals, Standings, np.random.Generator], Array]
"""Picks among `Deals.choices()`."""


def player(name: str) -> Player:
    """A level, `network` for the expert without its search, or `sampler`."""
    if name == "sampler":
        return lambda deals, _standings, rng: sampler.decide(deals, rng)
    level, search = (Level.EXPERT, False) if name == "network" else (Level(name), True)
    return lambda deals, standings, rng: opponent.decide(deals, standings, level, Temper.EVEN, rng, search=search)


def match(one: Player, field: Player, rules: HouseRules, players: int, rounds: int, seed: int) -> dict[str, float]:
    """A round is one series of cards, played once with `one` in each seat, which cancels much of the luck."""
    shuffles, lots = np.random.default_rng(seed).spawn(2)
    sizes, series = rules.hand_sizes(players), np.arange(rounds * players)
    places, totals, made = series % players, np.zeros((len(series), players)), []

    def pick(deals: Deals, _legal: Array, rows: Array) -> Array:
        picks, ours = np.zeros(len(rows), int), deals.turn == places[rows]
        for mover, own in ((one, np.flatnonzero(ours)), (field, np.flatnonzero(~ours))):
            if len(own):
                picks[own] = mover(deals[own], Standings(totals[rows[own]], len(sizes) - len(made)), lots)
        return picks

    for number, cards in enumerate(sizes):
        deals = Deals.shuffled(fresh_terms(rules, players, cards, number), rounds, shuffles)[series // players]
        deals.play_out(pick)
        made.append((deals.bids == deals.taken)[series, places])
        places, totals = (places - 1) % players, np.roll(totals + deals.points, -1, 1)  # the deal passes on

    own = totals[series, places]
    margins = ((own - (totals.sum(1) - own) / (players - 1)) / len(sizes)).reshape(rounds, players).mean(1)
    figures = {
        "margin": margins.mean(),
        "margin_95": 1.96 * margins.std(ddof=1) / rounds**0.5,
        "series_won": shares_of_the_win(totals)[series, places].mean(),
        "exact": np.mean(made),
    }
    return {"series": len(series)} | {name: round(float(value), 3) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("one", "field"):
        parser.add_argument(name, choices=[*map(str, Level), "network", "sampler"])
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=10, help="at least 2")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--largest-hand", type=int)
    parser.add_argument("--one-card-per-player", action="store_true")
    parser.add_argument("--forehead", action="store_true")
    for rule in (Order, Trump, Hook, Lead, Scoring):
        name = rule.__name__.lower()
        parser.add_argument(f"--{name}", type=rule, choices=list(rule), default=getattr(HouseRules(), name))
    args = parser.parse_args()
    if args.rounds < 2 or args.seed < 0:
        parser.error("--rounds must be at least 2, and --seed at least 0")
    rules = HouseRules(**{rule.name: getattr(args, rule.name) for rule in fields(HouseRules)})
    try:
        print(json.dumps(match(player(args.one), player(args.field), rules, args.players, args.rounds, args.seed)))
    except ImpossibleDeal as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
