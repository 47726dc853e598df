"""Whether a seat gave up its own bid to break another's. It reads only a finished deal, and loads no NumPy."""

from collections.abc import Sequence
from dataclasses import replace

from lupaus_gui.rules.cards import Card, best_card
from lupaus_gui.rules.table import Table


def sacrificed_for(table: Table, seat: int) -> int | None:
    """The seat whose bid `seat` broke at the cost of its own, in a deal that is over.

    `seat` could take a trick or leave it, and chose what was bound to lose its bid. Had it chosen the other way, and
    had everyone kept to the order of their cards as far as they might, both would have made the bids that they missed.
    """
    if not table.over or _made(table, seat):
        return None
    hands = [
        [trick.cards[(own - trick.leader) % table.players] for trick in table.tricks] for own in range(table.players)
    ]
    now = replace(table, tricks=())
    for card in table.plays:
        if now.turn == seat and now.trick and _dooms(now, card, hands[seat]):
            for other in now.playable(hands[seat]):
                if _beats(now, other) != _beats(now, card) and _made(end := _played_on(now, other, hands), seat):
                    for rival in range(table.players):
                        if rival != seat and _made(end, rival) and not _made(table, rival):
                            return rival
        hands[now.turn].remove(card)
        now = now.after(card)
    return None


def _made(table: Table, seat: int) -> bool:
    return table.bid_of(seat) == table.taken_by(seat)


def _beats(table: Table, card: Card) -> bool:
    return best_card((*table.trick, card), table.trump) == card


def _dooms(table: Table, card: Card, hand: Sequence[Card]) -> bool:
    """Whether the mover can see that its bid is lost, if the trick stays as that card leaves it."""
    need = (table.bid_of(table.turn) or 0) - table.taken_by(table.turn) - _beats(table, card)
    trumps_out = [out for out in set(table.pack) - {*hand, *table.plays, table.turned} if out.suit == table.trump]
    top_trumps = [
        own for own in hand if own != card and own.suit == table.trump and all(own > out for out in trumps_out)
    ]
    return not len(top_trumps) <= need < len(hand)


def _played_on(table: Table, card: Card, hands: Sequence[Sequence[Card]]) -> Table:
    """The end of the deal, if the mover plays that card and then each seat the first of its cards that it may."""
    table = table.after(card)
    while not table.over:
        table = table.after(table.playable([own for own in hands[table.turn] if own not in table.plays])[0])
    return table
