from dataclasses import fields, replace

import pytest
from hypothesis import given

from lupaus_gui.rules.house import LUPAUS, PLUMP, Hook, HouseRules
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
    changed = [field for field in fields(rules) if getattr(rules, field.name) != field.default]
    phrases = differences(replace(rules, largest_hand=None), players)
    assert len(set(phrases)) == len(changed) - (rules.largest_hand is not None)


def test_rules_are_named_after_their_preset():
    ours, short = HouseRules(hook=Hook.OFF), HouseRules(largest_hand=5)
    presets = {"Mökki": ours, "Short": short}
    assert [rules_name(rules, presets) for rules in (LUPAUS, PLUMP, ours, short)] == ["Lupaus", "Plump", *presets]
    assert rules_name(HouseRules(largest_hand=6), presets) == "Lupaus"
    assert rules_name(ours, {}) == "Own rules"


def test_the_scoring_example_comes_from_the_rules():
    assert [line[3] for line in house_words.scoring_examples(PLUMP)] == ["Points", "12", "0", "0", "5"]
