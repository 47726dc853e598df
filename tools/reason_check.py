"""Check the coach's sentences against the real hands and its figures. Run it with `python -m tools.reason_check`."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator

from lupaus_gui.ai import coach
from lupaus_gui.ai.facts import Fact, Point
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.reasons import as_played, explain
from lupaus_gui.ai.tally import Effort
from lupaus_gui.ai.weighing import Weighing
from lupaus_gui.rules.cards import Card, Move, best_card
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import PRESETS
from lupaus_gui.rules.players import Level, Temper
from lupaus_gui.rules.series import Series

QUICK = Effort(positions=0, tricks=1, error=1.0)  # noisy figures try the sentences harder
_OFTEN = {"NEARLY_ALWAYS": (0.85, 1), "USUALLY": (0.6, 0.85), "HALF_THE_TIME": (0.35, 0.65), "NOW_AND_THEN": (0.1, 0.4)}


def untrue(deal: Deal, weighing: Weighing, made: Move | None) -> list[Fact]:
    """The facts that do not hold, by a second reading of what each sentence says."""
    facts = explain(view := deal.view(deal.table.turn), weighing, made)
    weighing = as_played(view, weighing, made)
    holds = _true_of_the_bid if deal.table.bidding else _true_of_the_card
    return [fact for fact in facts if not (_true_of_the_figures(deal, weighing, fact) or holds(deal, weighing, fact))]


def _true_of_the_figures(deal: Deal, weighing: Weighing, fact: Fact) -> bool:
    if fact.point is Point.ONLY_MOVE:
        return len(weighing.options) == 1
    if len(fact.moves) != 2 or fact.moves[0] != weighing.best or fact.moves[1] not in deal.legal_moves():
        return False
    (best, other), table = map(weighing.of, fact.moves), deal.table
    seat = table.turn if fact.seat is None else fact.seat
    need, gain = (table.bid_of(seat) or 0) - table.taken_by(seat), best.points[seat] - other.points[seat]
    chances, wins = fact.figures == (best.chance, other.chance), fact.figures == (best.wins, other.wins)
    hurts = seat != table.turn and fact.figures == (-gain,) and gain < 0
    return {
        Point.BID_CHANCES: chances,
        Point.CHANCES: chances and best.chance > other.chance,
        Point.SAME_CHANCES: abs(best.chance - other.chance) < 0.05,
        Point.SACRIFICE: chances and best.chance < other.chance and other.lost > 0,
        Point.HOPELESS: max(best.chance, other.chance) < 0.05,
        Point.OWN_POINTS: fact.figures == (gain,) and gain > 0,
        Point.HURTS: hurts,
        Point.HURTS_NEEDY: hurts and need > 0,
        Point.HURTS_DUCKER: hurts and need == 0,
        Point.TAKE: wins and best.wins > other.wins and need != 0,
        Point.TAKE_PLAINLY: best.wins >= 0.9 and other.wins <= 0.1 and need != 0,
        Point.DUCK: wins and best.wins < min(0.5, other.wins),
        Point.DUCK_PLAINLY: best.wins <= 0.1 and other.wins >= 0.9,
    }.get(fact.point, False)


def _unbeatable(deal: Deal, cards: tuple[Move, ...]) -> bool:
    others = [card for seat, hand in enumerate(deal.hands) if seat != deal.table.turn for card in hand]
    trump = deal.table.trump
    return all(card.suit == trump and best_card((card, *others), trump) == card for card in cards)


def _true_of_the_bid(deal: Deal, weighing: Weighing, fact: Fact) -> bool:
    table, hand = deal.table, deal.view(deal.table.turn).hand
    takes, share = dict(zip(hand, weighing.takes, strict=True)), len(table.bids) * table.cards / table.players
    if fact.point.name in _OFTEN:
        least, most = _OFTEN[fact.point.name]
        return all(least <= takes[card] <= most for card in fact.moves)
    return {
        Point.SURE_TRUMPS: lambda: _unbeatable(deal, fact.moves) and all(takes[card] == 1 for card in fact.moves),
        Point.SMALL_CHANCES: lambda: abs(fact.figures[0] - sum(one for one in takes.values() if one < 0.15)) < 1e-6,
        Point.NO_WINNERS: lambda: max(takes.values()) < 0.15,
        Point.DUCK_THROUGHOUT: lambda: weighing.best == 0,
        Point.FOREHEAD: lambda: not hand,
        Point.HOOKED: lambda: fact.figures[0] not in deal.legal_moves(),
        Point.OTHERS_HIGH: lambda: sum(table.bids) > share,
        Point.OTHERS_LOW: lambda: sum(table.bids) < share,
        Point.BIDS_CLOSE: lambda: sum(not option.surely_worse for option in weighing.options) > 1,
    }.get(fact.point, bool)()


def _true_of_the_card(deal: Deal, weighing: Weighing, fact: Fact) -> bool:
    table, best, cards = deal.table, weighing.of(weighing.best), fact.moves
    seat, hand = table.turn, deal.view(table.turn).hand
    takes, needs = (
        dict(zip(hand, weighing.takes, strict=True)),
        [table.bid_of(one) - table.taken_by(one) for one in range(table.players)],
    )
    need, later = (
        needs[seat],
        fact.seat in [(seat + turn) % table.players for turn in range(1, table.players - len(table.trick))],
    )
    gone, close = not 0 <= need <= len(hand), not any(option.surely_worse for option in weighing.options)
    bid, taken = table.bid_of(seat), table.taken_by(seat)
    pays = gone and table.rules.points(bid, taken + 1) > table.rules.points(bid, taken)
    counted = len(cards) == need and best.move not in cards and best.wins < 0.3

    def strength(card: Card) -> tuple[bool, int]:
        return card.suit == table.trump, card.rank

    def voided() -> bool:
        return [card for card in hand if card.suit == fact.suit] == [best.move] and fact.suit != table.trump

    def between() -> list[Card]:
        low, high = deal.legal_moves()[0], deal.legal_moves()[-1]
        live = [card for other, held in enumerate(deal.hands) if other != seat for card in held]
        live += [best_card(table.trick, table.trump)] if table.trick else []
        return [card for card in live if low < card < high] if low.suit == high.suit else [low]

    return {
        Point.NEEDS: lambda: fact.figures == (need,) and 0 < need <= len(hand),
        Point.HAS_ITS_TRICKS: lambda: need == 0,
        Point.BID_GONE_TRICKS_PAY: lambda: pays,
        Point.BID_GONE: lambda: gone and not pays,
        Point.ALL_ALIKE: lambda: not between(),
        Point.ALL_CLOSE: lambda: close and fact.figures == (best.chance,),
        Point.NOTHING_TO_CHOOSE: lambda: close,
        Point.SURE_LATER: lambda: counted and _unbeatable(deal, cards),
        Point.LIKELY_LATER: lambda: counted and all(takes[card] >= 0.5 for card in cards),
        Point.TOO_MANY: lambda: sum(takes.values()) > need,
        Point.CANNOT_DUCK: lambda: all(option.wins >= 0.9 for option in weighing.options),
        Point.WIN_CHEAPLY: lambda: best.wins >= 0.5 and fact.figures == (takes[cards[1]],),
        Point.WIN_DEARLY: lambda: best.wins >= 0.5 and strength(cards[0]) > strength(cards[1]) and not gone,
        Point.KEEP_WINNER: lambda: fact.figures == (takes[cards[1]],) and need != 0,
        Point.KEEP_LOSER: lambda: fact.figures == (takes[cards[1]],) and fact.figures[0] <= 0.15,
        Point.SHED: lambda: strength(cards[0]) > strength(cards[1]) and best.chance > weighing.of(cards[1]).chance,
        Point.DRAW_TRUMPS: lambda: not table.trick and cards[0].suit == table.trump,
        Point.VOID_TO_TRUMP: lambda: voided() and any(card.suit == table.trump for card in hand),
        Point.VOID_TO_SHED: voided,
        Point.HOPE: lambda: fact.figures == (takes[cards[0]],) and cards[0] != best.move,
        Point.OUT_OF_SUIT: lambda: later and all(card.suit != fact.suit for card in deal.hands[fact.seat]),
        Point.LATER_NEEDS: lambda: later and needs[fact.seat] > 0,
        Point.LATER_DUCKS: lambda: later and needs[fact.seat] == 0,
    }.get(fact.point, bool)()


def positions(seed: int) -> Iterator[Deal]:
    """Every choice of every seat among casual players, series after series, under each preset in turn."""
    rng = random.Random(seed)
    while True:
        for rules in PRESETS.values():
            series = Series.start(rules, rng.randint(3, 6), rng.getrandbits(30))
            while not series.over:
                series = series.dealt_on()
                deal = series.deal
                if len(deal.legal_moves()) > 1:
                    yield deal
                moves, view = deal.legal_moves(), deal.view(deal.table.turn)
                move = choose(view, Level.CASUAL, Temper.EVEN, 0) if len(moves) > 1 else moves[0]
                series = series.after(view.seat, move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    counts = Counter[str]()
    for _, deal in zip(range(args.positions), positions(args.seed), strict=False):
        weighing = coach.weigh(view := deal.view(deal.table.turn), QUICK)
        for move in view.legal_moves():
            wrong = untrue(deal, weighing, move)
            counts.update(explanations=1, sentences=len(explain(view, weighing, move)), untrue=len(wrong))
            for fact in wrong:
                print(fact, view, weighing)
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
