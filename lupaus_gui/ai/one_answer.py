"""Whether a position has the one clear answer that a puzzle needs."""

from lupaus_gui.ai.coach import weighing_steps
from lupaus_gui.ai.playouts import Steps
from lupaus_gui.ai.tally import Effort
from lupaus_gui.ai.weighing import CLEAR, Weighing
from lupaus_gui.rules.table import View

DEEP = Effort(positions=20_000, tricks=3, error=0.3)


def one_answer(view: View, seeds: tuple[int, ...] = (1, 2)) -> Steps[Weighing | None]:
    """The last deep weighing, if they all have the same answer well clear of the rest."""
    weighing = None
    for seed in seeds:
        earlier, weighing = weighing, (yield from weighing_steps(view, DEEP, seed))
        if weighing.lead < CLEAR or (earlier and not earlier.plays_like_the_best(weighing.best)):
            return None
    return weighing
