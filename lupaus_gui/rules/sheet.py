"""The score sheet. It is computed from bids and tricks alone, so it serves a played series and real cards alike."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lupaus_gui.rules.errors import OutOfTurn, TricksDoNotAddUp
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.table import place_of, seat_at


class Row(NamedTuple):
    """One deal's entries so far, both in the order of bidding: from the dealer's left."""

    bids: tuple[int, ...] = ()
    tricks: tuple[int, ...] = ()


class Cell(NamedTuple):
    """One seat in one deal. Points and total come when the deal is finished."""

    bid: int | None = None
    tricks: int | None = None
    points: int | None = None
    total: int | None = None

    @property
    def made(self) -> bool:
        return self.points is not None and self.bid == self.tricks


@dataclass(frozen=True)
class Sheet:
    rules: HouseRules
    players: int
    first_dealer: int
    rows: tuple[Row, ...] = ()  # only the last can be unfinished

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.players)

    def dealer(self, number: int) -> int:
        return (self.first_dealer + number) % self.players

    def row(self, number: int) -> Row:
        return self.rows[number] if number < len(self.rows) else Row()

    @property
    def finished_deals(self) -> int:
        """Which is also the number of the deal under way."""
        return sum(len(row.tricks) == self.players for row in self.rows)

    @property
    def over(self) -> bool:
        return self.finished_deals == len(self.sizes)

    @cached_property
    def cells(self) -> tuple[tuple[Cell, ...], ...]:
        """By deal and seat, for every deal of the series."""
        totals, lines = [0] * self.players, []
        for number in range(len(self.sizes)):
            row, line = self.row(number), []
            for seat in range(self.players):
                place = place_of(self.dealer(number), seat, self.players)
                if len(row.tricks) == self.players:
                    points = self.rules.points(row.bids[place], row.tricks[place])
                    totals[seat] += points
                    line.append(Cell(row.bids[place], row.tricks[place], points, totals[seat]))
                else:
                    line.append(Cell(*(entries[place] if place < len(entries) else None for entries in row)))
            lines.append(tuple(line))
        return tuple(lines)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(line[seat].points or 0 for line in self.cells) for seat in range(self.players))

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
        return seat_at(self.dealer(number), len(row.bids) + len(row.tricks), self.players)

    def possible_tricks(self, number: int, row: Row) -> range:
        """The trick counts that can come next. The last player has what is left."""
        left = self.sizes[number] - sum(row.tricks)
        return range(left if len(row.tricks) == self.players - 1 else 0, left + 1)

    def extended(self, number: int, row: Row, entry: int) -> Row:
        """The row with its next bid or trick count."""
        if len(row.bids) < self.players:
            self.rules.check_bid(self.players, self.sizes[number], row.bids, entry)
            return Row((*row.bids, entry))
        if len(row.tricks) == self.players:
            raise OutOfTurn("the deal is finished")
        if entry not in self.possible_tricks(number, row):
            raise TricksDoNotAddUp(f"the tricks must add up to {self.sizes[number]}")
        return Row(row.bids, (*row.tricks, entry))

    def with_row(self, number: int, row: Row) -> "Sheet":
        """The sheet with a row written or corrected. Every entry is checked."""
        if not 0 <= number <= self.finished_deals or number >= len(self.sizes):
            raise OutOfTurn(f"deal {number + 1} has not been reached")
        checked = Row()
        for entry in (*row.bids, *row.tricks):
            checked = self.extended(number, checked, entry)
        if checked != row or (number < len(self.rows) - 1 and len(row.tricks) < self.players):
            raise OutOfTurn(f"deal {number + 1} is incomplete")
        return replace(self, rows=(*self.rows[:number], *([row] if row.bids else []), *self.rows[number + 1 :]))
