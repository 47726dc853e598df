"""What the best card is for: the plan that a player would put into words."""

from collections.abc import Iterator

from lupaus_gui.ai.facts import Fact, Point
from lupaus_gui.ai.standing import LIKELIER, tricks_needed
from lupaus_gui.ai.weighing import Option, Weighing
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.table import View

SELDOM, FAIR, WORTH_A_TRY, MOSTLY, ALWAYS = 0.15, 0.25, 0.4, 0.5, 0.9  # chances of taking a trick
CLEARLY = 0.1  # a difference between two of them
_SPARE = 0.5  # tricks


class CardPlan:
    def __init__(self, view: View, weighing: Weighing) -> None:
        self._view, self._weighing, self._best = view, weighing, weighing.of(weighing.best)
        self._trump, self.need = view.table.trump, tricks_needed(view.table, view.seat)
        self.alive = 0 <= self.need <= len(view.hand)
        trumps = sorted((card for card in view.hand if card.suit == self._trump), reverse=True)
        self.top_trumps = tuple(trumps[: weighing.top_trumps])
        takes = dict(zip(view.hand, weighing.takes, strict=True))
        self.later = {card: share for card, share in takes.items() if card != weighing.best}
        """How often each card that is kept takes a trick."""
        self._hopes = sorted(self.later, key=lambda card: (card not in self.top_trumps, -takes[card], -card.rank))

    def aim(self) -> Fact:
        if self.alive:
            return Fact(Point.NEEDS, figures=(self.need,)) if self.need else Fact(Point.HAS_ITS_TRICKS)
        table, seat = self._view.table, self._view.seat
        bid, taken = table.bid_of(seat) or 0, table.taken_by(seat)
        pays = table.rules.points(bid, taken + 1) > table.rules.points(bid, taken)
        return Fact(Point.BID_GONE_TRICKS_PAY if pays else Point.BID_GONE)

    def outlook(self) -> Iterator[Fact]:
        """What can be said where no card is surely worse than another."""
        if self.need == 0 and all(option.wins >= ALWAYS for option in self._weighing.options):
            yield Fact(Point.CANNOT_DUCK)
        elif self.alive and self.need and self._best.wins < FAIR:
            yield from [*self._counted_on()] or self._hope()

    def against(self, other: Option) -> Iterator[Fact]:
        """Nothing, if the gain is not the seat's own: then it lies in what the rivals lose."""
        best, seat = self._best, self._view.seat
        if not self.alive:
            if self.aim().point is Point.BID_GONE_TRICKS_PAY and best.points[seat] > other.points[seat]:
                yield from self._taking(other)
        elif best.chance - other.chance < LIKELIER:
            yield from self._outlook_for_spoiling(other)
        elif self.need == 0:
            yield from self._ducking(other)
        elif best.wins < FAIR and (counted := [*self._counted_on()]):
            yield from counted
            if other.move not in counted[0].moves and other.wins - best.wins < CLEARLY:
                yield from self._ducking(other)
        elif best.wins + CLEARLY <= other.wins and sum(self._weighing.takes) >= self.need + _SPARE:
            yield Fact(Point.TOO_MANY)
            yield from self._ducking(other)
        else:
            yield from self._taking(other)

    def stronger(self, card: object, other: object) -> bool:
        assert isinstance(card, Card)
        assert isinstance(other, Card)
        return (card.suit == self._trump, card.rank) > (other.suit == self._trump, other.rank)

    def voids(self, other: Option) -> bool:
        """Whether the best card is the last of its side suit, and the other one is not, with tricks to come."""
        best, hand = self._best.move, self._view.hand
        assert isinstance(best, Card)
        assert isinstance(other.move, Card)
        lengths = [sum(card.suit == suit for card in hand) for suit in (best.suit, other.move.suit)]
        return best.suit != self._trump and lengths[0] == 1 < lengths[1] and len(hand) > 2

    def keeps_enough(self, taken_now: int = 0) -> bool:
        """Whether the cards that are kept bring about all that the seat needs."""
        return self.alive and sum(self.later.values()) >= self.need - taken_now - _SPARE / 2

    def _counted_on(self) -> Iterator[Fact]:
        cards = tuple(self._hopes[: self.need])
        if len(cards) == self.need and all(self.later[card] >= MOSTLY for card in cards):
            yield Fact(Point.SURE_LATER if set(cards) <= set(self.top_trumps) else Point.LIKELY_LATER, cards)

    def _hope(self) -> Iterator[Fact]:
        for card in self._hopes[self.need - 1 : self.need] if self.alive else ():
            if SELDOM <= self.later[card] < ALWAYS:
                yield Fact(Point.HOPE, (card,), (self.later[card],))

    def _go_for_it(self, other: Option) -> Fact:
        best = self._best
        plain = best.wins >= ALWAYS and other.wins <= CLEARLY
        return Fact(Point.TAKE_PLAINLY if plain else Point.TAKE, (best.move, other.move), (best.wins, other.wins))

    def _outlook_for_spoiling(self, other: Option) -> Iterator[Fact]:
        best = self._best
        if self.need and best.wins >= max(other.wins + FAIR, WORTH_A_TRY):
            yield self._go_for_it(other)
        elif self.need and best.wins < FAIR:
            yield from self._counted_on()

    def _ducking(self, other: Option) -> Iterator[Fact]:
        best, moves = self._best, (self._best.move, other.move)
        assert isinstance(best.move, Card)
        assert isinstance(other.move, Card)
        if other.wins - best.wins >= (CLEARLY if self.need else CLEARLY / 2) and best.wins < MOSTLY:
            plain = other.wins >= ALWAYS and best.wins <= CLEARLY
            yield Fact(Point.DUCK_PLAINLY if plain else Point.DUCK, moves, (best.wins, other.wins))
        elif self.voids(other):
            yield Fact(Point.VOID_TO_SHED, moves, suit=best.move.suit)
        elif self.stronger(best.move, other.move):
            yield Fact(Point.SHED, moves)
        elif self.later[other.move] <= SELDOM:
            yield Fact(Point.KEEP_LOSER, moves, (self.later[other.move],))
        elif self.need:
            yield Fact(Point.KEEP_WINNER, moves, (self.later[other.move],))

    def _taking(self, other: Option) -> Iterator[Fact]:
        best, moves = self._best, (self._best.move, other.move)
        assert isinstance(best.move, Card)
        assert isinstance(other.move, Card)
        kept, dearer = self.later[other.move], self.stronger(best.move, other.move)
        trumps_left = any(card.suit == self._trump for card in self.later)
        if best.wins >= max(other.wins + CLEARLY, WORTH_A_TRY):
            yield self._go_for_it(other)
        elif min(best.wins, other.wins) >= MOSTLY and dearer and self.keeps_enough(1):
            yield Fact(Point.WIN_DEARLY, moves)
        elif best.wins >= MOSTLY and self.need != 1 and not dearer and kept >= FAIR:
            yield Fact(Point.WIN_CHEAPLY, moves, (kept,))
        elif best.wins >= MOSTLY and self.need == 1 and kept <= SELDOM:
            yield Fact(Point.KEEP_LOSER, moves, (kept,))
        elif not self._view.table.trick and best.move.suit == self._trump != other.move.suit:
            yield Fact(Point.DRAW_TRUMPS, moves)
        elif kept >= FAIR and (best.wins < MOSTLY or self.need != 1):
            yield Fact(Point.KEEP_WINNER, moves, (kept,))
        elif self.voids(other) and trumps_left:
            yield Fact(Point.VOID_TO_TRUMP, moves, suit=best.move.suit)
        elif dearer and self.keeps_enough():
            yield Fact(Point.SHED, moves)
        elif best.wins < MOSTLY:
            yield from self._hope()
