"""Hints and bid chances, on request."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from lupaus_gui.ai.weighing import Weighing
from lupaus_gui.play.game import Game
from lupaus_gui.play.judge import Judge
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.table import View
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.words import decimal
from lupaus_gui.ui.table.moment import Action, Moment


class Adviser(QObject):
    """Advice is about one position, and goes when the position does."""

    changed = Signal()
    followed = Signal(object)  # the hinted move, which the person wants made

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._game, self._worker, self.judge = game, Worker(self, ai=True), Judge(game)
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
        self._worker.stream(lambda: coach().weigh(view), partial(self._hinted, view))
        self.changed.emit()

    def forecast(self) -> None:
        view = self._game.series.deal.view(PERSON)
        self._asked, self._trusted = self._marked is not None, False  # a hint that has not come is cancelled
        self._worker.stream(lambda: coach().weigh(view), self._forecast)

    def close(self) -> None:
        self._worker.close()
        self.judge.close()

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

    def _hinted(self, view: View, weighing: Weighing | None) -> None:
        if weighing:
            self._marked = weighing.best
            self._captions = self._captions | (coach_words.takes(view, weighing) if view.table.bidding else {})
            self._tell(coach_words.hint(view, weighing, self._game.session.record.players))
            if self._trusted:
                self._trust()

    def _forecast(self, weighing: Weighing | None) -> None:
        if weighing:
            self._captions = self._captions | {
                one.move: f"{coach_words.percent(one.chance)}\n{decimal(one.points[PERSON])}"
                for one in weighing.options
            }
            self._tell(self.tr("Each bid's chance of being made, and its expected points."))

    def _tell(self, text: str) -> None:
        self._text = text
        self._game.session.mark_assisted()
        self.changed.emit()
