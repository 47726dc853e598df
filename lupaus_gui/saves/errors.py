"""Why a series cannot be opened."""

from enum import StrEnum, auto


class Cause(StrEnum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    FOREIGN = auto()
    CUT_SHORT = auto()
    NEWER = auto()
    DAMAGED = auto()
    ILLEGAL_MOVE = auto()
    IN_USE = auto()


class SaveError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause, self.detail = cause, detail[:200]
