from itertools import count
from threading import current_thread

import pytest
from PySide6.QtCore import QObject

from lupaus_gui.play.worker import Worker


@pytest.fixture
def worker(qapp):
    owner = QObject()
    yield (worker := Worker(owner))
    worker.close()


def counting(log):
    for number in range(3):
        log.append(f"made {number}")
        yield number


def test_a_job_rests_while_its_result_is_shown(qtbot, worker):
    log = []
    worker.stream(lambda: counting(log), lambda number: log.append(f"shown {number}"), lambda: log.append("done"))
    qtbot.waitUntil(lambda: "done" in log)
    assert log == [f"{act} {number}" for number in range(3) for act in ("made", "shown")] + ["done"]


def test_a_new_job_wakes_a_resting_one_and_ends_it(qtbot, worker):
    log = []
    worker.stream(lambda: counting(log), lambda _: worker.ask(lambda: "new", log.append), lambda: log.append("done"))
    qtbot.waitUntil(lambda: "new" in log)
    assert log == ["made 0", "new"]


def test_the_workers_of_the_ai_share_a_thread_that_outlasts_them(qtbot):
    owner, threads = QObject(), []
    for asked in (1, 2):
        worker = Worker(owner, ai=True)
        worker.ask(current_thread, threads.append)
        qtbot.waitUntil(lambda asked=asked: len(threads) == asked)
        worker.close()
    assert threads[0] is threads[1]


def test_an_endless_job_holds_up_no_other_on_its_thread(qtbot):
    owner, answers = QObject(), []
    endless, other = Worker(owner, ai=True), Worker(owner, ai=True)
    endless.stream(count, lambda _: None)
    other.stream(lambda: "abc", answers.append)
    qtbot.waitUntil(lambda: answers == ["a", "b", "c"])
    endless.close()
    other.close()


def test_closing_waits_for_a_job_to_tidy_up_on_its_thread(qtbot, worker):
    threads = []

    def job():
        try:
            while True:
                yield current_thread()
        finally:
            threads.append(("tidied", current_thread()))

    worker.stream(job, threads.append)
    qtbot.waitUntil(lambda: bool(threads))
    worker.close()
    assert threads[-1] == ("tidied", threads[0])


def test_a_job_that_waits_for_the_first_frame_never_starts_if_its_screen_is_left(qtbot, worker):
    owner, log = QObject(), []
    left = Worker(owner)
    left.stream_once_drawn(lambda: log.append("left") or (), log.append)
    left.close()
    worker.stream_once_drawn(lambda: ["kept"], log.append)
    qtbot.waitUntil(lambda: bool(log))
    assert log == ["kept"]
