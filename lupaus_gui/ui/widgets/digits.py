"""Typing a bid or a count of tricks, which may have two digits."""

from PySide6.QtCore import QObject, QTimer, Signal


class Digits(QObject):
    """A 1 waits for a second digit where the number can be 10 or more. Any other digit is a number at once."""

    entered = Signal(int)  # it may be too large, which is for the rules to say
    waiting_changed = Signal(bool)

    def __init__(self, parent: QObject, patience_ms: int = 0) -> None:
        """A 1 that has waited for `patience_ms` is entered. With no patience given, it waits for ever."""
        super().__init__(parent)
        self.waiting = False
        self._patience = QTimer(self, singleShot=True, interval=patience_ms)
        self._patience.timeout.connect(self.finish)

    def type(self, digit: int, largest: int) -> None:
        if self.waiting:
            self.forget()
            self.entered.emit(10 + digit)
        elif digit == 1 and largest >= 10:
            self.waiting = True
            if self._patience.interval():
                self._patience.start()
            self.waiting_changed.emit(True)
        else:
            self.entered.emit(digit)

    def finish(self) -> None:
        """Enter the 1 that waits."""
        self.forget()
        self.entered.emit(1)

    def forget(self) -> None:
        if self.waiting:
            self.waiting = False
            self._patience.stop()
            self.waiting_changed.emit(False)
