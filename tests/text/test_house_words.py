from dataclasses import fields, replace

import pytest
from hypothesis import given

from lupaus_gui.rules.house import LUPAUS, PLUMP, Hook, HouseRules
from lupaus_gui.rules.scoring import Points
from lupaus_gui.text.house_words import differences, house_words, rules_name
from lupaus_gui.text.translator import use_language
from tests.games import tables


@pytest.fixture(autouse=True, scope="module")
def english(qapp):
    use_language("en")


def test_only_what_differs_from_the_default_is_named():
    assert differences(LUPAUS, 4) == differences(HouseRules(largest_hand=7), 7) == []
    assert differences(HouseRules(largest_hand=7), 4) == ["At most 7 cards"]
    assert differences(PLUMP, 4) == ["One card once per player", "No trump", "Highest bidder leads", "Plump scoring"]


@given(tables())
def test_every_choice_has_its_own_phrase(table):
    rules, players = table
    changed = [field.name for field in fields(rules) if getattr(rules, field.name) != field.default]
    phrases = differences(replace(rules, largest_hand=None), players)
    assert len(set(phrases)) == len(set(changed) - {"largest_hand", "rotation"})  # the sheet shows the rotation


@pytest.mark.parametrize(
    ("points", "said"),
    [
        (Points(5, zero=5, taken=0, off=1), "A made bid scores 5 + bid. Each trick over or short costs 1 point."),
        (
            Points(0, 10, zero=5, taken=0),
            "A made bid scores 10 × bid. A made 0 scores 5 points. A miss scores nothing.",
        ),
        (Points(10, 2, True, taken=2), "A made bid scores 10 + 2 × bid × bid. A miss scores 2 points a trick."),
    ],
)
def test_own_numbers_are_put_into_words(points, said):
    assert house_words.scoring(LUPAUS.scored(points)) == said


def test_rules_are_named_after_their_preset():
    ours, short = HouseRules(hook=Hook.OFF), HouseRules(largest_hand=5)
    presets = {"Mökki": ours, "Short": short}
    assert [rules_name(rules, presets) for rules in (LUPAUS, PLUMP, ours, short)] == ["Lupaus", "Plump", *presets]
    assert rules_name(HouseRules(largest_hand=6), presets) == "Lupaus"
    assert rules_name(ours, {}) == "Own rules"


def test_the_scoring_example_comes_from_the_rules():
    assert [line[3] for line in house_words.scoring_examples(PLUMP)] == ["Points", "12", "0", "0", "5"]
