"""One mover's position in plain numbers, for the players that think about one deal at a time."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import above, beaters, each_card, playable
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import sure_tricks


class Situation(NamedTuple):
    """Cards are bits, and sets of them masks."""

    players: int
    later: int  # the seats that move after this one, in the bidding or in the trick
    left: int  # tricks, with the one under way
    need: int  # the bid less the tricks taken
    trumps: int
    duty: int  # the suit that it must play for want of the suit led, or 0
    led: int  # the suit, or 0 on lead
    best: int  # the card that is taking the trick
    hand: int
    unseen: int

    @staticmethod
    def of(deals: Deals) -> list["Situation"]:
        """By deal."""
        parts = {
            "players": deals.terms.players,
            "later": deals.terms.players - 1 - deals.position,
            "left": deals.tricks_left,
            "need": ((deals.bids - deals.taken) * deals.mover).sum(1),
            "trumps": deals.terms.trumps,
            "duty": deals.terms.duty,
            "led": deals.led,
            "best": deals.best,
            "hand": deals.hand * ~deals.terms.forehead,
            "unseen": deals.unseen,
        }
        rows = zip(*(parts[name].tolist() for name in Situation._fields), strict=True)
        return [Situation._make(row) for row in rows]

    @property
    def legal(self) -> list[int]:
        return each_card(playable(self.hand, self.led, self.duty))

    @property
    def sure(self) -> int:
        """The tricks that its trumps take however they are played."""
        if not self.hand & self.trumps:
            return 0
        return int(sure_tricks(np.array([self.hand]), np.array([self.unseen]), np.array([self.trumps]))[0])

    def beats(self, card: int) -> bool:
        """Whether the card would be the best of the trick so far."""
        return bool(card & beaters(self.best, self.trumps))

    def is_trump(self, card: int) -> bool:
        return bool(card & self.trumps)

    def higher_out(self, card: int) -> int:
        """How many unseen cards of its suit rank above it."""
        return (self.unseen & above(card)).bit_count()

    def slot(self, card: int) -> int:
        """Its place among `Deals.choices()`."""
        return (self.hand & card - 1).bit_count()
