"""Playing a card as most people do: take tricks while you need them, and then get rid of your high cards."""

from lupaus_gui.ai.bits import above, below, each_card, suits_of
from lupaus_gui.ai.blunders import preferring
from lupaus_gui.ai.counting import trick_chance
from lupaus_gui.ai.situation import Situation

GOOD = 0.8  # the chance of a trick from which a planner counts on a trump


def pick_card(now: Situation, cards: list[int], *, plans: bool, overtricks_pay: bool) -> int:
    """One of those cards. A player who `plans` counts its winners, and does not take a trick that they will bring."""
    cards, sure = sorted(cards, key=lambda card: _height(now, card)), now.sure
    if now.need < sure:  # the bid is lost
        return _chase(now, cards, plans) if overtricks_pay else _duck(now, cards, plans)
    winners = sum(now.is_trump(card) and trick_chance(now, card, False) > GOOD for card in each_card(now.hand))
    if now.need == sure or (plans and now.need <= winners and now.need < now.left):
        return _duck(now, cards, plans)
    return _chase(now, cards, plans)


def _height(now: Situation, card: int) -> tuple[bool, float, int]:
    """Trumps above side cards, and then the share of the suit's unseen cards that it beats."""
    out = (now.unseen & suits_of(card)).bit_count()
    return now.is_trump(card), (now.unseen & below(card)).bit_count() / out if out else 0.5, card.bit_length() % 16


def _duck(now: Situation, cards: list[int], plans: bool) -> int:
    """The cards are from the lowest up."""
    if not now.led:
        return cards[0]
    losers = [card for card in cards if not now.beats(card)]
    if not losers:  # it hopes to be overtaken, if anybody can
        return cards[0] if now.later else cards[-1]
    if not plans and now.later and now.left > 2 and losers[0] & now.led:  # it plays low, and keeps the dangerous card
        return losers[0]
    counted_on = each_card(now.hand & now.trumps)[::-1][: max(0, now.need)]
    return losers[0] if set(losers) <= set(counted_on) else [card for card in losers if card not in counted_on][-1]


def _chase(now: Situation, cards: list[int], plans: bool) -> int:
    """The cards are from the lowest up."""
    if not now.led:
        return _lead(now, cards, plans)
    winners = [card for card in cards if now.beats(card)]
    if not winners:
        return cards[0]
    if plans and now.need == 1 and not now.later:  # its last trick: the high card must not be left over
        return winners[-1]
    if not now.later or not winners[0] & now.led:
        return winners[0]
    return winners[-1]


def _lead(now: Situation, cards: list[int], plans: bool) -> int:
    tops = [card for card in cards if not now.unseen & above(card)]
    if now.need >= now.left:  # it draws trumps from the top
        return (tops or cards)[-1]
    side = preferring(cards, lambda card: not now.is_trump(card))
    if tops:  # a planner keeps its top trump for later
        return preferring(tops, side.count)[-1] if plans else tops[-1]
    return side[-1]
