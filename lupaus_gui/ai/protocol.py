"""Reading the engine's input: one JSON line that describes a seat's turn under the default rules."""

from collections import Counter
from itertools import combinations
from typing import Annotated

import msgspec

from lupaus_gui.rules.cards import PACK, Card, Move, Suit, playable
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import check_played_table
from lupaus_gui.rules.table import Table, View

LONGEST_LINE = 65536  # bytes
_Total = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]


class _Request(msgspec.Struct):
    players: int
    dealer: int
    seat: int
    cards: int
    hand: list[str]
    turned: str | None
    bids: list[int]
    plays: list[str]
    totals: tuple[_Total, ...] = ()
    deals_after: tuple[int, ...] = ()


def read_view(line: bytes) -> View:
    """Raises ValueError, saying what is wrong, unless the line is a position that can arise with the seat to move."""
    request = _decode(line)
    check_played_table(players := request.players)
    sizes = request.cards, *request.deals_after
    for size in (min(sizes), max(sizes)):
        HouseRules(largest_hand=size).hand_sizes(players)  # refuses an impossible table
    for name, seat in (("dealer", request.dealer), ("seat", request.seat)):
        if not 0 <= seat < players:
            raise ValueError(f"`{name}` is from 0 to {players - 1}, not {seat}")
    if len(request.totals) not in (0, players):
        raise ValueError(f"`totals` must have one number for each of the {players} players")
    hand, plays = ([Card.parse(text) for text in texts] for texts in (request.hand, request.plays))
    turned = None if request.turned is None else Card.parse(request.turned)
    if (turned is None) != (players * request.cards == len(PACK)):
        raise ValueError("`turned` is null when the whole pack is dealt, and a card otherwise")
    card, times = Counter([turned, *hand, *plays]).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{card} appears more than once")

    table = Table(LUPAUS, players, request.dealer, request.cards, turned, LUPAUS.trump_suit(0, turned))
    moves: list[Move] = [*request.bids, *plays]
    turns = []
    for move in moves:
        turns.append((table, move))
        table = table.after(move)
    if table.over:
        raise ValueError("the deal is over")
    if table.turn != request.seat:
        raise ValueError(f"it is the turn of seat {table.turn}, not {request.seat}")
    if len(hand) != table.cards - len(table.tricks):
        raise ValueError(f"`hand` must hold {table.cards - len(table.tricks)} cards, not {len(hand)}")
    held = {request.seat: list(hand)}
    for before, move in reversed(turns):
        if isinstance(move, Card):
            cards = held.setdefault(before.turn, [])
            cards.append(move)
            if move not in playable(cards, before.led):
                raise ValueError(f"seat {before.turn} played {move} although it could follow suit")
    _check_hidden_hands(table, set(PACK) - {turned, *hand, *plays}, turns)
    return View(table, request.seat, tuple(sorted(hand)), totals=request.totals, deals_after=request.deals_after)


def _check_hidden_hands(table: Table, unseen: set[Card], turns: list[tuple[Table, Move]]) -> None:
    """The unseen cards can be dealt if every group of rivals has enough in the suits that it may still hold."""
    sizes, suits = [table.cards] * table.players, [set(Suit) for _ in range(table.players)]
    for before, move in turns:
        if isinstance(move, Card):
            sizes[before.turn] -= 1
            suits[before.turn] -= {before.led} - {move.suit}
    rivals = [seat for seat in range(table.players) if seat != table.turn]
    for group in (group for size in range(1, table.players) for group in combinations(rivals, size)):
        if sum(sizes[seat] for seat in group) > sum(any(card.suit in suits[seat] for seat in group) for card in unseen):
            raise ValueError(f"the unseen cards cannot fill the hands of seats {list(group)}, which lack some suits")


def _decode(line: bytes) -> _Request:
    if len(line) > LONGEST_LINE:
        raise ValueError(f"the line is longer than {LONGEST_LINE} bytes")
    try:
        return msgspec.json.decode(line.decode("utf-8-sig"), type=_Request)
    except UnicodeDecodeError:
        raise ValueError("the line is not UTF-8 text") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"the line is not a position: {error}") from None
