"""A series as it is kept: the game, and who played it when."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet


@dataclass(frozen=True)
class Record:
    players: tuple[Player, ...]
    game: Series | Sheet  # played against computers, or kept for a table with real cards
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    assisted: bool = False
    ended_early: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet if isinstance(self.game, Series) else self.game

    @property
    def played(self) -> bool:
        return isinstance(self.game, Series)

    @property
    def finished(self) -> bool:
        return self.ended_early or self.sheet.over

    def continues(self, earlier: "Record") -> bool:
        """Whether this is the same series as `earlier`, at the same move or a later one."""
        moves = earlier.moves
        return self._opening() == earlier._opening() and self.moves[: len(moves)] == moves

    def _opening(self) -> object:
        seed = self.game.seed if isinstance(self.game, Series) else None
        return self.started, self.game.rules, self.game.players, self.game.first_dealer, seed

    @property
    def moves(self) -> list[Move]:
        """Bids and cards, or in a kept series bids and trick counts."""
        if isinstance(self.game, Series):
            return [move for deal in self.game.deals for move in deal.table.moves]
        return [entry for row in self.game.rows for entry in (*row.bids, *row.tricks)]
