"""Why a file is refused."""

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
    IN_LIBRARY = auto()  # of a place to write to
    NOT_A_BACKUP = auto()
    BACKUP_TOO_LARGE = auto()
    BACKUP_REPACKED = auto()


class SaveError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause, self.detail = cause, detail[:200]
