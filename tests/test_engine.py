import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.ai.protocol import LONGEST_LINE, read_view
from lupaus_gui.engine import answer
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import Level, Temper
from tests.ai.positions import random_deal, turns

BIDDING = {"players": 3, "dealer": 2, "seat": 1, "cards": 2, "hand": ["AS", "KS"], "turned": "7S", "bids": [0]}
BIDDING |= {"plays": [], "totals": [12, 3, 10], "deals_after": [1, 2]}
PLAYING = BIDDING | {"hand": ["AS", "4D"], "bids": [0, 1, 0], "plays": ["9D"]}


def line(request, **changes):
    return json.dumps(request | changes).encode()


def ask(text, level=Level.EXPERT):
    return answer(text, level, Temper.EVEN, 1)


def test_the_engine_answers_each_line_survives_bad_ones_and_loads_no_qt():
    lines = [b"\xef\xbb\xbf" + line(BIDDING), b"", b"x" * 3 * LONGEST_LINE, b"\xff\xfe", line(PLAYING)]
    command = [sys.executable, "-X", "importtime", "-m", "lupaus_gui.engine", "--level", "Expert", "--seed", "1"]
    run = subprocess.run(command, input=b"\r\n".join(lines), capture_output=True, check=True)
    bid, empty, long, binary, card = map(json.loads, run.stdout.splitlines())
    assert (bid["bid"], card) == (2, {"card": "4D"})
    assert 0.9 < bid["chance"] <= 1
    assert "not a position" in empty["error"]
    assert "longer than" in long["error"]
    assert "UTF-8" in binary["error"]
    assert b"numpy" in run.stderr
    assert b"PySide6" not in run.stderr
    assert b"torch" not in run.stderr


def test_a_habit_is_passed_on_to_a_weaker_level():
    lead = line(PLAYING, seat=0, cards=3, hand=["9S", "AD", "4C"], bids=[2, 1, 1], plays=[])
    command = [sys.executable, "-m", "lupaus_gui.engine", "--level", "casual", "--habit", "Leads-Trumps"]
    assert json.loads(subprocess.run(command, input=lead, capture_output=True, check=True).stdout) == {"card": "9S"}
    assert ask(lead, Level.CASUAL) == {"card": "AD"}


def test_only_the_expert_states_a_chance():
    assert ask(line(BIDDING), Level.BEGINNER) == {"bid": 2}


def test_letter_case_and_stray_spaces_do_not_matter():
    assert ask(b" " + line(PLAYING, hand=[" as", "4d "], turned="7s")) == {"card": "4D"}


@pytest.mark.parametrize(("players", "cards"), [(3, 10), (4, 13), (7, 2)])
def test_a_line_is_read_as_the_view_that_it_describes(players, cards):
    for view in turns(random_deal(LUPAUS, players, cards, 0)):
        table = view.table
        request = {"players": players, "dealer": table.dealer, "seat": view.seat, "cards": cards, "bids": table.bids}
        hand, plays = list(map(str, view.hand)), list(map(str, table.plays))
        assert read_view(line(request, hand=hand, plays=plays, turned=table.turned and str(table.turned))) == view


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": 8}, "3 to 7 players"),
        ({"players": "3"}, "players"),
        ({"cards": 18}, "1 to 17 cards"),
        ({"deals_after": [0]}, "1 to 17 cards"),
        ({"dealer": 3}, "`dealer` is from 0 to 2"),
        ({"seat": 0}, "turn of seat 1"),
        ({"totals": [1]}, "each of the 3 players"),
        ({"totals": [1, 2, 10**30]}, "totals"),
        ({"hand": ["AS"]}, "must hold 2 cards"),
        ({"hand": ["AS", "1D"]}, "'1D' is not a card"),
        ({"hand": ["AS", "9D"]}, "9D appears more than once"),
        ({"turned": None}, "whole pack"),
        ({"bids": [0, 1, 1]}, "may not bid 1"),
        ({"bids": [0, 3, 0]}, "from 0 to 2"),
        ({"bids": [0]}, "not the time"),
        ({"bids": [0, 1, 0, 0]}, "not the time"),
        ({"hand": ["4D"], "plays": ["9D", "AS", "2D"]}, "could follow suit"),
        ({"hand": [], "plays": ["9D", "4D", "2D", "2C", "AS", "3C"]}, "deal is over"),
    ],
)
def test_a_bad_line_is_told_what_is_wrong(changes, message):
    assert message in ask(line(PLAYING, **changes))["error"]


@pytest.mark.parametrize(
    ("players", "turned", "hand", "plays", "seats"),
    [
        pytest.param(
            4, None, "3C 4C 5C 6C 7C 8C 9C TC JC QC KC 5D", "2C 2D 3D 4D", [1, 2, 3], id="no room for the ace"
        ),
        pytest.param(
            3, "2S", "2C 3C 4C 5C 6C 7C 8C 9C TC 2H 3H 4H 5H 6H 7H 8H", "AC 2D 3D", [1, 2], id="a small stock"
        ),
        pytest.param(3, "2S", "5D 6D 7D 8D 9D TD", "AH 2D 2H AC 3D 2C AS 4D 3S", [1], id="one seat"),
    ],
)
def test_a_position_whose_unseen_cards_cannot_be_dealt_is_refused(players, turned, hand, plays, seats):
    hand, plays = hand.split(), plays.split()
    request = {"players": players, "dealer": players - 1, "seat": 0, "cards": len(hand) + len(plays) // players}
    reply = ask(line(request, turned=turned, hand=hand, plays=plays, bids=[0] * players))
    assert f"cannot fill the hands of seats {seats}" in reply["error"]


@given(st.dictionaries(st.sampled_from(list(PLAYING)), st.none() | st.integers() | st.lists(st.integers() | st.text())))
def test_no_line_stops_the_engine(changes):
    assert ask(line(PLAYING, **changes)).keys() & {"bid", "card", "error"}


def test_the_coach_lists_every_legal_move_and_its_seed_varies_the_sampling():
    view = {"players": 3, "dealer": 2, "seat": 0, "cards": 2, "hand": ["KS", "4D"], "turned": "7S", "plays": []}
    lines = [json.dumps(view | {"bids": bids}) for bids in ([], [1, 1, 1])] + ["x"]
    command = [sys.executable, "-m", "lupaus_gui.engine", "--coach", "--seed"]
    runs = [subprocess.check_output([*command, seed], input="\n".join(lines), text=True) for seed in ("1", "-2")]
    bid, card, bad = map(json.loads, runs[0].splitlines())
    assert (runs[0] != runs[1], list(bad)) == (True, ["error"])
    for reply, kind, moves in ((bid, "bid", [0, 1, 2]), (card, "card", ["4D", "KS"])):
        options = {option.pop("move"): option for option in reply["options"]}
        assert (list(options), options[reply[kind]]["lost"]) == (moves, 0)
        assert all(list(option) == ["lost", "error", "chance"] for option in options.values())
