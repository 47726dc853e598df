"""How the opponents take what happens. They are given tables, which hold only what everyone can see.

Nothing is remembered: who has said what is worked out from the deals so far, so it survives a restart or a take-back.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from lupaus_gui.ai.sacrifice import sacrificed_for
from lupaus_gui.play.highlights import is_trumped, just_lost, just_met
from lupaus_gui.play.mood import Mood
from lupaus_gui.rules.cards import ACE, Card
from lupaus_gui.rules.players import PERSON, Level, Player
from lupaus_gui.rules.table import Table

WORDINGS = 2  # that each character has for an occasion. It says each once in a series at most
_LASTS = 3  # a reaction goes when that many more cards have been played
_TALKATIVE = 0.6  # the share of occasions that get a word


class Occasion(Enum):
    LOST_AN_ACE = auto()
    TRUMPED_AN_ACE = auto()
    HOOKED = auto()  # the hook barred a bid next to its own, in a small deal
    WENT_OVER = auto()
    MADE_ZERO = auto()
    MADE_MANY = auto()


class Remark(NamedTuple):
    seat: int
    occasion: Occasion
    wording: int


class _Reaction(NamedTuple):
    played: int | None  # how many cards had been played, or None at the deal's summary
    seat: int
    mood: Mood
    occasion: Occasion | None = None


def moods(table: Table, summed_up: bool) -> dict[int, Mood]:
    return {one.seat: one.mood for one in _reactions(table) if _shows(one, table, summed_up)}


def remark(tables: Sequence[Table], summed_up: bool) -> Remark | None:
    """At the last of a series' deals. A deal has one remark in play and one at its summary, or fewer."""
    if not any(one.occasion and _shows(one, tables[-1], summed_up) for one in _reactions(tables[-1])):
        return None  # which spares going through the earlier deals
    said, shown = Counter[tuple[int, Occasion]](), None
    for number, table in enumerate(tables):
        spoken_at = set()
        for one in _reactions(table):
            stage = one.played is None
            if one.occasion is None or stage in spoken_at or said[one.seat, one.occasion] == WORDINGS:
                continue
            if _lot(number, table, one.played, one.seat) < _TALKATIVE / (2 if stage else 1):
                first = int(WORDINGS * _lot(0, tables[0], one.seat))
                if number == len(tables) - 1 and _shows(one, table, summed_up):
                    shown = Remark(one.seat, one.occasion, (first + said[one.seat, one.occasion]) % WORDINGS)
                said[one.seat, one.occasion] += 1
                spoken_at.add(stage)
    return shown


@lru_cache(1)
def sacrifices(table: Table, players: tuple[Player, ...]) -> dict[int, int]:
    """In a finished deal, each expert that gave up its own bid, and whose bid that broke."""
    broken = {seat: sacrificed_for(table, seat) for seat, player in enumerate(players) if player.level is Level.EXPERT}
    return {seat: rival for seat, rival in broken.items() if rival is not None}


def _lot(number: int, table: Table, *more: object) -> float:
    """As good as random, and the same whenever it is asked."""
    return crc32(str((number, table.turned, table.bids, more)).encode()) % 1000 / 1000


def _shows(reaction: _Reaction, table: Table, summed_up: bool) -> bool:
    if reaction.played is None:
        return summed_up
    return not summed_up and len(table.plays) - reaction.played < _LASTS


@lru_cache(128)
def _reactions(table: Table) -> tuple[_Reaction, ...]:
    """In the order that they come, so that a later move changes none of the earlier."""
    if table.bidding:
        return ()
    found = [*_to_the_hook(table)]
    for count in range(1, len(table.tricks) + 1):
        found += _to_a_trick(replace(table, tricks=table.tricks[:count], trick=()))
    found += _to_the_score(table) if table.over else ()
    return tuple(one for one in found if one.seat != PERSON)


def _to_the_hook(table: Table) -> Iterator[_Reaction]:
    barred = table.rules.barred_bid(table.players, table.cards, table.bids[:-1])
    if barred is not None and abs(barred - table.bids[-1]) == 1 and table.cards <= 3:
        yield _Reaction(0, table.dealer, Mood.SOUR, Occasion.HOOKED)


def _to_a_trick(table: Table) -> Iterator[_Reaction]:
    trick, played = table.tricks[-1], len(table.plays)
    ace, owner = Card(trick.cards[0].suit, ACE), None
    if ace in trick.cards and is_trumped(trick, table.trump):
        owner = (trick.leader + trick.cards.index(ace)) % table.players
    spare = [(table.bid_of(seat) or 0) - table.taken_by(seat) for seat in range(table.players)]
    for seat in range(table.players):
        if seat == owner and spare[seat] > 0:
            yield _Reaction(played, seat, Mood.SHOCKED, Occasion.LOST_AN_ACE)
        elif seat == trick.taker and owner is not None and spare[seat] >= 0:
            yield _Reaction(played, seat, Mood.SLY, Occasion.TRUMPED_AN_ACE)
        elif just_lost(table, seat):
            yield _Reaction(played, seat, Mood.SOUR, Occasion.WENT_OVER if seat == trick.taker else None)
        elif just_met(table, seat):
            yield _Reaction(played, seat, Mood.GLAD)


def _to_the_score(table: Table) -> Iterator[_Reaction]:
    for seat in range(table.players):
        tricks = table.taken_by(seat)
        if tricks != table.bid_of(seat):
            yield _Reaction(None, seat, Mood.SOUR)
        elif tricks == 0:
            yield _Reaction(None, seat, Mood.GLAD, Occasion.MADE_ZERO if table.cards >= 4 else None)
        else:
            yield _Reaction(None, seat, Mood.GLAD, Occasion.MADE_MANY if tricks >= 3 else None)
