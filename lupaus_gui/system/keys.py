"""Each system's codes for the keys, and its own shortcuts."""

from PySide6.QtGui import QKeyEvent, QKeySequence

from lupaus_gui import system

# The keys at the places of the table's letters on a QWERTY keyboard
_SCAN_CODES = {16: "Q", 19: "R", 20: "T", 30: "A", 35: "H", 36: "J", 37: "K", 38: "L", 46: "C", 48: "B"}
_MAC_VIRTUAL_KEYS = {12: "Q", 15: "R", 17: "T", 0: "A", 4: "H", 38: "J", 40: "K", 37: "L", 8: "C", 11: "B"}
_XKB_OFFSET = 8  # X11 and Wayland add it to a scan code


def letter_at(event: QKeyEvent) -> str | None:
    """The table's letter that a QWERTY keyboard has at this key's place."""
    if not system.MACOS:
        return _SCAN_CODES.get(event.nativeScanCode() - (0 if system.WINDOWS else _XKB_OFFSET))
    code = event.nativeVirtualKey()  # Qt gives no scan code there
    made_by_a_program = code == 0 and event.text().isascii()  # such a press has no code, and 0 is also A's
    return None if made_by_a_program else _MAC_VIRTUAL_KEYS.get(code)


def delete_keys() -> list[QKeySequence]:
    """A Mac laptop has no Delete key. Qt's standard keys will not do: on X11 they take Ctrl+D from the menu."""
    return [QKeySequence("Del"), *([QKeySequence("Ctrl+Backspace")] if system.MACOS else [])]


def full_screen_keys() -> list[QKeySequence]:
    """The menu shows the first. On a Mac, F11 shows the desktop."""
    f11 = QKeySequence("F11")
    own = [keys for keys in QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen) if keys != f11]
    return [*own, f11] if system.MACOS else [f11, *own]
