import random

import pytest

from lupaus_gui.ai import coach
from lupaus_gui.ai.facts import Point
from lupaus_gui.ai.reasons import explain
from lupaus_gui.play.decisions import fault
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import OPPONENTS
from lupaus_gui.saves.reviews import Fault
from lupaus_gui.text.card_symbols import spoken, symbol
from lupaus_gui.text.reason_words import reason_words
from lupaus_gui.text.translator import use_language
from tests.ai.positions import TABLES, position, random_deal
from tools.reason_check import QUICK, untrue


def choices(deal):
    return [state for state in deal.history()[:-1] if len(state.view(state.table.turn).legal_moves()) > 1]


def jumbled(weighing, rng):
    """With other figures, so that one search tries many sentences. What the rules make sure of stays."""

    def share(was):
        return was if was in (0, 1) else round(rng.random(), 2)

    options = (
        one._replace(
            lost=rng.random() * 4 * bool(one.error),
            chance=share(one.chance),
            wins=share(one.wins),
            points=tuple(points + rng.random() for points in one.points),
        )
        for one in weighing.options
    )
    return weighing._replace(options=tuple(options), takes=tuple(map(share, weighing.takes)))


@pytest.mark.parametrize(("rules", "players", "size"), TABLES)
def test_every_sentence_is_true_of_the_real_hands_and_of_the_figures(rules, players, size):
    rng = random.Random(0)
    for state in choices(random_deal(rules, players, min(size, 6), 1))[::2]:
        found = coach.weigh(state.view(state.table.turn), QUICK)
        for weighing in (found, *(jumbled(found, rng) for _ in range(40))):
            assert [fact for one in weighing.options for fact in untrue(state, weighing, one.move)] == []


def test_a_false_sentence_would_be_found():
    states = (choices(random_deal(*TABLES[0], seed))[0] for seed in range(20))
    state = next(one for one in states if any(card == (one.table.trump, 2) for card in one.hands[one.table.turn]))
    weighing = coach.weigh(state.view(state.table.turn), QUICK)._replace(top_trumps=6)
    assert Point.SURE_TRUMPS in [fact.point for fact in untrue(state, weighing, None)]


def told(view, made):
    weighing = coach.weigh(view)
    return reason_words.reasons(explain(view, weighing, made), OPPONENTS), fault(view, weighing, made)


def test_the_trump_ace_is_why_a_trick_is_lost(qapp):
    use_language("en")
    text, kind = told(position(3, "AS KC 2C", "5S", (1, 0, 1), "9C 4C"), Card.parse("KC"))
    assert text.startswith("You need 1 more trick. Your ♠A will see to that, so you can lose this one. You make your")
    assert text.endswith(" times in 100 with ♣2, and 0 with ♣K.")
    assert kind is Fault.TOO_SOON
    assert "Your ace of spades will" in spoken(text)


@pytest.mark.parametrize(("made", "kept"), [("8S", "♠10"), ("TS", "♠8")])
def test_the_reason_for_a_card_as_good_as_the_best_counts_on_the_cards_that_are_left(qapp, made, kept):
    use_language("en")
    view = position(3, "AS TS 8S", "9S", (0, 0, 2), "QS KS")
    text, _ = told(view, Card.parse(made))
    assert (kept in text.partition(" You make")[0], f"with {symbol(Card.parse(made))}," in text) == (True, True)


def test_a_bid_is_counted_card_by_card(qapp):
    use_language("en")
    text, kind = told(position(4, "AS KS 3D 2C", "5S", (2, 2)), 4)
    assert text.startswith("♠A and ♠K are 2 sure trumps. The others have bid high")
    assert kind is Fault.BID_HIGH


def test_keeping_the_high_card_while_it_could_be_shed_is_named():
    text, kind = told(position(3, "KH 3H", "5S", (1, 0, 0), "AH 4H"), Card.parse("3H"))
    assert ("Get rid of ♥K now" in text, kind) == (True, Fault.KEPT_DANGER)
