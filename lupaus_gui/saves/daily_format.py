"""The `daily` of a `.lupaus` file."""

from collections.abc import Sequence
from datetime import MAXYEAR, MINYEAR, date

from msgspec import Struct

from lupaus_gui.rules.daily import Daily, daily_code
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.game_format import WrittenGame, read_game, written_game


class WrittenDaily(Struct):
    day: date
    on_time: bool
    expert: WrittenGame | None = None


def written_daily(daily: Daily) -> WrittenDaily:
    return WrittenDaily(daily.day, daily.on_time, written_game(daily.expert) if daily.expert else None)


def read_daily(written: WrittenDaily, game: Series | Sheet, players: Sequence[Player]) -> Daily:
    """Raises as `read_game` does."""
    if written.day.year in (MINYEAR, MAXYEAR):
        raise ValueError(f"the calendar does not reach {written.day}")
    code = daily_code(written.day)
    if not isinstance(game, Series) or game.code != code:
        raise ValueError(f"the cards are not those of {written.day}")
    if written.expert is None:
        return Daily(written.day, written.on_time)
    expert = read_game(written.expert, game.rules, players)
    if not isinstance(expert, Series) or expert.code != code or not expert.over:
        raise ValueError("the expert did not play these cards to the end")
    return Daily(written.day, written.on_time, expert)
