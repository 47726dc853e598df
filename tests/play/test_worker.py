from threading import current_thread

import pytest
from PySide6.QtCore import QObject

from lupaus_gui.play import worker as module
from lupaus_gui.play.worker import Worker


@pytest.fixture
def worker(qapp, monkeypatch):
    monkeypatch.setattr(module, "_LONGEST_REST_SECONDS", 60)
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


def test_workers_of_one_name_share_a_thread_that_outlasts_them(qtbot):
    owner, threads = QObject(), []
    for count in (1, 2):
        worker = Worker(owner, "shared")
        worker.ask(current_thread, threads.append)
        qtbot.waitUntil(lambda count=count: len(threads) == count)
        worker.close()
    assert threads[0] is threads[1]
