"""Facts that explain a move. Each is read off the position by the rules, so it is true whatever the network thinks."""

from enum import Enum, auto

from lupaus_gui.rules.cards import PACK, Card, best_card
from lupaus_gui.rules.table import View


class Aim(Enum):
    """How the seat stands against its bid."""

    BIDDING = auto()
    NEEDS_TRICKS = auto()  # it is short, and can still make the bid
    HAS_ITS_TRICKS = auto()  # it has exactly its bid, which may be 0
    OVER = auto()
    OUT_OF_REACH = auto()  # it needs more tricks than are left


class Reason(Enum):
    """The most telling fact about a move. Each comment is the whole of what may be said."""

    ONLY_MOVE = auto()  # nothing else is legal
    BEST_ON_AVERAGE = auto()  # no simple fact stands out: it does best against the rivals' mean
    # A bid.
    SURE_TRICKS = auto()  # the hand's trumps are sure to take this many tricks, at least one
    LIKELIEST_BID = auto()  # no legal bid is likelier to be made
    # A card, on lead or not.
    CHEAPEST_WINNER = auto()  # the lowest of several cards that are sure to take the trick, a side card before a trump
    SURE_WINNER = auto()  # it is sure to take the trick
    # A card that follows or discards.
    HIGHEST_LOSER = auto()  # it is sure to lose, and no other such card has a higher rank
    LOWEST_LOSER = auto()  # it is sure to lose, and no other such card has a lower rank
    SURE_LOSER = auto()  # it is sure to lose
    CANNOT_DUCK = auto()  # every legal card beats the trick so far, and the seat wants no more tricks
    BEATS_SO_FAR = auto()  # it beats the trick so far, though a later player may beat it
    # A lead.
    TOP_OF_SUIT = auto()  # no higher card of its suit is out, though it may be trumped
    BOTTOM_OF_SUIT = auto()  # no lower card of its suit is out, and some higher one is
    DRAWS_TRUMPS = auto()  # it is a trump, so whoever holds a trump must play one
    EMPTIES_SUIT = auto()  # it is the hand's last card of its suit
    LOW_LEAD = auto()  # it is the hand's lowest card of its suit
    HIGH_LEAD = auto()  # it is the hand's highest card of its suit


def tricks_needed(view: View) -> int:
    """The seat's bid less its tricks, and 0 before it has bid."""
    return (view.table.bid_of(view.seat) or 0) - view.table.taken_by(view.seat)


def aim(view: View) -> Aim:
    need, table = tricks_needed(view), view.table
    if table.bidding:
        return Aim.BIDDING
    if need <= 0:
        return Aim.OVER if need else Aim.HAS_ITS_TRICKS
    return Aim.NEEDS_TRICKS if need <= table.cards - len(table.tricks) else Aim.OUT_OF_REACH


def card_reason(view: View, card: Card) -> Reason:
    """For one of several legal cards."""
    table = view.table
    legal = [move for move in view.legal_moves() if isinstance(move, Card)]
    out = set(PACK) - {*view.hand, *table.plays, table.turned}
    threats = out if len(table.trick) < table.players - 1 else set()
    losers = [own for own in legal if best_card((*table.trick, own), table.trump) != own]
    winners = [own for own in legal if best_card((*table.trick, own, *threats), table.trump) == own]
    ducking = aim(view) is Aim.HAS_ITS_TRICKS
    if table.trick and ducking and not losers:
        return Reason.CANNOT_DUCK
    if card in winners:
        cheapest = min(winners, key=lambda own: (own.suit == table.trump, own.rank))
        return Reason.CHEAPEST_WINNER if card == cheapest and len(winners) > 1 else Reason.SURE_WINNER
    if card in losers:
        ranks = [loser.rank for loser in losers]
        facts = {Reason.HIGHEST_LOSER: card.rank == max(ranks), Reason.LOWEST_LOSER: card.rank == min(ranks)}
        return _first(facts if len(losers) > 1 else {}, Reason.SURE_LOSER)
    if table.trick:
        return Reason.BEATS_SO_FAR
    others, mine = ([other.rank for other in cards if other.suit == card.suit] for cards in (out, view.hand))
    facts = {
        Reason.TOP_OF_SUIT: not ducking and all(rank < card.rank for rank in others),
        Reason.BOTTOM_OF_SUIT: bool(others) and min(others) > card.rank,
        Reason.DRAWS_TRUMPS: not ducking and card.suit == table.trump,
        Reason.EMPTIES_SUIT: len(mine) == 1,
        Reason.LOW_LEAD: card.rank == min(mine),
        Reason.HIGH_LEAD: card.rank == max(mine),
    }
    return _first(facts, Reason.BEST_ON_AVERAGE)


def _first(facts: dict[Reason, bool], otherwise: Reason) -> Reason:
    return next((reason for reason, true in facts.items() if true), otherwise)
