"""Counting a hand's tricks as a card player does, card by card. The constants were fitted to the expert's bids."""

from math import exp

from lupaus_gui.ai.bits import above, each_card, from_rank, rank_of, suits_of
from lupaus_gui.ai.situation import Situation
from lupaus_gui.rules.cards import ACE, JACK, KING, QUEEN

SIDE_KING = 0.45  # in tricks: what one who trusts kings adds for each
SIDE_COURT, LONG_SUIT = 0.35, 0.5  # what a hopeful count adds for a side king or queen, and for a suit's fourth card on


def trick_chance(now: Situation, card: int, on_lead: bool) -> float:
    """Roughly, that the card takes a trick."""
    share = now.left / now.unseen.bit_count()  # of the unseen cards, in each other hand
    higher = now.higher_out(card) * share * (now.players - 1)  # in the others' hands. The longer, the fewer catch it
    if now.is_trump(card):
        return exp(-1.13 * higher / now.left**0.86)
    suit_is_led = 1 if on_lead else 1 - 0.72**now.left
    if not now.trumps:
        return exp(-higher if now.left == 1 else -7 * higher**1.5 / now.left**1.1) * suit_is_led
    to_follow = (now.unseen & suits_of(card)).bit_count() / (1 + 0.36 * (now.hand & above(card)).bit_count())
    trumpers = (now.players - 1) * (1 - share) ** to_follow * (1 - 0.75**now.left)
    return exp(-3.8 * higher / now.left**0.56 - 1.15 * trumpers) * suit_is_led


def counted_tricks(now: Situation, on_lead: bool) -> float:
    return sum(trick_chance(now, card, on_lead) for card in each_card(now.hand))


def side_cards(now: Situation, *ranks: int) -> int:
    """How many of those ranks the hand has outside trumps."""
    return sum(rank_of(card) in ranks for card in each_card(now.hand & ~now.trumps))


def hopes(now: Situation) -> float:
    """The tricks that a beginner sees in court cards and long suits, over what they are worth."""
    long_cards = sum((now.hand & above(card)).bit_count() >= 3 for card in each_card(now.hand))
    return SIDE_COURT * side_cards(now, KING, QUEEN) + LONG_SUIT * long_cards


def thinkable_bids(now: Situation) -> range:
    """Nobody bids below their sure trumps, 0 on two top cards, or on small side cards when there are trumps."""
    tops = (now.hand & now.trumps & from_rank(JACK)).bit_count() + (side_cards(now, ACE) if now.left >= 5 else 0)
    most = (now.hand & (now.trumps | from_rank(QUEEN))).bit_count() if now.trumps else now.left
    return range(max(now.sure, tops >= 2), most + 1)
