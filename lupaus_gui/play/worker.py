"""A thread for work that must not hold up the window."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache, partial
from threading import Semaphore
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

T = TypeVar("T")
_LONGEST_REST_SECONDS = 0.1


def _raise(error: Exception) -> None:
    raise error


@cache
def _lasting_thread(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, f"lupaus-{name}")


class Worker(QObject):
    """Runs one job at a time. A new job cancels the one before, and a cancelled job's answers are dropped.

    Callbacks run on the GUI thread. The owner calls `close` before it goes.
    Workers of one `name` take turns on one thread. The C library keeps freed memory by thread, and a search frees much.
    """

    _answered = Signal(int, object)

    def __init__(self, parent: QObject, name: str = "") -> None:
        super().__init__(parent)
        self._thread = _lasting_thread(name) if name else ThreadPoolExecutor(1, "lupaus-worker")
        self._shared, self._jobs = bool(name), list[Future[None]]()
        self._request, self._taken = 0, Semaphore(0)
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(
        self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[Exception], object] = _raise
    ) -> None:
        self.stream(lambda: [job()], done, failed=failed)

    def stream(
        self,
        job: Callable[[], Iterable[T]],
        each: Callable[[T], object],
        done: Callable[[], object] = lambda: None,
        failed: Callable[[Exception], object] = _raise,
    ) -> None:
        """Hand over the job's results one by one. Cancelling takes effect between them.

        The job rests while each is shown: taking turns at Python's lock would make that several times slower.
        """
        self.cancel()
        self._taken = Semaphore(0)
        request, taken = self._request, self._taken

        def show(result: T) -> None:
            try:
                each(result)
            finally:
                taken.release()

        def work() -> None:
            try:
                for result in job() if request == self._request else ():
                    self._answered.emit(request, partial(show, result))
                    taken.acquire(timeout=_LONGEST_REST_SECONDS)
                    if request != self._request:
                        return
                self._answered.emit(request, done)
            except Exception as error:
                self._answered.emit(request, partial(failed, error))

        self._jobs = [*(job for job in self._jobs if not job.done()), self._thread.submit(work)]

    def cancel(self) -> None:
        self._request += 1
        self._taken.release()

    def close(self) -> None:
        self.cancel()
        wait([job for job in self._jobs if not job.cancel()])
        if not self._shared:
            self._thread.shutdown()

    @Slot(int, object)
    def _deliver(self, request: int, callback: Callable[[], object]) -> None:
        if request == self._request:
            callback()
