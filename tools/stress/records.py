"""Series of random legal moves, for the tests and the benchmarks."""

import random
from itertools import count

from lupaus_gui.rules.house import LUPAUS, HouseRules, Trump
from lupaus_gui.rules.players import OPPONENTS, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Row, Sheet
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


def evening(players=4, seed=1, deals=10**6, changes=True):
    """A kept sheet of random entries. With `changes` one joins, one sits out, one leaves, and a hook is broken."""
    rng, names = random.Random(seed), ["Äijä", "Mummo", "=1+1", "Aino", "Eero", "Helmi", "Väinö", "Onni", "Saara"]
    sheet = Sheet(HouseRules(trump=Trump.ROTATING), players, 0)
    for number in range(min(deals, len(sheet.sizes))):
        ring = sheet.seating(number).ring
        if changes and number in (1, 2, 5):
            how = {1: ((players, *ring), (), [10]), 2: (ring, ring[:1]), 5: (ring[1:],)}
            sheet = sheet.reseated(*how[number])
        cards, places = sheet.sizes[number], range(len(sheet.bidders(number)))
        takers = rng.choices(places, k=cards)
        tricks = tuple(map(takers.count, places))
        bids = [rng.choice([took, took, abs(took - 1)]) for took in tricks]
        bids[-1] = abs(bids[-1] - 1) if sum(bids) == cards else bids[-1]
        sheet = sheet.with_row(number, Row(tricks if changes and number == 3 else tuple(bids), tricks), as_played=True)
    people = tuple(map(Player, names[:players] + ["Tyyne"] * len(sheet.newcomers)))
    return Record(people, sheet, title="Juhannus <b>mökillä" if changes else "")


def played_record(players=4, **how):
    return Record((Player(""), *OPPONENTS[: players - 1]), random_series(players, **how))
