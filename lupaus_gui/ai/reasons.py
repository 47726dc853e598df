"""Why the best move is better than another: a plan, what it rests on, and the evidence.

Each fact is read off the position by the rules, or off the weighing. A plan is offered only where the figures back it.
"""

from collections.abc import Iterator

from lupaus_gui.ai.card_plan import CardPlan
from lupaus_gui.ai.facts import Fact, Point
from lupaus_gui.ai.standing import LIKELIER, lacks, later_seats, tricks_needed
from lupaus_gui.ai.weighing import Option, Weighing
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.table import View

HOW_OFTEN = {Point.NEARLY_ALWAYS: 0.85, Point.USUALLY: 0.62, Point.HALF_THE_TIME: 0.38, Point.NOW_AND_THEN: 0.15}
"""The least share of deals in which a card takes a trick, for each way of putting it."""
_NEXT_TO_NOTHING = 0.05  # a chance
_WORTH_TELLING = 0.3  # in points, and in tricks


def explain(view: View, weighing: Weighing, made: Move | None = None) -> tuple[Fact, ...]:
    """The best move is set against the one made, if that is surely worse, and else against the most telling one."""
    if len(weighing.options) == 1:
        return (Fact(Point.ONLY_MOVE),)
    weighing = as_played(view, weighing, made)
    best, other = weighing.of(weighing.best), _foil(view, weighing, made)
    if view.table.bidding:
        assert other
        return *_count(view, weighing), *_table(view, weighing), *_bid_evidence(view, best, other)
    plan = CardPlan(view, weighing)
    if other is None:
        close = Fact(Point.ALL_CLOSE, figures=(best.chance,)) if plan.alive else Fact(Point.NOTHING_TO_CHOOSE)
        alike = all(weighing.plays_like_the_best(option.move) for option in weighing.options)
        return plan.aim(), *plan.outlook(), Fact(Point.ALL_ALIKE) if alike else close
    return plan.aim(), *plan.against(other), *_rests_on(view, best, other), *_evidence(view, best, other)


def as_played(view: View, weighing: Weighing, made: Move | None) -> Weighing:
    """A card that plays like the best one takes its place, or the reason would count on a card that is gone."""
    if not isinstance(made, Card) or not weighing.plays_like_the_best(made):
        return weighing
    takes, places = (
        dict[Move, float](zip(view.hand, weighing.takes, strict=True)),
        {made: weighing.best, weighing.best: made},
    )
    return weighing._replace(best=made, takes=tuple(takes[places.get(card, card)] for card in view.hand))


def _foil(view: View, weighing: Weighing, made: Move | None) -> Option | None:
    others = [option for option in weighing.options if option.move != weighing.best]
    if view.table.bidding:
        return min(others, key=lambda option: (option.move != made, option.lost))
    worse = [option for option in others if option.surely_worse]
    return max(worse, key=lambda option: (option.move == made, option.lost), default=None)


def _count(view: View, weighing: Weighing) -> Iterator[Fact]:
    if not view.hand:
        yield Fact(Point.FOREHEAD)
        return
    takes = dict(zip(view.hand, weighing.takes, strict=True))
    rest = sorted(view.hand, key=lambda card: (-takes[card], -card.rank))
    if sure := CardPlan(view, weighing).top_trumps:
        yield Fact(Point.SURE_TRUMPS, sure)
    elif weighing.best == 0 and takes[rest[0]] >= HOW_OFTEN[Point.NOW_AND_THEN]:
        yield Fact(Point.DUCK_THROUGHOUT)
    rest = [card for card in rest if card not in sure]
    for point, least in HOW_OFTEN.items():
        if cards := tuple(card for card in rest if takes[card] >= least):
            yield Fact(point, cards)
            rest = rest[len(cards) :]
    if len(rest) == len(view.hand):
        yield Fact(Point.NO_WINNERS)
    if (small := sum(takes[card] for card in rest)) >= _WORTH_TELLING:
        yield Fact(Point.SMALL_CHANCES, figures=(small,))


def _table(view: View, weighing: Weighing) -> Iterator[Fact]:
    table, bid, count = view.table, weighing.best, sum(weighing.takes)
    assert isinstance(bid, int)
    barred, surplus = table.barred_bid, sum(table.bids) - len(table.bids) * table.cards / table.players
    if barred is not None and view.hand and abs(barred - bid) == 1 and abs(barred - count) <= 0.8:
        yield Fact(Point.HOOKED, figures=(barred,))
    elif surplus >= 1 and bid <= count:
        yield Fact(Point.OTHERS_HIGH)
    elif surplus <= -1 and bid >= count and bid:
        yield Fact(Point.OTHERS_LOW)


def _bid_evidence(view: View, best: Option, other: Option) -> Iterator[Fact]:
    yield Fact(Point.BID_CHANCES, (best.move, other.move), (best.chance, other.chance))
    if not other.surely_worse:
        yield Fact(Point.BIDS_CLOSE)
    elif best.chance - other.chance < LIKELIER:
        yield from _points(view, best, other)


def _rests_on(view: View, best: Option, other: Option) -> Iterator[Fact]:
    """One thing about a later player, if the trick is still open for one of the two cards."""
    table, later = view.table, later_seats(view)
    open_cards = [one.move for one in (best, other) if isinstance(one.move, Card) and 0.05 < one.wins < 0.95]
    suits = [table.led] if table.led is not None else [card.suit for card in open_cards]
    voids = [(seat, suit) for suit in suits for seat in later if lacks(table, seat, suit)]
    if voids and open_cards:
        yield Fact(Point.OUT_OF_SUIT, seat=voids[0][0], suit=voids[0][1])
    elif open_cards and len(later) == 1:
        need = tricks_needed(table, later[0])
        if 0 <= need <= table.cards - len(table.tricks):
            yield Fact(Point.LATER_NEEDS if need else Point.LATER_DUCKS, seat=later[0])


def _evidence(view: View, best: Option, other: Option) -> Iterator[Fact]:
    moves, chances = (best.move, other.move), (best.chance, other.chance)
    if best.chance - other.chance >= LIKELIER:
        yield Fact(Point.CHANCES, moves, chances)
        # Where the rivals' loss is most of the gain, the chances alone would not account for it.
        if best.points[view.seat] - other.points[view.seat] < other.lost / 2:
            yield from _harm(view, best, other)
        return
    if 0 <= tricks_needed(view.table, view.seat) <= len(view.hand):
        same = Point.HOPELESS if max(chances) < _NEXT_TO_NOTHING else Point.SAME_CHANCES
        yield Fact(Point.SACRIFICE if other.chance - best.chance >= 2 * LIKELIER else same, moves, chances)
    yield from _points(view, best, other)


def _points(view: View, best: Option, other: Option) -> Iterator[Fact]:
    gain = best.points[view.seat] - other.points[view.seat]
    if gain >= min(_WORTH_TELLING, other.lost / 2):
        yield Fact(Point.OWN_POINTS, (best.move, other.move), (gain,))
    if gain < other.lost * 0.7:
        yield from _harm(view, best, other)


def _harm(view: View, best: Option, other: Option) -> Iterator[Fact]:
    table = view.table
    harm, seat = max(
        (other.points[seat] - best.points[seat], seat) for seat in range(table.players) if seat != view.seat
    )
    need, point = tricks_needed(table, seat), Point.HURTS
    if not table.bidding and 0 <= need <= table.cards - len(table.tricks):
        point = Point.HURTS_NEEDY if need else Point.HURTS_DUCKER
    if harm >= 0.1:
        yield Fact(point, (best.move, other.move), (harm,), seat)
