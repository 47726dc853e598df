"""The coach at the table: it weighs while the person thinks, and so keeps the series' review up to date."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from lupaus_gui.play.game import Game, Phase
from lupaus_gui.play.stored import fresh_reviews
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview

_SETTLING_MS = 200  # for the table's first frame, which loading the coach would delay


class Judge(QObject):
    """It shows the person nothing, so the series stays unassisted. Practice is weighed for hints, and not stored."""

    reviewed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._game, self._worker = game, Worker(self, ai=True)
        self._position: Series | None = None
        self._closed = self._read = False
        self._reviews: dict[int, tuple[Deal, DealReview]] = {}
        QTimer.singleShot(_SETTLING_MS, self, self._begin)

    def review(self, number: int) -> DealReview | None:
        deal, review = self._reviews.get(number, (None, None))
        return review if deal is self._game.series.deals[number] else None

    @property
    def waiting(self) -> list[int]:
        """The finished deals that are known to have no review yet, the latest first."""
        finished = self._game.series.sheet.finished_deals if self._read else 0
        return [number for number in reversed(range(finished)) if not self.review(number)]

    def close(self) -> None:
        self._closed = True
        self._worker.close()

    def _begin(self) -> None:
        self._game.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        game = self._game
        # The dealing is left alone: it has most to move.
        if self._closed or game.series is self._position or game.phase in (Phase.DRAW, Phase.DEAL):
            return
        self._position = game.series
        if (file := game.session.file) and not self._read:
            self._worker.ask(partial(fresh_reviews, file.home, game.session.record), self._go_on)
        else:
            self._start()

    def _go_on(self, stored: dict[int, DealReview]) -> None:
        self._read = True
        self._reviews = {number: (self._game.series.deals[number], review) for number, review in stored.items()}
        self.reviewed.emit()
        self._start()

    def _start(self) -> None:
        self._worker.stream(
            partial(self._work, self._game.session.record, self._game.series.deal, self.waiting), self._keep
        )

    def _work(self, record: Record, deal: Deal, waiting: list[int]) -> Iterator[DealReview | None]:
        if not (deal.table.over or record.finished):
            yield from coach().ponder(deal)
        if waiting and (file := self._game.session.file):
            yield from coach().review_series(file.home, record, waiting)

    def _keep(self, review: DealReview | None) -> None:
        if review:
            self._reviews[review.number] = self._game.series.deals[review.number], review
            self.reviewed.emit()
