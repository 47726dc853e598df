"""The score sheet. It is computed from bids and tricks alone, so it serves a played series and real cards alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lupaus_gui.rules.errors import BidOutOfRange, ImpossibleSeating, OutOfTurn, TricksDoNotAddUp
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.seating import MOST_IN_AN_EVENING, STARTING_TOTALS, Seating


class Row(NamedTuple):
    """One deal's entries so far, both in the order of bidding: from the dealer's left."""

    bids: tuple[int, ...] = ()
    tricks: tuple[int, ...] = ()


class Cell(NamedTuple):
    """One seat in one deal. Points and total come when the deal is finished."""

    bid: int | None = None
    tricks: int | None = None
    points: int | None = None
    total: int | None = None  # a newcomer's starting total stands in the deal before its first
    away: bool = False

    @property
    def made(self) -> bool:
        return self.points is not None and self.bid == self.tricks


@dataclass(frozen=True)
class Sheet:
    """A seat is a column. It keeps its number wherever at a real table its player moves."""

    rules: HouseRules
    players: int  # all who have taken part
    first_dealer: int
    rows: tuple[Row, ...] = ()  # only the last can be unfinished
    newcomers: tuple[int, ...] = ()  # the starting totals of the last seats
    seatings: tuple[Seating, ...] = ()  # the changes, in order

    @property
    def first_players(self) -> int:
        return self.players - len(self.newcomers)

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """As planned at the start, but no more than the pack can deal to those at the table."""
        planned = self.rules.hand_sizes(self.first_players)
        if not self.seatings:
            return planned
        return tuple(min(size, self.rules.most_cards(len(self.bidders(n)))) for n, size in enumerate(planned))

    def seating(self, number: int) -> Seating:
        latest = next((one for one in reversed(self.seatings) if one.deal <= number), None)
        return (latest or Seating.first(self.first_players, self.first_dealer)).at(number)

    def bidders(self, number: int) -> tuple[int, ...]:
        """The seats that play the deal, from the dealer's left."""
        return self.seating(number).bidders

    def dealer(self, number: int) -> int:
        return self.seating(number).ring[-1]

    def row(self, number: int) -> Row:
        return self.rows[number] if number < len(self.rows) else Row()

    @cached_property
    def finished_deals(self) -> int:
        """Which is also the number of the deal under way."""
        last = len(self.rows) - 1
        return last + (last < 0 or len(self.rows[last].tricks) == len(self.bidders(last)))

    @property
    def over(self) -> bool:
        return self.finished_deals == len(self.sizes)

    @property
    def starts(self) -> tuple[int, ...]:
        return (0,) * self.first_players + self.newcomers

    def joined(self, seat: int) -> int:
        """The deal before which the seat came to the table."""
        return 0 if seat < self.first_players else next(one.deal for one in self.seatings if seat in one.ring)

    @cached_property
    def cells(self) -> tuple[tuple[Cell, ...], ...]:
        """By deal and seat, for every deal of the series."""
        totals, lines = list(self.starts), []
        for number in range(len(self.sizes)):
            row, line = self.row(number), [Cell(away=True)] * self.players
            for place, seat in enumerate(self.bidders(number)):
                if number < self.finished_deals:
                    points = self.rules.points(row.bids[place], row.tricks[place])
                    totals[seat] += points
                    line[seat] = Cell(row.bids[place], row.tricks[place], points, totals[seat])
                else:
                    bid, tricks = (entries[place] if place < len(entries) else None for entries in row)
                    line[seat] = Cell(bid, tricks)
            lines.append(line)
        for seat, start in enumerate(self.newcomers, self.first_players):
            if joined := self.joined(seat):
                lines[joined - 1][seat] = Cell(total=start, away=True)
        return tuple(map(tuple, lines))

    @property
    def totals(self) -> tuple[int, ...]:
        starts = enumerate(self.starts)
        return tuple(start + sum(line[seat].points or 0 for line in self.cells) for seat, start in starts)

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place in the standings, from 1. Equal totals share a place."""
        totals = self.totals
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    def next_seat(self, number: int, row: Row) -> int:
        """Whose bid or trick count comes next in an unfinished row."""
        bidders = self.bidders(number)
        return bidders[(len(row.bids) + len(row.tricks)) % len(bidders)]

    def possible_tricks(self, number: int, row: Row) -> range:
        """The trick counts that can come next. The last player has what is left."""
        left = self.sizes[number] - sum(row.tricks)
        return range(left if len(row.tricks) == len(row.bids) - 1 else 0, left + 1)

    def extended(self, number: int, row: Row, entry: int) -> Row:
        """The row with its next bid or trick count."""
        players = len(self.bidders(number))
        if len(row.bids) < players:
            self.rules.check_bid(players, self.sizes[number], row.bids, entry)
            return Row((*row.bids, entry))
        if len(row.tricks) == players:
            raise OutOfTurn("the deal is finished")
        if entry not in self.possible_tricks(number, row):
            raise TricksDoNotAddUp(f"the tricks must add up to {self.sizes[number]}")
        return Row(row.bids, (*row.tricks, entry))

    def breaks_hook(self, number: int, row: Row) -> bool:
        barred = self.rules.barred_bid(len(self.bidders(number)), self.sizes[number], row.bids[:-1])
        return row.bids[-1:] == (barred,)

    def miscounts(self, number: int, row: Row) -> bool:
        return len(row.tricks) == len(self.bidders(number)) and sum(row.tricks) != self.sizes[number]

    @cached_property
    def irregular(self) -> frozenset[int]:
        """The deals that are written as they were played, against the rules."""
        rows = enumerate(self.rows)
        return frozenset(number for number, row in rows if self.breaks_hook(number, row) or self.miscounts(number, row))

    def with_row(self, number: int, row: Row, as_played: bool = False) -> "Sheet":
        """The sheet with a row written or corrected. `as_played` lets a broken hook and miscounted tricks stand."""
        if not 0 <= number <= self.finished_deals or number >= len(self.sizes):
            raise OutOfTurn(f"deal {number + 1} has not been reached")
        if any(entry not in range(self.sizes[number] + 1) for entry in row.bids):
            raise BidOutOfRange(f"a bid is from 0 to {self.sizes[number]}")
        checked = Row(row.bids) if as_played and self.breaks_hook(number, row) else Row()
        miscounted = as_played and self.miscounts(number, row) and set(row.tricks) <= set(range(self.sizes[number] + 1))
        for entry in (*row.bids[len(checked.bids) :], *(() if miscounted else row.tricks)):
            checked = self.extended(number, checked, entry)
        players = len(self.bidders(number))
        if miscounted and len(checked.bids) == players:
            checked = Row(checked.bids, row.tricks)
        later = number < len(self.rows) - 1 or any(one.deal > number for one in self.seatings)
        if checked != row or (later and len(row.tricks) < players):
            raise OutOfTurn(f"deal {number + 1} is incomplete")
        return replace(self, rows=(*self.rows[:number], *([row] if row.bids else []), *self.rows[number + 1 :]))

    def reseated(self, ring: Sequence[int], resting: Sequence[int] = (), newcomers: Sequence[int] = ()) -> "Sheet":
        """The sheet with the deal under way begun anew by another `Seating`. Newcomers take the next seats."""
        number, players = self.finished_deals, self.players + len(newcomers)
        seating = Seating(number, tuple(ring), tuple(sorted(resting)))
        if self.over:
            raise OutOfTurn("the series is over")
        if seating == self.seating(number) and not newcomers:
            return self
        earlier = tuple(one for one in self.seatings if one.deal < number)
        seated = {*range(self.first_players), *ring, *(seat for one in earlier for seat in one.ring)}
        if (
            seated != set(range(players))
            or players > MOST_IN_AN_EVENING
            or not all(one in STARTING_TOTALS for one in newcomers)
        ):
            raise ImpossibleSeating("a seat without a player, or a newcomer without a seat")
        seating.check(self.rules)
        starts = (*self.newcomers, *newcomers)
        plain = Sheet(self.rules, players, self.first_dealer, self.rows[:number], starts, earlier)
        return plain if seating == plain.seating(number) else replace(plain, seatings=(*earlier, seating))
