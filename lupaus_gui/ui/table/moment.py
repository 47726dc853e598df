"""Everything that the table shows, as one value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from lupaus_gui.play.game import Phase
from lupaus_gui.play.mood import Mood
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.rules.table import Table, Trick
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.table.signs import Icon


@dataclass(frozen=True)
class Action:
    """A button on the table. It is known by its label."""

    label: str
    run: Callable[[], object] = field(compare=False)
    default: bool = False  # Enter alone chooses it


@dataclass(frozen=True, kw_only=True)
class Tool(Action):
    """A small button for a menu command."""

    icon: Icon
    enabled: bool = field(compare=False)
    lit: bool = field(default=False, compare=False)  # what it opens is open


class Kind(Enum):
    FACTS = auto()
    BALANCE = auto()  # of the bids against the tricks
    HOUSE_RULES = auto()
    PROMPT = auto()
    RESULTS = auto()
    FOCUS_RING = auto()
    LEAD = auto()
    CROWN = auto()
    LESSON = auto()
    OUTLINE = auto()
    ARROW = auto()
    PLATE = auto()  # of a seat, as are the next four
    PLACE = auto()
    REMARK = auto()
    SPOKEN_BID = auto()
    PLAYED_CARD = auto()
    MARK = auto()  # of the move made, and of the best one
    CAPTION = auto()  # of a card, by its number


@dataclass(frozen=True)
class Part:
    """Something on the table that is only looked at."""

    kind: Kind
    of: int = 0


Key = Move | Action | Part
"""Names a thing on the table."""


class Lesson(NamedTuple):
    title: str
    text: str
    about: tuple[Key, ...] = ()  # what it points at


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
    tools: tuple[Tool, ...] = ()
    footnote: str = ""  # under the standings, or the coach's line in a deal's summary
    looking_back: bool = False  # at the last trick
    open_hands: bool = False
    marked: Move | None = None
    made: Move | None = None  # in a review: the person's move, beside the best one, which is `marked`
    deck: DeckStyle = field(default_factory=DeckStyle)  # for the cards in a sentence. The view sets it
    captions: Mapping[Move, str] = field(default_factory=dict)  # a line or two for a bid, a few letters for a card
    follow_hint: Action | None = None  # what Enter alone does once a hint has been asked for. It has no button
    moods: Mapping[int, Mood] = field(default_factory=dict)  # by seat, as are the remarks
    remarks: Mapping[int, str] = field(default_factory=dict)
    lesson: Lesson | None = None  # it has room at a table of three

    @staticmethod
    def of(players: tuple[Player, ...], series: Series) -> Moment:
        return Moment(players, series.deal, series.sheet, series.number)

    @property
    def table(self) -> Table:
        return self.deal.table

    @property
    def shown_trick(self) -> Trick | None:
        """The finished trick that lies face up, if one does."""
        return self.table.tricks[-1] if self.table.tricks and (self.looking_back or self.phase is Phase.TRICK) else None

    @property
    def on_the_table(self) -> dict[int, Card]:
        """The cards of the trick that shows, by seat and in the order played."""
        leader, cards = self.shown_trick[:2] if self.shown_trick else (self.table.leader, self.table.trick)
        playing = self.phase in (Phase.TURN, Phase.TRICK) or self.looking_back
        return {(leader + turn) % self.table.players: card for turn, card in enumerate(cards) if playing}

    @property
    def shows_results(self) -> bool:
        return self.phase in (Phase.SUMMARY, Phase.STANDINGS) and not self.looking_back

    @property
    def winners(self) -> tuple[int, ...]:
        """Who is ahead in the series. Nobody is until a deal has been finished."""
        return self.sheet.winners if self.sheet and self.sheet.finished_deals else ()

    @property
    def heading(self) -> str:
        return words.deal_of(self.number, len(self.sheet.sizes)) if self.sheet else ""

    def name(self, seat: int) -> str:
        return words.name(self.players[seat].name)
