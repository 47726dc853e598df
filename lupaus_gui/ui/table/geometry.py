"""Where things lie on the table, in units that scale with the window."""

from dataclasses import dataclass
from typing import NamedTuple

LEAST_WIDTH, LEAST_HEIGHT = 760, 620
PLATE_WIDTH, PLATE_HEIGHT = 168, 54
LARGEST_TYPE = 2
HAND_CARD = 0.96  # sizes are multiples of the 100 by 140 card

Point = tuple[float, float]


class _Seat(NamedTuple):
    """Each card of a trick lies before its owner, and all in a ring."""

    on_top: bool  # or else at the side
    shift: float  # of the plate, along its side of the table
    card_shift: float  # of the card, likewise
    reach: float = 1  # at the side: how much of the way from the middle to the plate the card lies


# For each table size, the seats from the person's left round to the top. The rest mirror them.
_SEATS = {
    3: [_Seat(False, -70, -70, 0.92)],
    4: [_Seat(False, 0, -14, 0.84), _Seat(True, 0, 0)],
    5: [_Seat(False, 38, 36), _Seat(True, -104, -72)],
    6: [_Seat(False, 54, 45, 0.92), _Seat(False, -78, -66), _Seat(True, 0, 0)],
    7: [_Seat(False, 54, 46, 0.9), _Seat(False, -74, -62), _Seat(True, -98, -70)],
}
_TRICK_CARDS = {3: 0.8, 4: 0.73, 5: 0.73, 6: 0.66, 7: 0.66}


@dataclass(frozen=True)
class Geometry:
    width: float
    height: float
    players: int
    large: float = 1  # how many times its usual size the type should be, where there is room

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2 - 16

    @property
    def stock(self) -> Point:
        return 48, 56

    @property
    def trick_card(self) -> float:
        return _TRICK_CARDS[self.players]

    @property
    def hand_y(self) -> float:
        return self.height - 87

    @property
    def above_hand(self) -> float:
        """The lowest that a prompt or a row of bids reaches, leaving room for a lifted card."""
        return self.height - 176

    @property
    def between_bubbles(self) -> float:
        """The width that is free in the middle while bids are spoken."""
        return min(420, self.width - 2 * self.bubble(1)[0] - 48) if self.players > 3 else 420

    @property
    def tools(self) -> Point:
        """Under the person's plate."""
        return self.plate(0)[0], self.height - 25

    def plate(self, seat: int) -> Point:
        if seat == 0:
            return max(12 + PLATE_WIDTH / 2, self.width / 2 - 400), self.height - 78
        place, mirror = self._seat(seat)
        x, y = self.middle
        if place.on_top:
            return x + mirror * place.shift, y - 164 - self._spare / 5
        inset = 40 if self.players == 3 else 0
        return x - mirror * (min(x - 12 - PLATE_WIDTH / 2, 360) - inset), y + place.shift * self._spread

    def bubble(self, seat: int) -> Point:
        """Where a seat's bid is spoken: beside its plate, towards the middle."""
        place, mirror = self._seat(seat)
        x, y = self.plate(seat)
        return (x, y + 54) if place.on_top else (x + mirror * (PLATE_WIDTH / 2 + 30), y)

    def in_trick(self, seat: int) -> Point:
        x, y = self.middle
        half_width, half_height = 50 * self.trick_card, 70 * self.trick_card
        if seat == 0:
            return x, y + (96 if self.players <= 4 else 106) + self._spare / 4 - half_height
        (place, mirror), (plate_x, plate_y) = self._seat(seat), self.plate(seat)
        if place.on_top:
            return x + mirror * place.card_shift, plate_y + PLATE_HEIGHT / 2 + 11 + half_height
        across = abs(plate_x - x) - PLATE_WIDTH / 2 - 11 - half_width
        return x - mirror * across * place.reach, y + place.card_shift * self._spread

    def in_hand(self, index: int, count: int) -> tuple[float, float, float]:
        """The centre and angle of a card in the person's fan."""
        left = self.plate(0)[0] + PLATE_WIDTH / 2 + 64
        step = min(58, (self.width - 74 - left) / max(1, count - 1))
        reach = step * (count - 1) / 2
        along = index * step - reach
        return max(self.width / 2, left + reach) + along, self.hand_y + along**2 / 5600, along / 44

    @property
    def _spare(self) -> float:
        return self.height - LEAST_HEIGHT

    @property
    def _spread(self) -> float:
        return 1 + self._spare / 700

    def _seat(self, seat: int) -> tuple[_Seat, int]:
        mirrored = seat > self.players / 2
        return _SEATS[self.players][(self.players - seat if mirrored else seat) - 1], -1 if mirrored else 1
