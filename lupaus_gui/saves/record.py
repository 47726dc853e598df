"""A series as it is kept: the game, and who played it when."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from os import urandom
from typing import Any

from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.daily import Daily
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.sequence import sequence_at


@dataclass(frozen=True)
class History:
    """How a series came to be as it is. Empty until the series is first changed, and in version 1 files."""

    sittings: Mapping[str, int] = field(default_factory=dict)  # the changes made in each, under a random name
    last_played: datetime | None = None
    sequence: int = 0  # of the latest move
    first_sequence: int = 0  # of the first card


@dataclass(frozen=True)
class Record:
    players: tuple[Player, ...]
    game: Series | Sheet  # played against computers, or kept for a table with real cards
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    assisted: bool = False
    ended_early: bool = False
    identity: str = field(default_factory=lambda: urandom(16).hex())  # the same in every copy and version of the series
    guest: bool = False  # somebody else's, and so outside the statistics
    opponent_failed: bool = False
    history: History = field(default_factory=History, compare=False)
    title: str = ""  # of an evening with real cards
    later_keys: Mapping[str, Any] = field(default_factory=dict, compare=False)  # a later release's, written back
    daily: Daily | None = None

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet if isinstance(self.game, Series) else self.game

    @property
    def played(self) -> bool:
        return isinstance(self.game, Series)

    @property
    def invitation(self) -> Invitation | None:
        return Invitation(self.game.code, self.players[1:]) if isinstance(self.game, Series) else None

    @property
    def finished(self) -> bool:
        return self.ended_early or self.sheet.over

    @property
    def last_played(self) -> datetime:
        return self.history.last_played or self.started

    @property
    def sequence(self) -> int:
        return self.history.sequence or sequence_at(self.started)

    @property
    def has_played_cards(self) -> bool:
        return isinstance(self.game, Series) and bool(self.game.deals[0].table.plays)

    @property
    def first_sequence(self) -> int:
        """0 until a card has been played."""
        return self.history.first_sequence or (sequence_at(self.started) if self.has_played_cards else 0)

    @property
    def moves(self) -> list[Move]:
        """Bids and cards, or in a kept series bids and trick counts."""
        if isinstance(self.game, Series):
            return [move for deal in self.game.deals for move in deal.table.moves]
        return [entry for row in self.game.rows for entry in (*row.bids, *row.tricks)]
