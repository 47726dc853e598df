"""The boundary behind which the AI and NumPy load: on the worker thread, and not before the first screen."""

from typing import TYPE_CHECKING

from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.table import View

if TYPE_CHECKING:
    from lupaus_gui.play.coaching import CoachJobs


def opponent_move(view: View, player: Player, seed: int) -> Move:
    from lupaus_gui.ai.opponent import choose

    assert player.level
    return choose(view, player.level, player.temper, seed, habit=player.habit)


def coach() -> "CoachJobs":
    from lupaus_gui.play.coaching import CoachJobs

    return CoachJobs()
