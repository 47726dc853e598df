"""Windows cannot rename or replace a file while anything reads it: a virus scanner, or the game's own worker.

Nor can it open one that Qt has just renamed into place, and has yet to close.
"""

from collections.abc import Callable
from contextlib import suppress
from time import sleep

from lupaus_gui import system

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)  # seconds


def patiently[T](attempt: Callable[[], T]) -> T:
    for pause in _PAUSES if system.WINDOWS else ():
        with suppress(PermissionError):
            return attempt()
        sleep(pause)
    return attempt()
