"""Weighings that any thread can take up, leave and come back to, so that no position is weighed twice."""

from threading import Lock

from lupaus_gui.ai import coach
from lupaus_gui.ai.playouts import Steps
from lupaus_gui.ai.weighing import Weighing
from lupaus_gui.rules.table import View

_KEPT, _KEPT_UNFINISHED = 128, 3  # an unfinished one holds a megabyte or two
_lock = Lock()
_finished: dict[View, Weighing] = {}
_unfinished: dict[View, Steps[Weighing]] = {}


def pondered(view: View) -> Steps[Weighing]:
    while True:
        with _lock:
            if weighing := _finished.get(view):
                return weighing
            steps = _unfinished.pop(view, None) or coach.weighing_steps(view)
            try:
                next(steps)
                _unfinished[view] = steps
            except StopIteration as end:
                _finished[view] = end.value
            for kept, most in ((_finished, _KEPT), (_unfinished, _KEPT_UNFINISHED)):
                if len(kept) > most:
                    del kept[next(iter(kept))]
        yield
