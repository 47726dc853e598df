"""Everything that the table shows, as one value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.rules.table import Table, Trick
from lupaus_gui.text.words import words


@dataclass(frozen=True)
class Action:
    """A button on the table. It is known by its label."""

    label: str
    run: Callable[[], object] = field(compare=False)
    default: bool = False  # Enter alone chooses it


class Kind(Enum):
    FACTS = auto()
    HOUSE_RULES = auto()
    PROMPT = auto()
    RESULTS = auto()
    FOCUS_RING = auto()
    PLATE = auto()  # of a seat, as are the next two
    SPOKEN_BID = auto()
    PLAYED_CARD = auto()
    CAPTION = auto()  # of a card, by its number


@dataclass(frozen=True)
class Part:
    """Something on the table that is only looked at."""

    kind: Kind
    of: int = 0


Key = Move | Action | Part
"""Names a thing on the table."""


@dataclass(frozen=True)
class Moment:
    players: tuple[Player, ...]
    deal: Deal
    sheet: Sheet | None = None  # of the series, if the deal is part of one
    number: int = 0  # of the deal on that sheet
    phase: Phase = Phase.TURN
    drawn: Mapping[int, Card] = field(default_factory=dict)  # by seat, in the draw for the first dealer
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
    follow_hint: Action | None = None  # what Enter alone does once a hint has been asked for. It has no button

    @staticmethod
    def of(players: tuple[Player, ...], series: Series) -> "Moment":
        return Moment(players, series.deal, series.sheet, series.number)

    @property
    def table(self) -> Table:
        return self.deal.table

    @property
    def shown_trick(self) -> Trick | None:
        """The finished trick that lies face up, if one does."""
        return self.table.tricks[-1] if self.table.tricks and (self.looking_back or self.phase is Phase.TRICK) else None

    @property
    def winners(self) -> tuple[int, ...]:
        """Who is ahead in the series. Nobody is until a deal has been finished."""
        return self.sheet.winners if self.sheet and self.sheet.finished_deals else ()

    def name(self, seat: int) -> str:
        return words.name(self.players[seat].name)
