"""A mistake played out on the table, first the person's way and then the better way."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from lupaus_gui.play import pacing
from lupaus_gui.play.decisions import Choice
from lupaus_gui.play.game import Phase
from lupaus_gui.rules.deal import Deal
from lupaus_gui.saves.settings import Pace
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.table.moment import Moment

_LOOK = 3000  # milliseconds at the normal pace, for the hands and for the result
_BRISK = 0.8


class Showing(QObject):
    changed = Signal()

    def __init__(self, start: Moment, choice: Choice, ways: tuple[Deal, Deal], pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self._frames: list[tuple[Moment, int]] = []
        for better, (move, way) in enumerate(zip((choice.made, choice.best), ways, strict=True)):
            first, *rest = (
                replace(start, deal=deal, open_hands=True, prompt=coach_words.way(bool(better), move, deal.table))
                for deal in way.history()[choice.decision.step :]
            )
            asking = replace(first, marked=move, can_bid=first.table.bidding, can_play=not first.table.bidding)
            self._frames += [(asking, _LOOK), *map(_timed, rest)]
        self._now, self._slowness = 0, _BRISK * max(pacing.SLOWNESS[pace], pacing.SLOWNESS[Pace.FAST])
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._wait()

    @property
    def moment(self) -> Moment:
        return self._frames[self._now][0]

    def step(self, by: int) -> None:
        """By hand, after which it no longer runs by itself."""
        self.stop()
        self._now = min(len(self._frames) - 1, max(0, self._now + by))
        self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()

    def _go_on(self) -> None:
        self.step(1)
        self._wait()

    def _wait(self) -> None:
        if self._now + 1 < len(self._frames):
            self._timer.start(round(self._frames[self._now][1] * self._slowness))


def _timed(moment: Moment) -> tuple[Moment, int]:
    if moment.table.tricks and not moment.table.trick:
        return replace(moment, phase=Phase.TRICK), _LOOK if moment.table.over else pacing.TRICK
    return moment, pacing.CARD
