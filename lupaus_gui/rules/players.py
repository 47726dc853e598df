"""Who sits at the table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from unicodedata import normalize

from lupaus_gui.rules.errors import ImpossibleDeal

TABLE_SIZES = range(3, 8)
REAL_TABLE_SIZES = range(2, 11)  # for which a sheet can be kept
LONGEST_NAME = 200
PORTRAIT_NUMBERS = range(-(2**31), 2**31)  # that a file may have. They go round the faces that there are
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


class Habit(StrEnum):
    """An opponent's own way, in the order of the portraits. The expert has none.

    The habits of play hold while the player is after tricks but can spare one, and has three or more cards.
    """

    LIKES_ZERO = "likes-zero"  # bids 0 on a hand that is worth one doubtful trick
    LEADS_TRUMPS = "leads-trumps"  # leads its highest trump, if it has any trump
    LEADS_LONG_SUIT = "leads-long-suit"  # leads from its longest side suit, if it has two or more cards of one
    SAVES_TRUMPS = "saves-trumps"  # plays no trump if it can help it, until it needs half of the tricks left
    TRUSTS_KINGS = "trusts-kings"  # bids on its side kings: each counts for nearly half a trick more
    LEADS_SINGLETONS = "leads-singletons"  # leads a side card that is alone in its suit, if it has one
    TRUMPS_HIGH = "trumps-high"  # when it cannot follow suit and can win by trumping, it plays its highest trump
    SAVES_ACES = "saves-aces"  # leads no suit in which it holds the ace, while it has another suit


@dataclass(frozen=True)
class Player:
    """A person, or with a level a computer opponent."""

    name: str
    level: Level | None = None
    temper: Temper = Temper.EVEN
    portrait: int = 0

    @property
    def habit(self) -> Habit | None:
        """It goes with the face. A person and an expert have none."""
        by_portrait = dict(enumerate(Habit, start=1))
        return None if self.level in (None, Level.EXPERT) else by_portrait.get(self.portrait)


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


def check_played_table(players: int) -> None:
    """Raises ImpossibleDeal unless computers can play at a table of that size."""
    if players not in TABLE_SIZES:
        raise ImpossibleDeal(f"the game is for 3 to 7 players, not {players}")


def tidy_name(text: str) -> str:
    """A name on one line, without stray spaces."""
    return " ".join(_NOT_TEXT.sub(" ", text).split())[:LONGEST_NAME].rstrip()


def folded_name(name: str) -> str:
    """The same for a name in any letter case."""
    return normalize("NFC", name).casefold()


def repeated_name(names: Iterable[str]) -> str | None:
    """A name that two players share, whatever its letter case."""
    seen = set()
    for name in names:
        if (folded := folded_name(name)) in seen:
            return name
        seen.add(folded)
    return None
