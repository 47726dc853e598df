"""A series' review as it comes: first what is stored, and then whatever is missing or stale."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from lupaus_gui.play.coach_method import coach_method
from lupaus_gui.play.decisions import Choice, choices_in
from lupaus_gui.play.stored import stored_reviews
from lupaus_gui.play.thinking import coach
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import DealReview

_Judged = dict[int, tuple[DealReview, list[Choice]]]


class Reviewer(QObject):
    changed = Signal()

    def __init__(self, home: Home, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        assert isinstance(record.game, Series)
        self._home, self._record, self._series, self._worker = home, record, record.game, Worker(self, ai=True)
        self._judged: _Judged = {}
        self.fresh: set[int] = set()  # the deals that today's method has judged
        self.working = True

    @property
    def reviews(self) -> list[DealReview]:
        return [review for review, _ in self._judged.values()]

    def choices(self, number: int | None = None) -> list[Choice]:
        """In one deal or in all, in the order made."""
        return [one for deal in sorted(self._judged) if number in (None, deal) for one in self._judged[deal][1]]

    def start(self, first: int) -> None:
        """The deal of that number is judged before the others."""
        self.working = True
        self._worker.ask(self._read, partial(self._go_on, first), self._failed)

    def stop(self) -> None:
        self.working = False
        self._worker.cancel()
        self.changed.emit()

    def close(self) -> None:
        self._worker.close()

    def _read(self) -> tuple[_Judged, set[int]]:
        stored = stored_reviews(self._home, self._record)
        fresh = {number for number, review in stored.items() if review.coach == coach_method()}
        return {number: self._with_choices(review) for number, review in stored.items()}, fresh

    def _go_on(self, first: int, stored: tuple[_Judged, set[int]]) -> None:
        self._judged, self.fresh = self._judged | stored[0], self.fresh | stored[1]
        if not (due := set(range(self._series.sheet.finished_deals)) - self.fresh):
            self.stop()
            return
        self.changed.emit()
        job = self._home, self._record, sorted(due, key=lambda number: (number != first, number))
        self._worker.stream(lambda: coach().review_series(*job), self._keep, self.stop, self._failed)

    def _keep(self, review: DealReview | None) -> None:
        if review:
            self._judged[review.number] = self._with_choices(review)
            self.fresh.add(review.number)
            self.changed.emit()

    def _with_choices(self, review: DealReview) -> tuple[DealReview, list[Choice]]:
        return review, choices_in(review, self._series.deals[review.number]) or []

    def _failed(self, error: Exception) -> None:
        self.stop()
        raise error
