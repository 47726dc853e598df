"""Letter keys on any keyboard layout.

Qt matches a shortcut without Ctrl to a non-Latin layout only on some systems, and a key's text on none.
"""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from lupaus_gui.ui.widgets.screen import LETTERS, Screen

# The keys at the places of the table's letters on a QWERTY keyboard
_SCAN_CODES = {16: "Q", 19: "R", 20: "T", 30: "A", 35: "H", 36: "J", 37: "K", 38: "L", 46: "C", 48: "B"}
_MAC_VIRTUAL_KEYS = {12: "Q", 15: "R", 17: "T", 0: "A", 4: "H", 38: "J", 40: "K", 37: "L", 8: "C", 11: "B"}
_XKB_OFFSET = 8  # X11 and Wayland add it to a scan code
_PLAIN = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


def typed(event: QKeyEvent) -> str:
    """A Latin letter counts wherever it lies. Any other sign on a letter's key is that letter, as is Greek's `;`."""
    text = event.text().upper()
    if not text or (text.isascii() and text.isalnum()) or event.modifiers() & ~_PLAIN:
        return text
    system: str = sys.platform
    if system == "darwin":  # where Qt gives no scan code
        return _MAC_VIRTUAL_KEYS.get(event.nativeVirtualKey(), text)
    return _SCAN_CODES.get(event.nativeScanCode() - (0 if system == "win32" else _XKB_OFFSET), text)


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
