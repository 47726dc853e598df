"""The things that the coach can say. Each comment is the whole of what its sentence may claim."""

from enum import Enum, auto
from typing import NamedTuple

from lupaus_gui.rules.cards import Move, Suit


class Point(Enum):
    """`moves` are the best one and then the one that it is compared with, unless the comment names others."""

    ONLY_MOVE = auto()
    ALL_ALIKE = auto()  # the legal cards are of one suit, with no card that matters between them
    ALL_CLOSE = auto()  # no card is surely worse than the best. The figure is the chance of making the bid
    NOTHING_TO_CHOOSE = auto()  # the same, where the bid is lost
    # Counting a hand. `moves` are the cards that take a trick so often.
    SURE_TRUMPS = auto()  # no unseen trump is higher
    NEARLY_ALWAYS = auto()
    USUALLY = auto()
    HALF_THE_TIME = auto()
    NOW_AND_THEN = auto()
    SMALL_CHANCES = auto()  # the other cards' chances add up to the figure
    NO_WINNERS = auto()  # no card takes a trick even now and then
    DUCK_THROUGHOUT = auto()  # the best bid is 0, so the count is of a hand that is played to lose
    FOREHEAD = auto()  # the seat cannot see its card
    # The bid.
    HOOKED = auto()  # the figure is the barred bid, which is next to the best one and at least as near the count
    OTHERS_HIGH = auto()  # the bids so far are a trick or more over their share, and the best is not above the count
    OTHERS_LOW = auto()
    BID_CHANCES = auto()  # the figures are the two bids' chances of being made
    BIDS_CLOSE = auto()  # the other bid is not surely worse
    # How the seat stands.
    NEEDS = auto()  # the figure is the tricks that it is short, and can still take
    HAS_ITS_TRICKS = auto()
    BID_GONE_TRICKS_PAY = auto()  # it cannot make its bid, and one more trick would score more
    BID_GONE = auto()
    # The plan. Figures are chances of taking this trick, by move, unless the comment says otherwise.
    SURE_LATER = auto()  # `moves` are top trumps, as many as it needs, and the best card should lose this trick
    LIKELY_LATER = auto()  # the same, of cards that take a later trick more often than not
    TOO_MANY = auto()  # the hand is set to take more than it needs
    TAKE = auto()
    TAKE_PLAINLY = auto()  # the best card nearly always wins, and the other nearly never
    DUCK = auto()
    DUCK_PLAINLY = auto()
    CANNOT_DUCK = auto()  # every card takes the trick nearly always
    WIN_CHEAPLY = auto()  # the best card is the weaker, and mostly wins. The figure is how often the other does later
    WIN_DEARLY = auto()  # both mostly win, the best is the stronger, and the cards kept should bring the rest
    KEEP_WINNER = auto()  # the figure is how often the other card takes a later trick
    KEEP_LOSER = auto()  # the same, where that is seldom
    SHED = auto()  # the best card is the stronger, and the seat needs no trick from it
    DRAW_TRUMPS = auto()  # the best card is a trump that is led, and the other is not
    VOID_TO_TRUMP = auto()  # the best card is the last of a side suit, the other is not, and a trump is left
    VOID_TO_SHED = auto()  # the same, for a seat that needs no trick from that suit
    HOPE = auto()  # the move is the least sure card that it needs to win later, and the figure how often it does
    # What it rests on. The seat has yet to play to this trick.
    OUT_OF_SUIT = auto()
    LATER_NEEDS = auto()
    LATER_DUCKS = auto()
    # The evidence.
    CHANCES = auto()  # the figures are the chances of making the bid, and the first is higher
    SAME_CHANCES = auto()  # they are about equal
    SACRIFICE = auto()  # the first is lower
    HOPELESS = auto()  # both are next to nothing
    OWN_POINTS = auto()  # the figure is how many more points the seat expects
    HURTS_NEEDY = auto()  # the figure is how many fewer points that rival expects, who still needs tricks
    HURTS_DUCKER = auto()  # the same, of one who has exactly its bid
    HURTS = auto()


class Fact(NamedTuple):
    point: Point
    moves: tuple[Move, ...] = ()
    figures: tuple[float, ...] = ()
    seat: int | None = None
    suit: Suit | None = None
