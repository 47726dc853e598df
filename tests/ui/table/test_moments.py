"""A trumped trick, a bid made or broken, a new leader and a win are told, heard and seen, and then are over."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer

from lupaus_gui.play.game import Phase
from lupaus_gui.play.highlights import is_trumped, new_leader
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.saves.settings import Pace
from lupaus_gui.ui.table.burst import Burst
from lupaus_gui.ui.table.flourishes import sound
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.outcome import outcome
from lupaus_gui.ui.table.prompts import prompts
from tests.games import played_record, position, record_when

pytestmark = pytest.mark.usefixtures("english")
PLAYERS, HANDS = played_record(3, moves=0).players, "AS 2H 2C / 3D 3H 4C / 4S 5H 6C"


@pytest.mark.parametrize(
    ("moves", "said", "heard"),
    [
        ("1 0 0 AS 3D 4S", "Aino trumps, and takes the trick.", "trump"),
        ("1 0 0 AS 3H 4S", "You take the trick. That makes your bid.", "play"),
        ("0 0 0 AS 3H 4S", "You take the trick. That is one too many.", "broken"),
        ("3 0 1 2H 3H 5H", "Eero takes the trick. Your bid is out of reach.", "broken"),
        ("3 0 1 2H 3H 5H 6C 2C 4C", "Eero takes the trick.", "play"),
    ],
)
def test_a_trick_is_told_and_heard(moves, said, heard):
    *_, before, deal = position(HANDS, "2D", moves).history()
    now = Moment(PLAYERS, deal, phase=Phase.TRICK)
    assert (prompts.of(now, None), sound(Moment(PLAYERS, before), now)) == (said, heard)


def test_the_lead_changes_hands_only_when_somebody_comes_from_behind():
    def sheet(*makers):
        """In each deal one seat makes a bid of 0, and the others miss."""
        kept = Sheet(LUPAUS, 3, 2)
        for number, maker in enumerate(makers):
            seats, size = [(kept.dealer(number) + 1 + place) % 3 for place in range(3)], kept.sizes[number]
            tricks = [0 if seat == maker else (size + (seat == (maker + 1) % 3)) // 2 for seat in seats]
            kept = kept.with_row(number, Row((0, 0, 0), tuple(tricks)))
        return kept

    assert [new_leader(sheet(*makers)) for makers in ([1], [1, 1], [1, 2, 0], [1, 0, 0])] == [None, None, 0, None]
    over = position(HANDS, "2D", "1 0 0 AS 3H 4S 2H 4C 5H 6C 2C 3D")
    summary = Moment(PLAYERS, over, sheet(1, 2, 0), 2, Phase.SUMMARY)
    assert outcome.results(summary).news == "You take the lead!"
    assert sound(replace(summary, phase=Phase.TRICK), summary) == "lead"


def about_to_trump(deal):
    table = deal.table
    ends_trick = table.turn == 0 and len(table.trick) == 3 and not deal.last_trick
    return ends_trick and is_trumped(table.after(deal.legal_moves()[0]).tricks[-1], table.trump)


def sparkling(screen):
    return any(burst.moving for burst in screen.findChildren(Burst))


@pytest.mark.parametrize("ending", ["skipped", "waited for"])
def test_a_burst_ends_and_leaves_nothing_running(qtbot, window, sit, ending):
    screen = sit(record_when(about_to_trump), pace=Pace.FAST)
    screen.game.waits_at = {Phase.TRICK}
    screen.game.move(screen.game.series.deal.legal_moves()[0])
    assert sparkling(screen)
    if ending == "skipped":
        screen.table.skipped.emit()
    else:
        qtbot.waitUntil(lambda: not screen.table.table_scene.moving)
    assert not any(one.state() == QAbstractAnimation.State.Running for one in screen.findChildren(QAbstractAnimation))
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in window.findChildren(QTimer)))


def test_under_reduced_motion_a_moment_is_only_told(sit):
    screen = sit(record_when(about_to_trump), pace=Pace.SLOW, reduced_motion=True)
    screen.game.move(screen.game.series.deal.legal_moves()[0])
    assert ("trump" in screen.table.moment.prompt, screen.table.table_scene.moving) == (True, False)
