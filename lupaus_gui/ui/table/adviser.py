"""Hints and bid chances, on request."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from lupaus_gui.play.game import Game
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.players import PERSON
from lupaus_gui.text.coach_words import coach_words, decimal
from lupaus_gui.ui.table.moment import Action, Moment

if TYPE_CHECKING:
    from lupaus_gui.ai.coach import Forecast, Hint


class Adviser(QObject):
    """Advice is about one position, and goes when the position does."""

    changed = Signal()
    followed = Signal(object)  # the hinted move, which the person wants made

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._game, self._worker = game, Worker(self)
        self._position = game.series
        self._text = ""
        self._marked: Move | None = None
        self._captions: dict[Move, str] = {}
        self._asked = self._trusted = False  # for a hint, and for it to be followed as soon as it comes
        game.session.changed.connect(self._follow)

    @property
    def can_hint(self) -> bool:
        return self.can_forecast or self._game.can_play

    @property
    def can_forecast(self) -> bool:
        return self._game.can_bid and self._game.series.deal.table.bid_of(PERSON) is None

    def hint(self) -> None:
        view = self._game.series.deal.view(PERSON)
        self._asked = True
        self._worker.ask(lambda: coach().hint(view), self._hinted)
        self.changed.emit()

    def forecast(self) -> None:
        view = self._game.series.deal.view(PERSON)
        self._asked, self._trusted = self._marked is not None, False  # a hint that has not come is cancelled
        self._worker.ask(lambda: coach().forecasts(view), self._forecast)

    def close(self) -> None:
        self._worker.close()

    def advised(self, moment: Moment) -> Moment:
        if moment.deal is not self._position.deal or not (moment.can_bid or moment.can_play):
            return moment
        follow = Action(self.tr("Follow the hint"), self._trust) if self._asked else None
        prompt = self._text or moment.prompt
        return replace(moment, prompt=prompt, marked=self._marked, captions=self._captions, follow_hint=follow)

    def _trust(self) -> None:
        self._trusted = True
        if self._marked is not None:
            self.followed.emit(self._marked)

    def _follow(self) -> None:
        if self._game.series is not self._position:
            self._worker.cancel()
            self._position, self._text, self._marked, self._captions = self._game.series, "", None, {}
            self._asked = self._trusted = False

    def _hinted(self, hint: "Hint") -> None:
        self._marked = hint.move
        self._tell(coach_words.hint(hint))
        if self._trusted:
            self._trust()

    def _forecast(self, forecasts: "dict[int, Forecast]") -> None:
        self._captions = {
            bid: f"{coach_words.percent(chance)}\n{decimal(points)}" for bid, (chance, points) in forecasts.items()
        }
        self._tell(self.tr("Each bid's chance of being made, and its expected points."))

    def _tell(self, text: str) -> None:
        self._text = text
        self._game.session.mark_assisted()
        self.changed.emit()
