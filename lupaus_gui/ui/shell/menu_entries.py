"""What a menu is made of."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

Keys = QKeySequence.StandardKey | str


class Menu(Enum):
    """Those in which a screen can have an entry."""

    GAME = auto()
    COACH = auto()
    HELP = auto()


class Entry(NamedTuple):
    name: str
    text: str
    command: Callable[[], object]
    keys: Keys = ""
    role: QAction.MenuRole = QAction.MenuRole.NoRole
