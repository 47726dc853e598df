"""Who sits at the table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from unicodedata import normalize

TABLE_SIZES = range(3, 8)
LONGEST_NAME = 200
# Control characters, halves of surrogate pairs, and the marks that turn the direction of the text around them
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")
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
    return " ".join(_NOT_TEXT.sub(" ", text).split())[:LONGEST_NAME].rstrip()


def repeated_name(names: Iterable[str]) -> str | None:
    """A name that two players share, whatever its letter case."""
    seen = set()
    for name in names:
        if (folded := normalize("NFC", name).casefold()) in seen:
            return name
        seen.add(folded)
    return None
