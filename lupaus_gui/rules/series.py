"""A series of deals, all of whose cards follow from one seed."""

from dataclasses import dataclass, replace
from functools import cached_property

from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import check_played_table
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.rules.shuffle import draw_for_dealer, shuffled
from lupaus_gui.rules.table import Table, View, seat_at


@dataclass(frozen=True)
class Series:
    rules: HouseRules
    players: int
    seed: int
    first_dealer: int
    deals: tuple[Deal, ...]  # the finished ones, and the one under way

    @staticmethod
    def start(rules: HouseRules, players: int, seed: int) -> "Series":
        check_played_table(players)
        rules.hand_sizes(players)  # refuses an impossible table
        return Series(rules, players, seed, draw_for_dealer(seed, players, rules.pack(players))[1], ()).dealt_on()

    @property
    def code(self) -> SeriesCode:
        return SeriesCode(self.rules, self.players, self.seed)

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def number(self) -> int:
        """Of the latest deal, from 0."""
        return len(self.deals) - 1

    @property
    def over(self) -> bool:
        return self.sheet.over

    @cached_property
    def sheet(self) -> Sheet:
        rows = tuple(_row(deal.table) for deal in self.deals if deal.table.bids)
        return Sheet(self.rules, self.players, self.first_dealer, rows)

    def view(self, seat: int) -> View:
        return replace(self.deal.view(seat), totals=self.sheet.totals, deals_after=self.sheet.sizes[self.number + 1 :])

    def after(self, seat: int, move: Move) -> "Series":
        """The series after the seat's move. A finished deal lies on the table until `dealt_on`."""
        return self.at(self.number, self.deal.after(seat, move))

    def dealt_on(self) -> "Series":
        """The series with its next deal dealt, if the last one is finished and another is due."""
        number, sheet = len(self.deals), self.sheet
        if sheet.over or sheet.finished_deals < number:
            return self
        pack = shuffled(self.seed, f"deal {number}")
        deal = Deal.from_pack(pack, self.rules, self.players, sheet.dealer(number), sheet.sizes[number], number)
        return self.at(number, deal)

    def at(self, number: int, deal: Deal) -> "Series":
        """The series with `deal` as its latest deal, under that number."""
        return replace(self, deals=(*self.deals[:number], deal))

    def taken_back(self, seat: int) -> "Series | None":
        """The series before the seat's latest choice in the deal under way, if it has made one."""
        for earlier in reversed(self.deal.history()[:-1]):
            if earlier.table.turn == seat and (earlier.table.bidding or len(earlier.legal_moves()) > 1):
                return self.at(self.number, earlier)
        return None


def _row(table: Table) -> Row:
    seats = (seat_at(table.dealer, place, table.players) for place in range(table.players))
    return Row(table.bids, tuple(map(table.taken_by, seats)) if table.over else ())
