from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from lupaus_gui.app.self_test import play_until
from lupaus_gui.play.game import Phase
from lupaus_gui.ui.screens.practice.lessons import lessons
from lupaus_gui.ui.table.moment import Kind, Moment, Part
from tests.games import played_record, position
from tests.ui.reading import texts_of_piece


def test_the_first_start_offers_a_guided_game_that_teaches_each_rule(qtbot, window):
    window.preferences.change(guide_offered=False)
    qtbot.mouseClick(window.stack.top.guide, Qt.MouseButton.LeftButton)
    screen, titles = window.stack.top, set()
    screen.game.changed.connect(lambda: titles.add(screen.table.moment.lesson.title))
    assert screen.leave.isVisibleTo(screen)
    play_until(screen, lambda: screen.game.phase is Phase.STANDINGS)
    assert titles >= {"Tricks and trump", "Bidding", "Following suit", "Leading", "The hook", "That is the game"}
    assert not screen.leave.isVisibleTo(screen)
    screen.table.moment.actions[-1].run()
    assert window.stack.top.guide.isHidden()
    assert not window.home.series.exists()


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("en", 2), ("fi", 3), ("fi", 4), ("sv", 5)])
def test_each_lesson_fits_and_points_and_the_hooked_bid_is_made(qapp, window, language, seed):
    window.set_language(language)
    window.screens.guide()
    qapp.processEvents()
    screen, faults = window.stack.top, []

    def look():
        laid, lesson = screen.table.pieces, screen.table.moment.lesson
        paper = laid[Part(Kind.LESSON)]
        faults.extend(key for key, other in laid.items() if other is not paper and other.box.intersects(paper.box))
        faults.extend(text for text in texts_of_piece(paper.piece) if text.box.bottom() > paper.piece.height)
        if bool(lesson.about) != (Part(Kind.ARROW) in laid):
            faults.append(lesson)

    screen.game.changed.connect(look)
    play_until(screen, lambda: screen.game.phase is Phase.STANDINGS, seed)
    table = screen.game.series.deal.table
    assert faults == []
    assert table.rules.barred_bid(3, 1, table.bids[:-1]) is not None
    assert table.taken_by(0) == table.bid_of(0)


def test_a_finished_trick_waits_until_its_lesson_has_been_read(qtbot, window):
    window.screens.guide()
    screen = window.stack.top
    play_until(screen, lambda: screen.game.phase is Phase.TRICK)
    qtbot.wait(30)
    assert screen.game.phase is Phase.TRICK


@pytest.mark.parametrize(
    ("moves", "title", "said"),
    [
        ("AS 3D 4S", "Your ace was trumped", "Aino had none of the suit led, and played a trump."),
        ("AS 3H 4S", "The highest card wins", "The ace of spades was the highest card of the suit led. Whoever"),
        ("2C 3H 4S", "The highest card wins", "A higher card of another suit does not count."),
    ],
)
def test_a_lesson_answers_what_happened(preferences, moves, title, said):
    deal = position("AS 2C / 3D 3H / 4S 5H", "2D", f"1 0 0 {moves}")
    moment = Moment(played_record(3, moves=0).players, deal, phase=Phase.TRICK)
    lesson = lessons.of(moment)
    assert (lesson.title, said in lesson.text) == (title, True)
    assert lesson.about == (moment.on_the_table[deal.table.tricks[0].taker],)


def test_a_player_with_no_choice_is_not_told_to_play_low(preferences):
    deal = position("AD 4C / 3D 3H / KD 5H", "2D", "0 0 1 4C 3H 5H")
    leading = Moment(played_record(3, moves=0).players, position("AD 4C / 3D 3H / KD 5H", "2D", "0 0 1"), can_play=True)
    assert lessons.of(leading).text.endswith("So play low.")
    assert lessons.of(replace(leading, deal=deal)).text.endswith("Only one card will do.")
