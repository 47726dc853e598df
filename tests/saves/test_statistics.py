from msgspec.structs import replace

from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.statistics import Bids, HeadToHead, Statistics, Wins
from lupaus_gui.saves.summary import Summary
from tests.games import played_record


def series(day, won, **changes):
    summary = replace(
        Summary.of(played_record(3, rules=HouseRules(Order.DOWN, 2))), sequence=day, ranks=(1 if won else 2, 1, 3),
        bids=bytes([1, 1]), tricks=bytes([1, 0] if won else [2, 0]),
    )  # fmt: skip
    return replace(summary, **changes)


def test_wins_and_bids_by_hand():
    mixed = series(3, True, names=("", "Aino", "Onni"), levels=(None, Level.CASUAL, Level.EXPERT))
    left_out = [series(5, True, seed=None)]
    left_out += [series(6, True, **{why: True}) for why in ("assisted", "replayed", "opponent_failed")]
    every = [series(2, False), series(1, True), mixed, series(4, True, deals=19), *left_out]
    statistics = Statistics.of(
        every, {every[0].identity: 0.5, every[1].identity: 2.0, mixed.identity: None}, apart=False
    )
    assert statistics.by_level == {Level.CASUAL: Wins(2, 1), None: Wins(1, 1)}
    assert statistics.by_players == {3: Wins(3, 2)}
    assert statistics.by_opponent == {"Aino": HeadToHead(0, 2, 1), "Eero": (2, 0, 0), "Onni": (1, 0, 0)}
    assert Statistics.of(every, {}, apart=True).wins == Wins(3, 3)
    assert statistics.bids == {1: Bids(made=0, over=0, short=4), 2: Bids(made=3, over=1, short=0)}
    assert statistics.losses == [2.0, 0.5]


def test_the_next_level_is_suggested_at_twice_a_fair_share_of_recent_wins():
    def outgrown(results, **changes):
        return Statistics.of(
            [series(day + 1, won == "W", **changes) for day, won in enumerate(results)], {}, False
        ).outgrown

    assert outgrown("WWW") is None
    assert outgrown("LLLLWWWWWW") is None
    assert outgrown("LLLLLLLLWWWWWWW") is Level.SKILLED
    assert outgrown("WWWWWW", levels=(None, Level.EXPERT, Level.EXPERT)) is None
