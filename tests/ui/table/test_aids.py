"""The small buttons, the card tracker and playing the rest."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from lupaus_gui.ai.facts import Fact, Point
from lupaus_gui.app import autoplayer
from lupaus_gui.play.game import Phase
from lupaus_gui.play.rest import Rest, sure_rest
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.saves.format import load
from lupaus_gui.saves.settings import Pace
from lupaus_gui.text.reason_words import reason_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.table.moment import Kind, Part, Tool
from lupaus_gui.ui.table.signs import Icon
from tests.games import played_record, record_when
from tests.ui.table.positions import first_bid, must_follow, my_cards

PATIENCE = 30_000


def tools(screen):
    """Those that can be pressed."""
    return {key.icon: key for key in screen.table.targets if isinstance(key, Tool)}


def sure_of(rest):
    def wanted(deal):
        choosing = deal.table.turn == 0 and deal.table.tricks and len(deal.hands[0]) > 1
        return choosing and sure_rest(deal.view(0)) is rest

    return record_when(wanted)


def test_the_small_buttons_keep_their_places_and_a_setting_hides_them(sit):
    bidding = sit(record_when(first_bid))
    places = {tool.icon: bidding.table.pieces[tool].box for tool in bidding.table.moment.tools}
    assert set(tools(bidding)) == {Icon.HINT, Icon.CHANCES, Icon.TRACKER}
    playing = sit(record_when(must_follow))
    assert {tool.icon: playing.table.pieces[tool].box for tool in playing.table.moment.tools} == places
    assert set(tools(playing)) == set(Icon) - {Icon.CHANCES}
    assert not playing.session.record.assisted
    playing.preferences.change(table_buttons=False)
    assert playing.table.moment.tools == ()


@pytest.mark.parametrize("how", [autoplayer.click, autoplayer.press_keys])
@pytest.mark.parametrize(
    ("icon", "wanted", "done"),
    [
        (Icon.HINT, must_follow, lambda screen, _: screen.table.moment.marked),
        (Icon.CHANCES, first_bid, lambda screen, _: screen.table.moment.captions),
        (Icon.TRACKER, must_follow, lambda screen, _: screen.tracker.isVisible()),
        (Icon.LAST_TRICK, must_follow, lambda screen, _: screen.table.moment.looking_back),
        (Icon.TAKE_BACK, must_follow, lambda screen, hand: my_cards(screen) > hand),
    ],
)
def test_a_small_button_is_pressed(qtbot, sit, how, icon, wanted, done):
    screen = sit(record_when(lambda deal: wanted(deal) and (deal.table.bidding or len(deal.table.tricks) > 3)))
    hand = my_cards(screen)
    how(screen.table, tools(screen)[icon], Random(0))
    qtbot.waitUntil(lambda: bool(done(screen, hand)), timeout=PATIENCE)
    assert screen.session.record.assisted == (icon is not Icon.LAST_TRICK)


def test_the_last_trick_can_be_seen_at_the_summary(qtbot, window, sit):
    screen = sit(played_record(moves=44))
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_L)
    assert all(screen.table.poses[card].visible for card in screen.game.series.deal.table.tricks[-1].cards)
    assert Part(Kind.RESULTS) not in screen.table.pieces
    qtbot.keyClick(screen.table, Qt.Key.Key_Return)
    assert (Part(Kind.RESULTS) in screen.table.pieces, screen.game.phase) == (True, Phase.SUMMARY)


def test_the_tracker_tells_what_is_gone_and_who_has_shown_out_and_counts_as_help(qtbot, window, sit):
    def aino_discards(deal):
        table = deal.table
        return (
            table.turn == 0
            and table.leader == 3
            and any(trick.leader == 0 and trick.cards[1].suit != trick.cards[0].suit for trick in table.tricks)
        )

    screen = sit(record_when(aino_discards), pace=Pace.SLOW)
    deal = screen.game.series.deal
    assert screen.tracker.isHidden()
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_C)
    assert load(screen.session.file.path).assisted
    assert {card for card in PACK if words.card(card) in screen.tracker.text()} == {
        *deal.table.plays,
        deal.table.turned,
    }
    assert "Shown out: Aino" in screen.tracker.text()
    screen.game.move(card := deal.legal_moves()[0])
    assert words.card(card) in screen.tracker.text()
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_C)
    assert screen.tracker.isHidden()


def test_the_tracker_cannot_spoil_a_series_that_has_been_played_out(qtbot, window, sit):
    screen = sit(record_when(lambda deal: deal.last_trick, rules=HouseRules(Order.DOWN, 1)))
    qtbot.waitUntil(lambda: screen.game.phase is Phase.SUMMARY)
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_C)
    assert (screen.tracker.isHidden(), screen.session.record.assisted) == (True, False)


@pytest.mark.parametrize("rest", Rest)
def test_the_rest_is_played_as_ordinary_moves_and_the_next_deal_asks_again(qtbot, sit, rest):
    screen = sit(sure_of(rest))
    taken, left = screen.game.series.deal.table.taken_by(0), len(my_cards(screen))
    (offer,) = screen.table.moment.actions
    autoplayer.click(screen.table, offer, Random(0))
    qtbot.waitUntil(lambda: screen.game.phase is Phase.SUMMARY, timeout=PATIENCE)
    assert screen.game.series.deal.table.taken_by(0) == taken + left * (rest is Rest.ALL)
    assert (load(screen.session.file.path).game, screen.session.record.assisted) == (screen.game.series, False)
    screen.game.proceed()
    qtbot.waitUntil(lambda: screen.game.can_bid, timeout=PATIENCE)
    assert screen.game.series.deal.table.bid_of(0) is None


def test_the_rest_is_not_played_while_it_is_in_doubt_or_after_a_take_back(qtbot, window, sit):
    screen = sit(sure_of(None))
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_R)
    screen.game.play_the_rest()
    assert (screen.table.moment.actions, screen.game.can_play) == ((), True)
    screen = sit(sure_of(Rest.NONE), pace=Pace.SLOW)
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_R)
    assert not screen.game.can_play
    screen.game.take_back()
    assert screen.game.can_play


@pytest.mark.parametrize(
    ("position", "said"),
    [(first_bid, "Chance of taking a trick: 30%"), (must_follow, "Points against the best card: 30%")],
)
def test_a_figure_on_a_card_explains_itself_under_the_pointer(qapp, sit, position, said):
    table = sit(record_when(position)).table
    card = table.moment.deal.hands[0][0]
    table.show_moment(replace(table.moment, captions={card: "30%"}))
    point = autoplayer.point_on(table, card, Random(0))
    qapp.sendEvent(table.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, table.mapToGlobal(point)))
    assert said in QToolTip.text()
    QToolTip.hideText()


def test_a_hint_does_not_warn_off_tricks_once_the_bid_is_past_saving(english):
    wish = Fact(Point.HAS_ITS_TRICKS)
    assert reason_words.reasons([wish], ()) == "You want no more tricks."
    assert reason_words.reasons([wish, Fact(Point.HOPELESS)], ()) == "Your bid can hardly be saved."
