"""What the game needs on Windows. Each of these does nothing more than usual elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from lupaus_gui import system

if sys.platform == "win32":
    import ctypes

_ANY_PROCESS = -1


def shortest_switch_interval() -> float:
    """Windows waits for Python's lock in whole milliseconds. Less is no wait at all, and the threads fight for it."""
    return 0.001 if system.WINDOWS else 0.0005


def give_up_the_foreground() -> None:
    """A window in the background may come forward only if the program that the user has just started allows it."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


@contextmanager
def last_words_in_a_box() -> Iterator[None]:
    """The installed game has no console. If the block prints and exits, a box shows what it printed."""
    if sys.stdout and sys.stderr:
        yield
        return
    printed = StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            yield
    except SystemExit as ending:
        _app = QApplication.instance() or QApplication(sys.argv[:1])
        icon = QMessageBox.Icon.Warning if ending.code else QMessageBox.Icon.NoIcon
        box = QMessageBox(icon, "Lupaus", printed.getvalue().strip())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
        raise
