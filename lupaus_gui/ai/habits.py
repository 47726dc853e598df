"""What each habit of play does. It narrows the cards, and the player's level chooses among the rest."""

from lupaus_gui.ai.bits import from_rank, suits_of
from lupaus_gui.ai.blunders import preferring
from lupaus_gui.ai.situation import Situation
from lupaus_gui.rules.cards import ACE
from lupaus_gui.rules.players import Habit


def habitual(now: Situation, cards: list[int], habit: Habit | None) -> list[int]:
    """The cards are from the lowest bit up. No habit is worth a bid that is sure, or one that needs every trick."""
    if habit is None or now.left < 3 or not now.sure < now.need < now.left:
        return cards
    if habit is Habit.SAVES_TRUMPS:
        return preferring(cards, lambda card: not now.is_trump(card) or now.left <= 2 * now.need)
    top_trump = [card for card in cards if now.is_trump(card)][-1:]
    if now.led:
        trumping = habit is Habit.TRUMPS_HIGH and not now.hand & now.led
        return preferring(cards, lambda card: trumping and card in top_trump and now.beats(card))
    lengths = {card: (now.hand & suits_of(card) & ~now.trumps).bit_count() for card in cards}
    leads = {
        Habit.LEADS_TRUMPS: top_trump,
        Habit.LEADS_LONG_SUIT: [card for card in cards if lengths[card] == max(2, *lengths.values())],
        Habit.LEADS_SINGLETONS: [card for card in cards if lengths[card] == 1],
        Habit.SAVES_ACES: [card for card in cards if not now.hand & suits_of(card) & from_rank(ACE)],
    }
    return leads.get(habit) or cards
