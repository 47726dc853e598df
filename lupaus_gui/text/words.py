"""The game's words in the player's language."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from lupaus_gui.rules.cards import Card, Suit
from lupaus_gui.rules.players import PERSON, Level, Player, repeated_name
from lupaus_gui.saves.errors import Cause


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def decimal(value: float, places: int = 1) -> str:
    return QLocale().toString(float(value), "f", places).replace("-", "−")


class Phrases:
    """Strings outside any widget. As with a QObject, `lupdate` files them under the name of the class."""

    @classmethod
    def tr(cls, text: str, hint: str | None = None, n: int = -1) -> str:
        return QCoreApplication.translate(cls.__name__, text, hint, n)


class Words(Phrases):
    def name(self, name: str) -> str:
        """A player's name as shown. The person's may be empty."""
        return name or self.tr("You")

    def suit(self, suit: Suit) -> str:
        return (self.tr("clubs"), self.tr("diamonds"), self.tr("hearts"), self.tr("spades"))[suit]

    def rank(self, rank: int) -> str:
        ranks = (
            *(self.tr("two"), self.tr("three"), self.tr("four"), self.tr("five"), self.tr("six"), self.tr("seven")),
            *(self.tr("eight"), self.tr("nine"), self.tr("ten")),
            *(self.tr("jack"), self.tr("queen"), self.tr("king"), self.tr("ace")),
        )
        return ranks[rank - 2]

    def honours(self, numbered: bool = False) -> tuple[str, ...]:
        """The corner indices from the jack up to the ace. A Finnish pack numbers them."""
        return tuple(("11 12 13 1" if numbered else self.tr("J Q K A", "the letters in a card's corner")).split())

    def card(self, card: Card) -> str:
        return self.tr("{rank} of {suit}").format(rank=self.rank(card.rank), suit=self.suit(card.suit))

    def level(self, level: Level) -> str:
        return {
            Level.BEGINNER: self.tr("Beginner"),
            Level.CASUAL: self.tr("Casual"),
            Level.SKILLED: self.tr("Skilled"),
            Level.EXPERT: self.tr("Expert"),
        }[level]

    def gain(self, points: int) -> str:
        return f"+{points}" if points > 0 else number_text(points)

    def match_me(self) -> str:
        return self.tr("Match me")

    def levels(self, levels: Iterable[Level | None]) -> str:
        """The level of a table of opponents."""
        found = {level for level in levels if level}
        return self.level(found.pop()) if len(found) == 1 else self.tr("Mixed levels")

    def cards(self, count: int) -> str:
        return self.tr("%n card(s)", None, count)

    def tricks(self, count: int) -> str:
        return self.tr("%n trick(s)", None, count)

    def points(self, count: int) -> str:
        # Qt reads a negative count as no count at all.
        return ("−" if count < 0 else "") + self.tr("%n point(s)", None, abs(count))

    def length(self, deals: int, minutes: int) -> str:
        return self.tr("%n deal(s)", None, deals) + " · " + self.tr("about {count} min").format(count=minutes)

    def bid_balance(self, surplus: int) -> str:
        """Of a deal in which all have bid, and so many more tricks than there are."""
        if surplus == 0:
            return self.tr("The bids add up")
        return self.tr("Overbid by %n", None, surplus) if surplus > 0 else self.tr("Underbid by %n", None, -surplus)

    def deal_of(self, number: int, deals: int) -> str:
        """`number` counts from 0."""
        return self.tr("Deal {number} of {deals}").format(number=number + 1, deals=deals)

    def hook(self, barred: int, cards: int) -> str:
        return self.tr(
            "The hook: the dealer may not bid {bid}. The bids would add up to {cards}, and somebody has to fail."
        ).format(bid=barred, cards=cards)

    def bid_range(self, cards: int) -> str:
        return self.tr("A bid in this deal is from 0 to {cards}.").format(cards=cards)

    def second_digit(self) -> str:
        return self.tr("10 + … Type a digit: 0 for ten, 1 for eleven.")

    def names_problem(self, players: Sequence[Player]) -> str:
        """Only the person at a table of computers may go without a name."""
        nameless = [seat for seat, player in enumerate(players) if not player.name]
        if nameless and not (nameless == [PERSON] and players[-1].level):
            return self.tr("Give every player a name.")
        repeated = repeated_name(names(players))
        return self.same_names(shortened(repeated)) if repeated else ""

    def same_names(self, name: str) -> str:
        return self.tr("Two players are called “{name}”. Give each a name of their own.").format(name=name)

    def refusal(self, cause: Cause, detail: str) -> str:
        """Why a file cannot be opened."""
        return {
            Cause.UNREADABLE: self.tr("The file is missing or cannot be read. {detail}"),
            Cause.TOO_LARGE: self.tr("The file is over 5 MB, too large to be a series."),
            Cause.FOREIGN: self.tr("The file is not a Lupaus series."),
            Cause.CUT_SHORT: self.tr("The file is cut short."),
            Cause.NEWER: self.tr("The file is from a newer version of Lupaus. Update the game to open it."),
            Cause.DAMAGED: self.tr("The file is damaged: {detail}"),
            Cause.ILLEGAL_MOVE: self.tr("The file holds an illegal move in deal {detail}."),
            Cause.IN_USE: self.tr("The series is open in another Lupaus window."),
            Cause.IN_LIBRARY: self.tr("That file is in your library, and is not replaced. Choose another name."),
            Cause.NOT_A_BACKUP: self.tr("The file is not a Lupaus backup, or it is cut short."),
            Cause.BACKUP_TOO_LARGE: self.tr("A backup can be 200 MB at most, and hold 100,000 files or 1 GB."),
            Cause.BACKUP_REPACKED: self.tr(
                "The backup has a password or an unusual compression. Unpack it, and make an ordinary zip file of it."
            ),
        }[cause].format(detail=detail)


words = Words()


def names(players: Iterable[Player]) -> list[str]:
    return [words.name(player.name) for player in players]


def shortened(name: str) -> str:
    """A name that goes into a sentence. Names often differ only at the end, so that stays."""
    return name if len(name) <= 24 else f"{name[:14]}…{name[-9:]}"
