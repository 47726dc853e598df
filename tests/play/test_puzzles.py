from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from lupaus_gui.ai.coach import weigh
from lupaus_gui.play.posing import pose
from lupaus_gui.play.puzzles import Puzzles, Theme
from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.house import HouseRules, Trump
from lupaus_gui.rules.players import TABLE_SIZES
from lupaus_gui.saves.backup import back_up, restore
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.puzzle_log import Attempt, PuzzleLog, add_to_log, decode_log, read_log
from lupaus_gui.saves.puzzles import Grade, shipped_puzzles
from lupaus_gui.saves.reviews import Fault

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
SHIPPED = list(shipped_puzzles().values())
OF_CARDS = [one for one in SHIPPED if one.plays]


def drawn(log, rating=1300, theme=Theme.MIXED, weakness=None, times=60):
    puzzles, rng = Puzzles(log, rating), Random(1)
    return [puzzles.next(theme, weakness, NOW, rng).puzzle for _ in range(times)]


def test_the_shipped_puzzles_are_many_varied_and_clear():
    assert len(SHIPPED) >= 500
    for players in TABLE_SIZES:
        assert {one.grade for one in SHIPPED if len(one.hands) == players} == set(Grade)
    for theme in list(Theme)[:-1]:
        assert sum(map(theme.has, SHIPPED)) >= 10
    assert min(pose(one, False, 0).weighing.lead for one in SHIPPED) >= 2


@pytest.mark.parametrize("tried", [1, 2, 3])
def test_other_suits_keep_the_answer(tried):
    first, again = (pose(OF_CARDS[tried], False, times) for times in (0, tried))
    assert again.weighing.best.rank == first.weighing.best.rank
    assert again.weighing.best.suit != first.weighing.best.suit
    view = again.deal.view(0)
    assert [one.move for one in again.weighing.options] == list(view.legal_moves())
    assert again.weighing.plays_like_the_best(weigh(view).best)


def test_a_fixed_trump_keeps_its_suit():
    spades = next(one for one in OF_CARDS if one.trump is Suit.SPADES)
    puzzle = replace(spades, turned="", rules=HouseRules(trump=Trump.SPADES))
    assert {pose(puzzle, True, tried).deal.table.trump for tried in range(4)} == {Suit.SPADES}


@pytest.mark.parametrize(
    "change", [{"plays": "AS AS AS"}, {"hands": ("AS", "AS", "AS")}, {"dealer": 9}, {"bids": ()}, {"hands": ()}]
)
def test_an_unsound_puzzle_is_passed_over(change):
    broken = replace(OF_CARDS[0], **change)
    assert Puzzles(PuzzleLog(own={"x": broken}), 1300).next(Theme.MISTAKES, None, NOW, Random(0)) is None


def test_a_miss_comes_back_at_growing_intervals_until_it_is_solved():
    puzzle, day, waits = SHIPPED[0], NOW, []
    log = PuzzleLog(own={puzzle.name: puzzle})
    assert Puzzles(log, 1300).due(day) == [puzzle.name]
    for _ in range(4):
        log |= PuzzleLog([Attempt(puzzle.name, day, False)])
        waits.append(next(days for days in range(99) if Puzzles(log, 1300).due(day + timedelta(days))))
        day += timedelta(waits[-1])
    assert waits == [1, 2, 4, 8]
    log |= PuzzleLog([Attempt(puzzle.name, day, True)])
    assert not Puzzles(log, 1300).due(day + timedelta(999))
    assert log.own == {puzzle.name: None}


def test_puzzles_suit_the_level_and_lean_to_the_weakness():
    assert Counter(one.grade for one in drawn(PuzzleLog(), 1100)).most_common(1)[0][0] is Grade.EASY
    solved = PuzzleLog([Attempt(one.name, NOW, True, one.grade) for one in SHIPPED[:80]])
    later = drawn(solved, 1100)
    assert sum(one.grade is Grade.EASY for one in later) < 5
    assert not {one.name for one in later} & {one.name for one in SHIPPED[:80]}
    plain, leaning = (drawn(PuzzleLog(), weakness=fault, times=150) for fault in (None, Fault.LET_GO))
    plain, leaning = (sum(one.decision.fault is Fault.LET_GO for one in some) for some in (plain, leaning))
    assert leaning > 1.5 * plain
    assert all(not one.plays for one in drawn(PuzzleLog(), theme=Theme.BIDDING))


def test_a_backup_carries_the_log_and_merges_it(home, tmp_path):
    here, there = Attempt("a", NOW, True), Attempt("b", NOW, False)
    add_to_log(home, PuzzleLog([here], {"own": SHIPPED[0]}))
    add_to_log(other := Home(tmp_path / "other"), PuzzleLog([there]))
    list(back_up(home, path := tmp_path / "backup.zip"))
    for _ in range(2):
        list(restore(other, path))
    assert read_log(other)[0] == PuzzleLog([there, here], {"own": SHIPPED[0]})


def test_the_sample_of_version_2_opens_whole():
    log = decode_log((Path(__file__).parents[1] / "saves" / "puzzles-2.json").read_bytes())
    assert [(one.right, one.grade) for one in log.attempts] == [(True, Grade.EASY), (False, None)]
    assert [bool(one and pose(one, True, 1)) for one in log.own.values()] == [True, True, False]


def test_a_damaged_log_is_put_aside_and_one_saved_by_an_editor_opens(home):
    log = add_to_log(home, PuzzleLog([Attempt("a", NOW, True)]))
    home.puzzles.write_bytes(b"\xef\xbb\xbf" + home.puzzles.read_bytes() + b"\r\n")
    assert read_log(home) == (log, None)
    home.puzzles.write_bytes(torn := home.puzzles.read_bytes()[:-9])
    empty, kept = read_log(home)
    assert (empty, kept.read_bytes()) == (PuzzleLog(), torn)


@pytest.mark.parametrize(
    ("good", "bad"),
    [(b"2027-01-04T12:01:00+02", b"0001-01-01T00:00:00+23"), (b"0.78", b"1e308")],
    ids=["time", "figure"],
)
def test_a_log_with_a_value_that_would_overflow_is_damaged(good, bad):
    with pytest.raises(ValueError, match=r"attempts|own"):
        decode_log((Path(__file__).parents[1] / "saves" / "puzzles-2.json").read_bytes().replace(good, bad))


def test_a_puzzle_whose_best_move_loses_is_not_posed():
    puzzle = OF_CARDS[0]
    losses = tuple(lost + 5 for lost in puzzle.decision.losses)
    assert pose(replace(puzzle, decision=replace(puzzle.decision, losses=losses)), True, 0) is None
