"""Rivals that suit the player's rating."""

from collections.abc import Sequence

from lupaus_gui.play.assessment import Assessment
from lupaus_gui.play.rating import LEVEL_MARKS
from lupaus_gui.rules.players import TABLE_SIZES, Level
from lupaus_gui.saves.settings import Preferences


def matched_levels(rating: float) -> tuple[Level, ...]:
    """By seat, from the two levels around the rating. At any table size their mean is as near to it as it can be."""
    below = [level for level, mark in LEVEL_MARKS.items() if mark <= rating][-1:]
    above = [level for level, mark in LEVEL_MARKS.items() if mark > rating][:1]
    levels: list[Level] = []
    for _ in range(TABLE_SIZES[-1] - 1):
        levels.append(min(below + above, key=lambda level: abs(mean_mark([*levels, level]) - rating)))
    return tuple(levels)


def mean_mark(levels: Sequence[Level]) -> float:
    return sum(LEVEL_MARKS[level] for level in levels) / len(levels)


def keep_match(preferences: Preferences, assessment: Assessment) -> None:
    """A new series must not wait for the library to be read."""
    if assessment.ratings:
        preferences.change(matched=matched_levels(assessment.ratings[-1].rating.value))
