import threading
from dataclasses import replace

import pytest

from lupaus_gui.play.game import Game, Phase
from lupaus_gui.play.session import Session
from lupaus_gui.rules.errors import OutOfTurn
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.table import View
from lupaus_gui.saves.format import load
from lupaus_gui.saves.library import SaveFile
from lupaus_gui.saves.settings import Pace
from lupaus_gui.saves.summary import Summary
from tests.games import played_record, record_when


def first_legal(view, player, seed):
    return view.legal_moves()[0]


@pytest.fixture
def start(qapp, home, preferences):
    games = []

    def start(record, think=first_legal):
        games.append(Game(Session(record, SaveFile(home)), preferences, think=think))
        games[-1].start()
        return games[-1]

    yield start
    for game in games:
        game.close()
        game.session.close()


def my_bid(deal):
    return deal.table.turn == 0 and len(deal.table.bids) == 1


def test_opponents_think_off_the_gui_thread_and_get_only_their_own_view(qtbot, start):
    asked = []

    def think(view, player, seed):
        asked.append((view, player, threading.current_thread()))
        return view.legal_moves()[0]

    game = start(record_when(lambda deal: deal.table.turn == 1 and deal.table.bidding), think)
    qtbot.waitUntil(lambda: len(asked) >= 2)
    for view, player, thread in asked:
        assert type(view) is View
        assert set(view.hand) <= set(game.series.deal.dealt[view.seat])
        assert player is game.session.record.players[view.seat]
        assert thread is not threading.main_thread()


def test_a_move_is_on_disk_before_it_is_shown(qtbot, start):
    game, seen = start(record_when(my_bid)), []
    game.changed.connect(lambda: seen.append(load(game.session.file.path).game == game.series))
    game.move(1)
    qtbot.waitUntil(lambda: game.can_play)
    assert len(seen) > 2
    assert all(seen)


def test_the_next_player_waits_while_a_bid_can_be_changed(qtbot, start, preferences):
    preferences.change(pace=Pace.SLOW)
    game = start(record_when(my_bid))
    game.move(1)
    qtbot.wait(30)
    game.move(2)
    game.hurry()
    qtbot.waitUntil(lambda: not game.can_bid)
    assert game.series.deal.table.bid_of(0) == 2
    with pytest.raises(OutOfTurn):
        game.move(3)


def test_confirm_my_moves_holds_a_bid_even_at_the_instant_pace(qtbot, start, preferences):
    preferences.change(confirm_moves=True)
    game = start(record_when(my_bid))
    game.move(1)
    game.hurry()
    qtbot.wait(30)
    assert (game.awaits_confirmation, len(game.series.deal.table.bids)) == (True, 2)
    game.proceed()
    qtbot.waitUntil(lambda: game.can_play)


def test_the_forced_last_trick_plays_itself(qtbot, start):
    game = start(record_when(lambda deal: deal.last_trick, rules=HouseRules(Order.DOWN, 2)))
    qtbot.waitUntil(lambda: game.phase is Phase.SUMMARY)
    assert game.series.sheet.finished_deals == 1


def test_my_only_legal_card_is_played_for_me_only_if_i_ask(qtbot, start, preferences):
    record = record_when(lambda deal: deal.table.turn == 0 and len(deal.legal_moves()) == 1 and not deal.last_trick)
    game = start(record)
    qtbot.wait(20)
    assert (game.can_play, game.series) == (True, record.game)
    preferences.change(play_only_card=True)
    qtbot.waitUntil(lambda: record.game.deal.legal_moves()[0] in game.series.deal.table.plays)


@pytest.mark.parametrize("think", [lambda *_: 1 / 0, lambda *_: 99, lambda *_: None])
def test_a_faulty_opponent_is_logged_and_a_legal_move_is_made(qtbot, start, caplog, think):
    game = start(record_when(my_bid), think)
    with qtbot.waitSignal(game.opponent_failed):
        game.move(1)
    qtbot.waitUntil(lambda: game.can_play)
    assert "An opponent failed" in caplog.text
    assert Summary.of(load(game.session.file.path)).counts_apart


def test_an_answer_to_a_position_that_was_taken_back_is_dropped(qtbot, start):
    record, thinking, go = record_when(my_bid), threading.Event(), threading.Event()
    game = start(record, lambda *question: (thinking.set(), go.wait(5), first_legal(*question))[-1])
    game.move(1)
    assert thinking.wait(5)
    game.take_back()
    go.set()
    qtbot.wait(30)
    assert game.session.record == replace(record, assisted=True)


def test_a_series_can_be_ended_early_and_taken_up_again(qtbot, start):
    game = start(record_when(my_bid))
    game.session.end_early()
    assert (game.phase, game.can_bid, load(game.session.file.path).finished) == (Phase.STANDINGS, False, True)
    game.session.end_early(False)
    assert game.can_bid


def test_a_new_series_opens_with_the_draw_and_then_the_deal(qtbot, start):
    game = start(played_record(moves=0))
    beats = [game.phase]
    game.changed.connect(lambda: beats.append(game.phase))
    qtbot.waitUntil(lambda: game.can_bid)
    assert list(dict.fromkeys(beats)) == [Phase.DRAW, Phase.DEAL, Phase.TURN]
