"""What an opponent's face can show."""

from enum import StrEnum, auto


class Mood(StrEnum):
    GLAD = auto()
    SOUR = auto()
    SHOCKED = auto()
    SLY = auto()
