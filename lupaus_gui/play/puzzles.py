"""Which puzzle comes next."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum, auto
from random import Random

from lupaus_gui.play.posing import Posed, pose
from lupaus_gui.play.rating import LEVEL_MARKS
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.puzzle_log import Attempt, PuzzleLog
from lupaus_gui.saves.puzzles import Grade, Puzzle, shipped_puzzles
from lupaus_gui.saves.reviews import Fault

# Each is marked at the weakest level that solves it.
_MARKS = dict(zip(Grade, (LEVEL_MARKS[level] for level in (Level.CASUAL, Level.SKILLED, Level.EXPERT)), strict=True))
_STEP, _REACH = 50, 110  # in rating: the most that one answer moves the level, and how far from it puzzles are drawn
_EVEN_ODDS = 150  # a level so far under a puzzle's mark solves it half of the time
_LEANING = 3  # how many times likelier a puzzle of the costliest kind is
_LONGEST_WAIT = 32  # days


class Theme(Enum):
    MIXED = auto()
    BIDDING = auto()
    LEADING = auto()
    TAKING = auto()  # or ducking. Two themes would give the answer away
    KEEPING = auto()
    MISTAKES = auto()  # the player's own, of any kind

    def has(self, puzzle: Puzzle) -> bool:
        """Of the shipped ones."""
        fault, players = puzzle.decision.fault, len(puzzle.hands)
        match self:
            case Theme.BIDDING:
                return len(puzzle.bids) < players
            case Theme.LEADING:
                return len(puzzle.bids) == players and puzzle.decision.step % players == 0
            case Theme.TAKING:
                return fault in (Fault.TOO_SOON, Fault.LET_GO)
            case Theme.KEEPING:
                return fault in (Fault.KEPT_DANGER, Fault.MISSED_VOID, Fault.SPENT_WINNER)
        return self is Theme.MIXED


class Puzzles:
    """As they stand by one log. `rating` is the player's at the table."""

    def __init__(self, log: PuzzleLog, rating: float) -> None:
        self._own = {name: one for name, one in log.own.items() if one}
        self._tries = defaultdict[str, list[Attempt]](list)
        self.solved = len({one.name for one in log.attempts if one.right})
        self.in_a_row, self.level = 0, rating
        for attempt in log.attempts:
            self._tries[attempt.name].append(attempt)
            self.in_a_row = (self.in_a_row + 1) * attempt.right
            if attempt.grade:
                expected = 1 / (1 + 10 ** ((_MARKS[attempt.grade] - _EVEN_ODDS - self.level) / 400))
                self.level += _STEP * (attempt.right - expected)

    def due(self, now: datetime) -> list[str]:
        """New mistakes, and then each that was missed: after a day, two days, four, and so on until it is solved."""
        missed = (
            (name, tries)
            for name, tries in self._tries.items()
            if not any(one.right for one in tries) and (name in self._own or name in shipped_puzzles())
        )
        again = (
            name
            for name, tries in missed
            # A try that seems to lie ahead was made by a wrong clock.
            if abs(now.date() - tries[-1].at.astimezone(now.tzinfo).date())
            >= timedelta(min(2 ** (len(tries) - 1), _LONGEST_WAIT))
        )
        return [*(name for name in self._own if name not in self._tries), *again]

    def next(self, theme: Theme, weakness: Fault | None, now: datetime, rng: Random) -> Posed | None:
        """None if the theme is the player's mistakes, and none is due."""
        for name, puzzle in self._candidates(theme, weakness, now, rng):
            if posed := pose(puzzle, name in self._own, len(self._tries.get(name, ()))):
                return posed
        return None

    def _candidates(
        self, theme: Theme, weakness: Fault | None, now: datetime, rng: Random
    ) -> Iterator[tuple[str, Puzzle]]:
        shipped = shipped_puzzles()
        if theme is Theme.MISTAKES or (theme is Theme.MIXED and sum(map(len, self._tries.values())) % 2):
            yield from ((name, self._own.get(name) or shipped[name]) for name in self.due(now))
        if themed := {name: one for name, one in shipped.items() if theme.has(one)}:
            fewest = min(len(self._tries.get(name, ())) for name in themed)
            fresh = [pair for pair in themed.items() if len(self._tries.get(pair[0], ())) == fewest]
            level = min(max(self.level, _MARKS[Grade.EASY] - _REACH), _MARKS[Grade.HARD] + _REACH)
            near = {grade: 2 ** -(((mark - level) / _REACH) ** 2) for grade, mark in _MARKS.items()}
            weights = [near[one.grade] * (_LEANING if one.decision.fault is weakness else 1) for _, one in fresh]
            yield from rng.choices(fresh, weights)
