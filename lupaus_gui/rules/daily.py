"""The series of the day. Every machine and every release must deal the same, so nothing here may change."""

from dataclasses import dataclass, replace
from datetime import date

from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import OPPONENTS, PERSON, Level
from lupaus_gui.rules.series import Series

DAILY_RULES = HouseRules(Order.DOWN, largest_hand=7)
DAILY_RIVALS = tuple(replace(rival, level=Level.SKILLED) for rival in OPPONENTS[:3])
_FIRST_SEED = 2**40  # far above the seed of any ordinary new series


def daily_code(day: date) -> SeriesCode:
    return SeriesCode(DAILY_RULES, 1 + len(DAILY_RIVALS), _FIRST_SEED + day.toordinal())


@dataclass(frozen=True)
class Daily:
    day: date
    on_time: bool  # begun no later than its day, by the local date of that moment
    expert: Series | None = None  # the same series with the expert in the person's seat, once that is worked out

    @property
    def par(self) -> tuple[int, ...]:
        """By deal."""
        return tuple(cells[PERSON].points or 0 for cells in self.expert.sheet.cells) if self.expert else ()
