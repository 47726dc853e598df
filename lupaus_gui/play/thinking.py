"""The boundary behind which the AI and NumPy load: on the worker thread, and not before the first screen."""

from typing import TYPE_CHECKING
from zlib import crc32

from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import View

if TYPE_CHECKING:
    from lupaus_gui.play.minds import CoachJobs, Minds


def move_seed(series: Series) -> int:
    """Too short to tell anything of the shuffle, and the same on every machine."""
    return crc32(f"{series.seed} {series.number} {len(series.deal.table.moves)}".encode()) & 0xFFFF


def opponent_move(view: View, player: Player, seed: int) -> Move:
    assert player.level
    return _minds().choose(view, player.level, player.temper, seed, habit=player.habit)


def coach() -> CoachJobs:
    return _minds().coach


def _minds() -> type[Minds]:
    from lupaus_gui.play.minds import Minds

    return Minds
