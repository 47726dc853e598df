"""Short, seeded forms of the runs in tools/stress."""

import pytest
from PySide6.QtCore import QTimer

from tools.stress import fuzz, kill, monkey
from tools.stress.garbage import no_qt_garbage


def test_random_input_breaks_nothing_and_reaches_copies_endings_and_corrections(window):
    runs = [monkey.Monkey(window, seed) for seed in (1, 2)]
    assert sum(one.run(900) for one in runs) > 0
    reached = runs[0].reached + runs[1].reached
    assert {"open_copy", "end_early", "correct", "SeriesScreen", "ScorekeeperScreen"} <= set(reached)


def test_a_qt_object_in_a_circle_of_references_is_found(qapp):
    with pytest.raises(AssertionError, match="QTimer"), no_qt_garbage():
        timer = QTimer()
        timer.itself = timer
        del timer


def test_a_killed_game_keeps_all_that_it_had_shown(tmp_path):
    assert kill.run(tmp_path, kills=len(kill.VICTIMS), seed=1).total() > 0


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_mutated_input_loads_or_is_refused(reader):
    read, samples = fuzz.READERS[reader]
    assert set(map(read, fuzz.mutations(samples, 300 if reader == "backup" else 1500, seed=1))) == {True, False}
