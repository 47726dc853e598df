"""The commands on the library as a whole: opening files, and the queue of long jobs that backups join."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from lupaus_gui.play.worker import Worker
from lupaus_gui.saves.home import Home, shown_name
from lupaus_gui.saves.opening import Outcome, Report, claim_many, open_many
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.dialogs.files import ask_what_to_open, local_path
from lupaus_gui.ui.shell.open_series import OpenSeries
from lupaus_gui.ui.widgets.notices import Notices

_NAMED = 3  # files in one notice


class Job(NamedTuple):
    doing: str
    steps: Callable[[], Iterator[Any]]
    done: Callable[[Any], object]  # given the last step
    path: Path = Path()  # to name if it is refused


class FileCommands(QObject):
    list_requested = Signal()
    library_changed = Signal()
    settings_restored = Signal()

    def __init__(self, window: QWidget, home: Home, preferences: Preferences, notices: Notices) -> None:
        super().__init__(window)
        self._window, self.home, self._preferences = window, home, preferences
        self.series, self._notices = OpenSeries(window, home, preferences, notices), notices
        self._worker, self._jobs = Worker(self), deque[Job]()
        self._step: object = None

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    def close_worker(self) -> None:
        self.series.close_worker()
        self._worker.close()

    def open(self) -> None:
        self.open_files(ask_what_to_open(self._window))

    def open_files(self, paths: Sequence[Path]) -> None:
        """One opens at its table, and several go to the list."""
        if len(paths) == 1:
            self.series.open_file(paths[0])
        elif paths:
            self.list_requested.emit()
            self.queue(Job(self.tr("Opening the files…"), partial(open_many, self.home, paths), self._opened))

    def open_urls(self, urls: Sequence[QUrl]) -> None:
        self.open_files([local_path(url) for url in urls if url.isLocalFile()])

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.home.folder))

    def tell_fault(self, topic: str, text: str) -> None:
        self._notices.tell(topic, text, (self.tr("Show the saves and the log"), self.show_folder))

    def tell_damaged_settings(self) -> None:
        if damaged := self._preferences.damaged:
            text = self.tr("The settings could not be read, so the defaults are in use.")
            if self._preferences.dropped:
                text = self.dropped(self._preferences.dropped)
            self.tell_fault("settings", f"{text} " + self.tr("The file is kept as {name}.").format(name=damaged.name))

    def queue(self, job: Job) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._start()

    def _start(self) -> None:
        job = self._jobs[0]
        self._notices.tell("library", job.doing, (self.tr("Stop"), self._end))
        self._worker.stream(
            job.steps,
            partial(setattr, self, "_step"),
            lambda: self._end(partial(job.done, self._step)),
            lambda error: self._end(partial(self._notices.tell_failure, error, job.path)),
        )

    def _end(self, tell: Callable[[], object] = lambda: None) -> None:
        self._worker.cancel()
        self._jobs.popleft()
        self._notices.clear("library")
        if self._jobs:
            self._start()
        self.library_changed.emit()
        tell()

    def _opened(self, report: Report) -> None:
        text, offer = self.counts(report), None
        if guests := report.guests:
            text += " " + self.tr("A guest's, and so outside your statistics: {count}.").format(count=len(guests))
            offer = self.tr("They are mine"), partial(self._claim, guests)
        self._notices.clear("report")
        self._notices.tell("report", text, offer)
        self.tell_refused(report)

    def _claim(self, paths: set[Path]) -> None:
        self._notices.clear("report")
        self.queue(Job(self.tr("Opening the files…"), partial(claim_many, self.home, paths), self.tell_refused))

    def counts(self, report: Report) -> str:
        counts = [self.tr("New series: {count}.").format(count=report.outcomes.count(Outcome.NEW))]
        for outcome, text in (
            (Outcome.LATER, self.tr("Brought up to date: {count}.")),
            (Outcome.PARTED, self.tr("Parted from yours, so both versions are kept: {count}.")),
        ):
            if count := report.outcomes.count(outcome):
                counts.append(text.format(count=count))
        return " ".join(counts)

    def dropped(self, names: list[str]) -> str:
        return self.tr("These settings could not be read, and are left out: {names}.").format(
            names=some(names, most=10)
        )

    def tell_refused(self, report: Report) -> None:
        if causes := [f"{shown_name(path)}: {words.refusal(one.cause, one.detail)}" for path, one in report.refused]:
            self._notices.tell("file", some(causes, " "))


def some(texts: list[str], between: str = ", ", most: int = _NAMED) -> str:
    return between.join(text[:300] for text in texts[:most]) + (f" (+{len(texts) - most})" if texts[most:] else "")
