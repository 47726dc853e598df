"""The turns of a game that deserve a moment. All are read from what everyone can see."""

from dataclasses import replace

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.rules.table import Table, Trick


def is_trumped(trick: Trick, trump: Suit | None) -> bool:
    """Whether a trump took a trick in which another suit was led."""
    return trick.cards[0].suit != trump and any(card.suit == trump for card in trick.cards)


def is_lost(table: Table, seat: int) -> bool:
    """Whether the seat has gone over its bid, or has too few cards left to reach it."""
    bid = table.bid_of(seat)
    return bid is not None and not 0 <= bid - table.taken_by(seat) <= table.cards - len(table.tricks)


def just_lost(table: Table, seat: int) -> bool:
    """Whether the latest trick broke the seat's bid."""
    return is_lost(table, seat) and not is_lost(replace(table, tricks=table.tricks[:-1]), seat)


def just_met(table: Table, seat: int) -> bool:
    """Whether the latest trick gave the seat exactly its bid."""
    return bool(table.tricks) and table.tricks[-1].taker == seat and table.taken_by(seat) == table.bid_of(seat)


def ahead_after(sheet: Sheet, deals: int) -> tuple[int, ...]:
    return replace(sheet, rows=sheet.rows[:deals]).winners


def new_leader(sheet: Sheet) -> int | None:
    """The seat that the latest finished deal put ahead of all, having been behind. The first deal has none."""
    deals = sheet.finished_deals
    if deals < 2 or len(sheet.winners) > 1:
        return None
    (leader,) = sheet.winners
    return None if leader in ahead_after(sheet, deals - 1) else leader
