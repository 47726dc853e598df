from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.rules.players import OPPONENTS, Level
from tests.games import tables

FOUR = Invitation(
    SeriesCode(LUPAUS, 4, 987654), (OPPONENTS[0], replace(OPPONENTS[7], level=Level.EXPERT), OPPONENTS[2])
)


@given(tables(), st.integers(0, 2**64 - 1), st.permutations(OPPONENTS), st.lists(st.sampled_from(Level), min_size=6))
def test_a_code_brings_back_its_cards_and_rivals(table, seed, order, levels):
    rules, players = table
    rivals = tuple(replace(one, level=level) for one, level in zip(order[: players - 1], levels, strict=False))
    invitation = Invitation(SeriesCode(rules, players, seed), rivals)
    assert Invitation.parse(f" {invitation} ".lower().replace("-", " ")) == invitation


def test_the_spelling_is_for_ever_and_an_old_code_deals_the_same_cards():
    assert str(FOUR) == "00KV-S1EJ-01AH-UAZ8-Z2"
    assert Invitation.parse(str(FOUR.code)) == (FOUR.code, ())


def test_any_one_wrong_or_missing_character_of_the_rivals_is_caught():
    text = str(FOUR).replace("-", "")
    for place in range(12, len(text)):
        for wrong in {"", *"0123456789ABCDEFGHJKMNPQRSTUVWXYZ"} - {text[place]}:
            with pytest.raises(ValueError, match="series code"):
                Invitation.parse(text[:place] + wrong + text[place + 1 :])
