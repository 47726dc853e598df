"""The opponents and the coach. NumPy loads with this module."""

import linecache

from lupaus_gui.ai.one_answer import one_answer
from lupaus_gui.ai.opponent import choose
from lupaus_gui.play import coaching

linecache.clearcache()  # where PySide has just left all of NumPy's source


class CoachJobs:
    weigh = staticmethod(coaching.weigh)
    ponder = staticmethod(coaching.ponder)
    review_series = staticmethod(coaching.review_series)
    show = staticmethod(coaching.show)
    one_answer = staticmethod(one_answer)


class Minds:
    choose = staticmethod(choose)
    coach = CoachJobs()
