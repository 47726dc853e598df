from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.rules.code import SHORT_SEED_BITS, SeriesCode
from lupaus_gui.rules.house import LUPAUS, PLUMP, HouseRules
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.shuffle import draw_for_dealer, shuffled
from lupaus_gui.saves.house import FIRST_RULES
from tests.games import cards, tables

CODE = "2DKG-VFJZ-01J7"


def test_every_card_is_as_likely_in_every_place():
    shuffles = 5200
    counts = Counter(pair for seed in range(shuffles) for pair in enumerate(shuffled(seed, "deal 0")))
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 52 * 52
    assert abs(chi_squared - 52 * 51) < 4 * 74  # its mean, and four standard deviations


def test_every_seat_is_as_likely_to_deal_first():
    dealers = Counter(draw_for_dealer(seed, 5)[1] for seed in range(2000))
    assert sum((dealers[seat] - 400) ** 2 / 400 for seat in range(5)) < 18.5  # chi squared, one in a thousand


def test_those_who_tie_for_the_highest_card_draw_again():
    draws = [draw_for_dealer(seed, 7) for seed in range(60)]
    assert any(len(rounds) > 1 for rounds, _ in draws)
    for rounds, dealer in draws:
        for drawn, following in zip(rounds, [*map(list, rounds[1:]), [dealer]], strict=True):
            highest = max(card.rank for card in drawn.values())
            assert [seat for seat, card in drawn.items() if card.rank == highest] == following


def test_a_code_deals_the_same_cards_in_every_release():
    series = Series.start(*SeriesCode.parse(CODE))
    assert series.first_dealer == 2
    assert series.deal.dealt[0] == cards("TH JS 3C 9D 7D 4H 7H JC QD TS")
    assert shuffled(123456789, "deal 18")[:5] == list(cards("2C 5D 3S TH 8C"))
    assert SeriesCode.parse("0000-03BX-CWB7") == (PLUMP, 7, 5)


@given(tables(), st.integers(0, 2**64 - 1))
def test_a_code_carries_the_rules_the_table_and_the_seed(table, seed):
    code = SeriesCode(*table, seed)
    assert SeriesCode.parse(str(code)) == code
    first = HouseRules(**{name: vars(table[0])[name] for name in FIRST_RULES}).fitted(table[1])
    assert len(str(SeriesCode(first, table[1], seed % 2**SHORT_SEED_BITS))) == len(CODE)


def test_a_code_is_read_as_people_type_it():
    typed = "\ufeff " + CODE.lower().replace("-", " – ").replace("0", "o").replace("1", "l") + "\r\n"
    assert SeriesCode.parse(typed) == (LUPAUS, 4, 123456789)


def test_any_one_wrong_character_is_caught():
    for place, right in enumerate(CODE):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {right} if right != "-" else ():
            with pytest.raises(ValueError, match="mistyped"):
                SeriesCode.parse(CODE[:place] + wrong + CODE[place + 1 :])
