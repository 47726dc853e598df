"""Letter keys on any keyboard layout.

Qt matches a shortcut without Ctrl to a non-Latin layout only on some systems, and a key's text on none.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from lupaus_gui.system.keys import letter_at
from lupaus_gui.ui.widgets.screen import LETTERS, Screen

_PLAIN = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


def typed(event: QKeyEvent) -> str:
    """A Latin letter counts wherever it lies. Any other sign on a letter's key is that letter, as is Greek's `;`."""
    text = event.text().upper()
    if not text or (text.isascii() and text.isalnum()) or event.modifiers() & ~_PLAIN:
        return text
    return letter_at(event) or text


class LetterCommands(QObject):
    """Does what a letter's menu entry would have done, when the key has got past the menus to one of the widgets."""

    def __init__(self, screen: Screen, *widgets: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and not event.isAutoRepeat():
            letter = "" if event.modifiers() & ~_PLAIN else typed(event)
            for command, run in self._screen.offers().items() if letter in LETTERS.values() else ():
                if LETTERS.get(command) == letter:
                    run()
                    return True
        return False
