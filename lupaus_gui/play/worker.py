"""Threads for work that must not hold up the window."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal, Slot

_Callback = Callable[[], object]


def _raise(error: Exception) -> None:
    raise error


@cache
def _ai_thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "lupaus-ai")


def _results[T](job: Callable[[], Iterable[T]]) -> Generator[T]:
    yield from job()


class Worker(QObject):
    """Runs one job at a time. A new job cancels the one before, and a cancelled job's answers are dropped.

    Callbacks run on the GUI thread. The owner calls `close` before it goes.
    All that may use the `ai` takes turns on one lasting thread, a result at a time. So an opponent waits for the coach
    only a few milliseconds, and there is one heap of NumPy's freed memory, which the C library keeps by thread.
    """

    _answered = Signal(int, object)

    def __init__(self, parent: QObject, *, ai: bool = False) -> None:
        super().__init__(parent)
        self._thread = _ai_thread() if ai else ThreadPoolExecutor(1, "lupaus-worker")
        self._shared, self._request, self._tasks = ai, 0, list[Future[object]]()
        self._unwind: _Callback | None = None  # ends a stream that is cut short
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask[T](
        self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[Exception], object] = _raise
    ) -> None:
        self.cancel()
        self._run(lambda: partial(done, job()), failed)

    def stream[T](
        self,
        job: Callable[[], Iterable[T]],
        each: Callable[[T], object],
        done: _Callback = lambda: None,
        failed: Callable[[Exception], object] = _raise,
    ) -> None:
        """Hand over the job's results one by one. Cancelling takes effect between them.

        The job rests while each is shown: taking turns at Python's lock would make that several times slower.
        """
        self.cancel()
        results = _results(job)
        self._unwind = results.close
        self._advance(results, each, done, failed)

    def stream_once_drawn[T](
        self, job: Callable[[], Iterable[T]], each: Callable[[T], object], done: _Callback = lambda: None
    ) -> None:
        """For a screen that is being built, whose first frame would otherwise share Python's lock with the job."""
        self.cancel()
        request = self._request

        def start() -> None:
            QCoreApplication.sendPostedEvents()  # the layout and the frame, which a timer may overtake
            self._deliver(request, partial(self.stream, job, each, done))

        QTimer.singleShot(0, self, start)

    def cancel(self) -> None:
        self._request += 1
        if unwind := self._unwind:
            self._unwind = None
            self._submit(unwind)

    def close(self) -> None:
        self.cancel()
        wait(self._tasks)
        if not self._shared:
            self._thread.shutdown()

    def _advance[T](
        self, results: Iterator[T], each: Callable[[T], object], done: _Callback, failed: Callable[[Exception], object]
    ) -> None:
        request = self._request

        def show(result: T) -> None:
            try:
                each(result)
            finally:
                if request == self._request:
                    self._advance(results, each, done, failed)

        self._run(lambda: next((partial(show, result) for result in results), done), failed)

    def _run(self, work: Callable[[], _Callback], failed: Callable[[Exception], object]) -> None:
        """The work returns what the GUI thread is to do next."""
        request = self._request

        def task() -> None:
            try:
                if request == self._request:
                    self._answered.emit(request, work())
            except Exception as error:
                self._answered.emit(request, partial(failed, error))

        self._submit(task)

    def _submit(self, task: _Callback) -> None:
        self._tasks = [*(one for one in self._tasks if not one.done()), self._thread.submit(task)]

    @Slot(int, object)
    def _deliver(self, request: int, callback: _Callback) -> None:
        if request == self._request:
            callback()
