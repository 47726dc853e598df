"""Whether a seat is sure to take all the tricks left, or none: in every lie of the unseen cards, however all play.

The search looks for one way in which a trick goes otherwise. It deals no hands. A rival plays any unseen card, as long
as the rest can still be shared out among seats that have not shown out of their suits.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from lupaus_gui.play.tracking import unseen, voids
from lupaus_gui.rules.cards import Card, Suit, best_card, playable, shown_out, strength
from lupaus_gui.rules.table import View

PATIENCE = 1500  # positions, so that the table never waits. Where a proof needs more, nothing is claimed
_EVERY_SUIT = 0b1111


class Rest(Enum):
    ALL = auto()
    NONE = auto()


@lru_cache(1)
def sure_rest(view: View, patience: int = PATIENCE) -> Rest | None:
    """For the seat that is to play a card."""
    return next((rest for rest in Rest if view.hand and _Search(view, rest, patience).proves()), None)


class _Position(NamedTuple):
    hand: tuple[Card, ...]
    pool: tuple[Card, ...]  # unseen. Cards that no known card comes between are all called by the lowest of them
    suits: tuple[int, ...]  # by seat, a bit for each suit that it may hold
    left: tuple[int, ...]  # by seat, how many cards it holds
    turn: int
    led: Suit | None
    best: Card | None
    taker: int


class _Search:
    def __init__(self, view: View, claim: Rest, patience: int) -> None:
        table = view.table
        self._me, self._trump, self._all, self._patience = view.seat, table.trump, claim is Rest.ALL, patience
        self._duty = table.duty
        self._proved: set[_Position] = set()
        best = best_card(table.trick, table.trump) if table.trick else None
        pool: list[Card] = []
        for card in unseen(view):
            alike = pool and pool[-1].suit == card.suit
            apart = not alike or any(known and pool[-1] < known < card for known in (*view.hand, best))
            pool.append(card if apart else pool[-1])
        seats = range(table.players)
        self._start = _Position(
            view.hand,
            tuple(pool),
            tuple(_EVERY_SUIT - sum(1 << suit for suit in lacking) for lacking in voids(table)),
            tuple(len(view.hand) - ((seat - table.leader) % table.players < len(table.trick)) for seat in seats),
            view.seat,
            table.led,
            best,
            (table.leader + (table.trick.index(best) if best else 0)) % table.players,
        )

    def proves(self) -> bool:
        return self._holds(self._start)

    def _holds(self, now: _Position) -> bool:
        if now.led is not None and len(set(now.left)) == 1:
            if (now.taker == self._me) != self._all:
                return False
            now = now._replace(turn=now.taker, led=None, best=None)
        if now in self._proved:
            return True
        self._patience -= 1
        if self._patience < 0:
            return False
        if self._is_plain(now) or all(map(self._holds, self._next(now))):
            self._proved.add(now)
            return True
        return False

    def _is_plain(self, now: _Position) -> bool:
        """Whether the claim holds for a reason that needs no search."""
        if not any(now.left):
            return True
        if self._all:
            mine, out = (*now.hand, now.best) if now.best else now.hand, self._held_by(now, range(len(now.left)))
            return now.taker == self._me and not any(self._beats(card, own) for own in mine for card in out)
        if now.taker == self._me:
            return False
        to_play = [seat for seat, left in enumerate(now.left) if left == max(now.left)]
        if now.best and self._me in to_play and any(self._beats(own, now.best) for own in now.hand):
            return False
        # To take any later trick, one of its cards must beat the card that is led.
        if max(now.left) == 1:
            leaders = [] if now.best else [now.taker]
        elif max(now.left) == 2 and now.best:
            leaders = [now.taker, *(seat for seat in to_play if self._could_beat(now, seat, now.best))]
        else:
            leaders = list(range(len(now.left)))
        return not any(self._beats(own, card) for card in self._held_by(now, leaders) for own in now.hand)

    def _could_beat(self, now: _Position, seat: int, best: Card) -> bool:
        return any(self._beats(card, best) or card == best for card in self._held_by(now, [seat]))

    def _held_by(self, now: _Position, seats: Iterable[int]) -> set[Card]:
        """The cards that any of those rivals may hold."""
        suits = reduce(or_, (now.suits[seat] for seat in seats if seat != self._me and now.left[seat]), 0)
        return {card for card in now.pool if suits >> card.suit & 1}

    def _beats(self, card: Card, other: Card) -> bool:
        return strength(card, other.suit, self._trump) > strength(other, other.suit, self._trump)

    def _next(self, now: _Position) -> Iterator[_Position]:
        """The moves that are likeliest to upset the claim come first."""
        seat, mine = now.turn, now.turn == self._me
        left = (*now.left[:seat], now.left[seat] - 1, *now.left[seat + 1 :])
        cards = playable(now.hand, now.led, self._duty) if mine else self._held_by(now, [seat])
        for card in sorted(cards, key=lambda card: self._promise(now, card), reverse=True):
            led = card.suit if now.led is None else now.led
            after = now._replace(left=left, turn=(seat + 1) % len(left), led=led)
            if mine:
                after = after._replace(hand=_without(now.hand, card))
            else:
                suits = now.suits[seat] & ~sum(1 << suit for suit in shown_out(card, led, self._duty))
                after = after._replace(
                    pool=_without(now.pool, card), suits=(*now.suits[:seat], suits, *now.suits[seat + 1 :])
                )
                if not self._can_lie(after):
                    continue
            beats = now.best is None or self._beats(card, now.best)
            if beats or card == now.best:  # of two cards that are called alike, either may be the higher
                yield after._replace(best=card, taker=seat)
            if not beats:
                yield after

    def _promise(self, now: _Position, card: Card) -> tuple[bool, int, Card]:
        """How well a card serves to give the seat a trick, or with the other claim to take one from it."""
        power = strength(card, card.suit if now.led is None else now.led, self._trump)
        if now.turn == self._me:
            return False, -power if self._all else power, card
        if self._all:
            return power > 0, power, card
        if now.led is None:
            return any(self._beats(own, card) for own in now.hand), -power, card
        return card.suit == now.led, -power, card

    def _can_lie(self, now: _Position) -> bool:
        """Hall's condition: no set of suits has fewer cards than those who can hold nothing else."""
        rivals = [rival for seat, rival in enumerate(zip(now.suits, now.left, strict=True)) if seat != self._me]
        unions = {0}
        for suits, _ in rivals:
            unions |= {union | suits for union in unions}
        return all(
            sum(left for suits, left in rivals if suits | union == union)
            <= sum(union >> card.suit & 1 for card in now.pool)
            for union in unions - {_EVERY_SUIT}
        )


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
