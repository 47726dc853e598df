"""Series of random legal moves, for the tests and the benchmarks."""

import random
from itertools import count

from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import OPPONENTS, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record


def random_series(players=4, seed=1, rules=LUPAUS, moves=10**6, choices=None):
    """A series after that many random legal moves, or at its end. `choices` seeds other moves with the same cards."""
    series, rng = Series.start(rules, players, seed), random.Random(seed if choices is None else choices)
    for _ in range(moves):
        if series.deal.table.over:
            if series.over:
                break
            series = series.dealt_on()
        series = series.after(series.deal.table.turn, rng.choice(series.deal.legal_moves()))
    return series


def record_when(wanted, players=4, rules=LUPAUS):
    """The first record, over seeds and moves, whose deal is as wanted."""
    for seed in count():
        series = random_series(players, seed, rules, moves=players * (max(rules.hand_sizes(players)) + 1))
        for deal in series.deals[0].history()[1:]:
            if wanted(deal):
                return Record((Player(""), *OPPONENTS[: players - 1]), series.at(0, deal))
    return None


def played_record(players=4, **how):
    return Record((Player(""), *OPPONENTS[: players - 1]), random_series(players, **how))
