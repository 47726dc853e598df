"""Everything that the table shows, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lupaus_gui.models.words import words
from lupaus_gui.play.game import Beat
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import Table, Trick

Key = Move | str
"""Names a thing on the table: a card, a bid, or a button or a piece by its word."""


class Action(NamedTuple):
    key: str
    label: str
    default: bool = False  # Enter alone chooses it


@dataclass(frozen=True)
class Moment:
    players: tuple[Player, ...]
    series: Series
    beat: Beat = Beat.TURN
    draw_round: int = 0
    can_bid: bool = False
    can_play: bool = False
    prompt: str = ""
    actions: tuple[Action, ...] = ()  # under the summary or the standings, or beside the prompt
    tools: tuple[Action, ...] = ()  # in the corner, from the bottom up
    footnote: str = ""  # under the standings
    looking_back: bool = False  # at the last trick
    open_hands: bool = False
    marked: Move | None = None
    captions: Mapping[Move, str] = field(default_factory=dict)  # a line or two for a bid, a few letters for a card

    @property
    def table(self) -> Table:
        return self.series.deal.table

    @property
    def shown_trick(self) -> Trick | None:
        """The finished trick that lies face up, if one does."""
        return self.table.tricks[-1] if self.table.tricks and (self.looking_back or self.beat is Beat.TRICK) else None

    def name(self, seat: int) -> str:
        return words.name(self.players[seat].name)
