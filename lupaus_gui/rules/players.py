"""Who sits at the table."""

from dataclasses import dataclass
from enum import StrEnum

TABLE_SIZES = range(3, 8)
LONGEST_NAME = 200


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
