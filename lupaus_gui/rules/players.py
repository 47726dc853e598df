"""Who sits at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from unicodedata import normalize

TABLE_SIZES = range(3, 8)
LONGEST_NAME = 200
PERSON = 0  # the seat of the person in a series against computers


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    SKILLED = "skilled"
    EXPERT = "expert"


class Temper(StrEnum):
    CAREFUL = "careful"
    EVEN = "even"
    BOLD = "bold"


@dataclass(frozen=True)
class Player:
    """A person, or with a level a computer opponent."""

    name: str
    level: Level | None = None
    temper: Temper = Temper.EVEN
    portrait: int = 0


OPPONENTS = tuple(
    Player(name, Level.CASUAL, temper, portrait)
    for portrait, (name, temper) in enumerate(
        [
            ("Aino", Temper.CAREFUL),
            ("Eero", Temper.BOLD),
            ("Helmi", Temper.EVEN),
            ("Väinö", Temper.CAREFUL),
            ("Saara", Temper.BOLD),
            ("Onni", Temper.EVEN),
            ("Tyyne", Temper.BOLD),
            ("Ilmari", Temper.CAREFUL),
        ],
        start=1,
    )
)


def tidy_name(text: str) -> str:
    """A name on one line, without stray spaces."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())[:LONGEST_NAME]


def repeated_name(names: Iterable[str]) -> str | None:
    """A name that two players share, whatever its letter case."""
    seen = set()
    for name in names:
        if (folded := normalize("NFC", name).casefold()) in seen:
            return name
        seen.add(folded)
    return None
