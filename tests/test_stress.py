"""Short, seeded forms of the runs in tools/stress."""

import pytest

from tools.stress import fuzz, kill, monkey


def test_random_input_breaks_nothing_and_reaches_copies_endings_and_corrections(window):
    runs = [monkey.Monkey(window, seed) for seed in (1, 2)]
    assert sum(one.run(900) for one in runs) > 0
    reached = runs[0].reached + runs[1].reached
    assert {"open_copy", "end_early", "correct", "SeriesScreen", "ScorekeeperScreen"} <= set(reached)


def test_a_killed_game_reopens_with_every_move_that_was_shown(home):
    assert kill.run(home, kills=6, seed=1) > 0


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_mutated_input_loads_or_is_refused(reader):
    outcomes = {fuzz.READERS[reader](data) for data in fuzz.mutations(reader, 1500, seed=1)}
    assert outcomes == {True, False}
