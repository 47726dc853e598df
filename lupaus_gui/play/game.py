"""A series against computers: whose turn it is, and how long each thing stays on the table."""

import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from lupaus_gui.play import pacing
from lupaus_gui.play.rest import Rest, sure_rest
from lupaus_gui.play.session import Session
from lupaus_gui.play.thinking import move_seed, opponent_move
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.players import PERSON, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.shuffle import draw_for_dealer
from lupaus_gui.rules.table import View
from lupaus_gui.saves.settings import Preferences

log = logging.getLogger(__name__)


class Phase(Enum):
    DRAW = auto()  # for the first dealer
    DEAL = auto()
    TURN = auto()
    TRICK = auto()  # a finished trick, before it is gathered
    SUMMARY = auto()
    STANDINGS = auto()


_PAUSES = {Phase.DRAW: pacing.DRAW, Phase.DEAL: pacing.DEALING, Phase.TRICK: pacing.TRICK}
_BRISK = 0.4  # of each pause, while the rest is played


class Game(QObject):
    """Moves the session on. The person's moves and the computers' both go through `_make`."""

    changed = Signal()
    opponent_failed = Signal()

    def __init__(
        self,
        session: Session,
        preferences: Preferences,
        parent: QObject | None = None,
        think: Callable[[View, Player, int], Move] = opponent_move,
    ) -> None:
        super().__init__(parent)
        self.session, self._preferences, self._think = session, preferences, think
        self.phase, self._draw_round = Phase.TURN, 0
        self._draw = draw_for_dealer(self.series.seed, self.series.players, self.series.deal.table.pack)[0]
        self._record, self._settings = session.record, preferences.now
        self._confirmed = self._paused = self._playing_out = False
        self.waits_at: set[Phase] = set()  # those that last until `proceed`, in place of their pause
        self._answer: Move | None = None  # the next move, where it is known and waits only for the pause
        self._worker = Worker(self, ai=True)
        self._pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._go_on)
        session.changed.connect(self._follow)
        preferences.changed.connect(self._follow_settings)

    def start(self) -> None:
        begun = self.series.sheet.rows
        self._enter(Phase.STANDINGS if self._record.finished else Phase.TURN if begun else Phase.DRAW)

    def close(self) -> None:
        """Leave the session for good. Another game may take it up."""
        self.session.changed.disconnect(self._follow)
        self._preferences.changed.disconnect(self._follow_settings)
        self._paused = True
        self._pause.stop()
        self._worker.close()

    @property
    def series(self) -> Series:
        series = self.session.record.game
        assert isinstance(series, Series)
        return series

    @property
    def drawn(self) -> dict[int, Card]:
        """By seat, while they draw for the first dealer."""
        return self._draw[self._draw_round] if self.phase is Phase.DRAW else {}

    @property
    def can_bid(self) -> bool:
        table = self.series.deal.table
        first_time = table.bidding and table.turn == PERSON
        return self.phase is Phase.TURN and (first_time or (table.open_bidder == PERSON and not self._confirmed))

    @property
    def can_play(self) -> bool:
        table = self.series.deal.table
        return self.phase is Phase.TURN and table.turn == PERSON and not table.bidding and not self._forced

    @property
    def awaits_confirmation(self) -> bool:
        has_bid = self.series.deal.table.open_bidder == PERSON
        return self._settings.confirm_moves and has_bid and self.can_bid and not self.can_play

    def move(self, move: Move) -> None:
        """The person's bid or card. Raises RuleError."""
        if not (self.can_play if isinstance(move, Card) else self.can_bid):
            raise OutOfTurn("the table is not asking for that")
        self._make(PERSON, move)

    @property
    def rest(self) -> Rest | None:
        """What the person is sure of, with a card to choose."""
        return sure_rest(self.series.deal.view(PERSON)) if self.can_play else None

    def play_the_rest(self) -> None:
        """The person's cards play themselves, briskly, to the end of the deal."""
        if self.rest:
            self._playing_out = self._confirmed = True
            self._enter(Phase.TURN)

    def hurry(self) -> None:
        """Cut the pause short. It ends from the event loop, so that a burst of input cannot run ahead."""
        if self._pause.isActive():
            self._pause.start(0)

    def proceed(self) -> None:
        """Confirm the bid, or leave a phase that waits, such as the deal's summary."""
        if self.awaits_confirmation:
            self._confirmed = True
            self._enter(Phase.TURN)
        elif self.phase in self.waits_at:
            self._go_on()
        elif self.phase is Phase.SUMMARY and self.series.over:
            self._enter(Phase.STANDINGS)
        elif self.phase is Phase.SUMMARY:
            self.session.commit(replace(self._record, game=self.series.dealt_on()))

    @property
    def can_take_back(self) -> bool:
        has_bid = self.series.deal.table.bid_of(PERSON) is not None
        return has_bid and not self._record.finished

    def take_back(self) -> None:
        if self.can_take_back and (earlier := self.series.taken_back(PERSON)):
            self.session.commit(replace(self._record, game=earlier, assisted=True))

    def pause(self, paused: bool) -> None:
        """While paused, nobody else moves."""
        if paused != self._paused:
            self._paused = paused
            self._enter(self.phase)

    @property
    def _forced(self) -> bool:
        deal = self.series.deal
        if self._playing_out and deal.table.turn == PERSON:
            return True
        if deal.table.bidding or len(deal.legal_moves()) > 1:
            return False
        return deal.last_trick or deal.table.turn != PERSON or self._settings.play_only_card

    def _make(self, seat: int, move: Move) -> None:
        self.session.commit(replace(self._record, game=self.series.after(seat, move)))

    def _follow(self) -> None:
        before, self._record = self._record, self.session.record
        assert isinstance(before.game, Series)
        if before.game is self.series and before.ended_early == self._record.ended_early:
            self.changed.emit()
            return
        self._confirmed = False
        went_on = self.series.deal.table.moves[:-1] == before.game.deal.table.moves
        self._playing_out &= went_on
        if self._record.ended_early:
            self._enter(Phase.STANDINGS)
        elif self.series.number != before.game.number:
            self._enter(Phase.DEAL)
        elif len(self.series.deal.table.tricks) > len(before.game.deal.table.tricks):
            self._enter(Phase.TRICK)
        else:
            self._enter(Phase.TURN)

    def _follow_settings(self) -> None:
        self._settings = self._preferences.now
        self._enter(self.phase)

    def _enter(self, phase: Phase) -> None:
        self._pause.stop()
        self._worker.cancel()
        self._answer = None
        self.phase = Phase.SUMMARY if phase is Phase.TURN and self.series.deal.table.over else phase
        if not (self._paused or self.phase in self.waits_at):
            if self.phase is Phase.TURN:
                self._begin_turn()
            elif self.phase in _PAUSES:
                self._wait(_PAUSES[self.phase])
        self.changed.emit()

    def _begin_turn(self) -> None:
        series = self.series
        table = series.deal.table
        if self.awaits_confirmation or (table.turn == PERSON and not self._forced):
            return
        if self.can_bid:
            self._wait(pacing.CHANGE_BID)
        else:
            self._wait(pacing.BID if table.bidding else pacing.CARD if table.trick else pacing.LEAD)
        if self._forced:
            self._answer = series.deal.legal_moves()[0]
            return
        thought = partial(self._think, series.view(table.turn), self._record.players[table.turn], move_seed(series))
        self._worker.ask(thought, self._answered, self._failed)

    def _wait(self, milliseconds: int) -> None:
        slowness = pacing.SLOWNESS[self._settings.pace] * (_BRISK if self._playing_out else 1)
        self._pause.start(round(milliseconds * slowness))

    def _answered(self, move: Move) -> None:
        if move not in self.series.deal.legal_moves():
            self._failed(ValueError(f"{move!r} is not a legal move"))
            return
        self._answer = move
        if not self._pause.isActive():
            self._go_on()

    def _failed(self, error: Exception) -> None:
        log.error("An opponent failed, and a legal move was made for it", exc_info=error)
        self.session.commit(replace(self._record, opponent_failed=True))
        self.opponent_failed.emit()
        self._answered(self.series.deal.legal_moves()[0])

    def _go_on(self) -> None:
        if self.phase is Phase.DRAW:
            if self._draw_round + 1 < len(self._draw):
                self._draw_round += 1
                self._enter(Phase.DRAW)
            else:
                self._enter(Phase.DEAL)
        elif self.phase is not Phase.TURN:
            self._enter(Phase.TURN)
        elif self._answer is not None:
            self._make(self.series.deal.table.turn, self._answer)
