"""Who sits where at a real table, which can change between deals."""

from typing import NamedTuple

from lupaus_gui.rules.errors import ImpossibleSeating
from lupaus_gui.rules.house import HouseRules

MOST_IN_AN_EVENING = 14  # those who have left among them
STARTING_TOTALS = range(-9999, 10_000)


class Seating(NamedTuple):
    """It holds from its deal on, and the turn to deal passes round its ring."""

    deal: int
    ring: tuple[int, ...]  # the seats at the table, clockwise, ending with the dealer
    resting: tuple[int, ...] = ()  # those of them who sit out this one deal

    @staticmethod
    def first(players: int, dealer: int) -> "Seating":
        return Seating(0, (*range(dealer + 1, players), *range(dealer + 1)))

    def at(self, deal: int) -> "Seating":
        turns = (deal - self.deal) % len(self.ring)
        return self if deal == self.deal else Seating(deal, self.ring[turns:] + self.ring[:turns])

    @property
    def bidders(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.ring if seat not in self.resting) if self.resting else self.ring

    @property
    def clockwise(self) -> tuple[int, ...]:
        """The ring as it is written down: from the seat that came first."""
        start = self.ring.index(min(self.ring))
        return self.ring[start:] + self.ring[:start]

    def check(self, rules: HouseRules) -> None:
        """Raises ImpossibleDeal if the pack cannot serve the table, and ImpossibleSeating for other faults."""
        for seats in (self.bidders, self.ring):
            rules.check_table(len(seats))
        if len(set(self.ring)) < len(self.ring) or not set(self.resting) <= set(self.ring[:-1]):
            raise ImpossibleSeating("nobody sits in two places, and the dealer plays")
