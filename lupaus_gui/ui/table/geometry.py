"""Where things lie on the table, in units that scale with the window."""

from dataclasses import dataclass

LEAST_WIDTH, LEAST_HEIGHT = 760, 620
PLATE_WIDTH, PLATE_HEIGHT = 168, 54
LARGEST_TYPE = 2
HAND_CARD = 0.96  # sizes are multiples of the 100 by 140 card

Point = tuple[float, float]

# For each table size, the seats from the person's left round to the top; the rest mirror them.
# A seat has its side of the table, a shift along that side, and its card's place in the trick, in card units.
_SEATS: dict[int, list[tuple[str, float, Point]]] = {
    3: [("side", -70, (-58, -72))],
    4: [("side", 0, (-112, 0)), ("top", 0, (0, -74))],
    5: [("side", 35, (-114, 62)), ("top", -110, (-58, -80))],
    6: [("side", 52, (-114, 68)), ("side", -84, (-114, -78)), ("top", 0, (0, -84))],
    7: [("side", 52, (-114, 68)), ("side", -84, (-170, -76)), ("top", -98, (-57, -84))],
}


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
        return 0.8 if self.players <= 4 else 0.73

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

    def plate(self, seat: int) -> Point:
        if seat == 0:
            return max(12 + PLATE_WIDTH / 2, self.width / 2 - 400), self.height - 46
        side, shift, _, mirror = self._seat(seat)
        x, y = self.middle
        if side == "top":
            return x + mirror * shift, y - 164 - (self.height - LEAST_HEIGHT) / 5
        inset = 40 if self.players == 3 else 0
        return x - mirror * (min(x - 12 - PLATE_WIDTH / 2, 400) - inset), y + shift

    def bubble(self, seat: int) -> Point:
        """Where a seat's bid is spoken: beside its plate, towards the middle."""
        side, _, _, mirror = self._seat(seat)
        x, y = self.plate(seat)
        return (x, y + 54) if side == "top" else (x + mirror * (PLATE_WIDTH / 2 + 30), y)

    def in_trick(self, seat: int) -> Point:
        across, down, mirror = 0.0, 76.0, 1
        if seat:
            _, _, (across, down), mirror = self._seat(seat)
        x, y = self.middle
        return x + mirror * across * self.trick_card, y + down * self.trick_card

    def in_hand(self, index: int, count: int) -> tuple[float, float, float]:
        """The centre and angle of a card in the person's fan."""
        left = self.plate(0)[0] + PLATE_WIDTH / 2 + 64
        step = min(58, (self.width - 74 - left) / max(1, count - 1))
        reach = step * (count - 1) / 2
        along = index * step - reach
        return max(self.width / 2, left + reach) + along, self.hand_y + along**2 / 5600, along / 44

    def _seat(self, seat: int) -> tuple[str, float, Point, int]:
        mirrored = seat > self.players / 2
        return *_SEATS[self.players][(self.players - seat if mirrored else seat) - 1], -1 if mirrored else 1
