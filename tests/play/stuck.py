from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

from lupaus_gui.play import coaching, pondering


@contextmanager
def coach_stuck():
    """Its weighings take step after step, and get nowhere until the block ends."""
    freed = Event()

    def pondered(view):
        while not freed.wait(0.005):
            yield
        return (yield from pondering.pondered(view))

    try:
        with patch.object(coaching, "pondered", pondered):
            yield
    finally:
        freed.set()
