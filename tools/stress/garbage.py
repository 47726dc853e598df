"""Python's collector runs on whichever thread is allocating, and Qt's objects may be destroyed only on their own."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid, ownedByPython


@contextmanager
def no_qt_garbage() -> Iterator[None]:
    """Raises AssertionError if the block leaves a living Qt object for the collector to destroy."""
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        yield
        gc.collect()
        ours = (one for one in gc.garbage if isinstance(one, QObject | QGraphicsItem))
        living = [type(one).__name__ for one in ours if isValid(one) and ownedByPython(one)]
        assert not living, f"left to the collector: {living}"
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
