"""Typing a bid or a count of tricks."""

from PySide6.QtCore import QObject, Signal


class Digits(QObject):
    """Each digit is a whole number, so that quick typing never runs two together. After a plus it is ten more."""

    entered = Signal(int)  # it may be too large, which is for the rules to say
    waiting_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting = False

    @staticmethod
    def takes(typed: str) -> bool:
        return typed == "+" or typed.isdecimal()

    def type(self, typed: str) -> None:
        if typed == "+":
            self.waiting = True
            self.waiting_changed.emit(True)
        else:
            number = 10 * self.waiting + int(typed)
            self.forget()
            self.entered.emit(number)

    def forget(self) -> None:
        if self.waiting:
            self.waiting = False
            self.waiting_changed.emit(False)
