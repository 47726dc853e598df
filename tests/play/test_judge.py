import pytest

from lupaus_gui.ai import coach
from lupaus_gui.ai.playouts import finish
from lupaus_gui.app.autoplayer import spin
from lupaus_gui.app.self_test import play_until
from lupaus_gui.play import coaching, pondering
from lupaus_gui.play.decisions import Account, choices_in
from lupaus_gui.play.game import Phase
from lupaus_gui.play.stored import fresh_reviews
from lupaus_gui.rules.house import HouseRules, Order
from tests.ai.positions import position
from tests.games import played_record, record_when
from tests.play.stuck import coach_stuck

RULES = HouseRules(Order.DOWN, 2)
PATIENCE = 30_000


@pytest.fixture
def weighed(monkeypatch):
    """The views whose weighing has begun."""
    views, steps = [], coach.weighing_steps
    monkeypatch.setattr(pondering, "_finished", {})
    monkeypatch.setattr(pondering, "_unfinished", {})
    monkeypatch.setattr(coach, "weighing_steps", lambda view: views.append(view) or steps(view))
    return views


def test_a_series_has_its_review_with_nothing_opened_and_stays_unassisted(qtbot, window, weighed):
    window.series.begin(played_record(3, rules=RULES, moves=0))
    screen = window.stack.top
    play_until(screen, lambda: screen.game.phase is Phase.STANDINGS)
    qtbot.waitUntil(lambda: len(fresh_reviews(window.home, screen.session.record)) == 2, timeout=PATIENCE)
    assert not screen.session.record.assisted
    assert len(set(weighed)) == len(weighed)
    weighed.clear()
    window.menus.actions["review"].trigger()
    qtbot.waitUntil(lambda: not window.stack.top.working)
    assert (weighed, len(window.stack.top.reviewer.reviews)) == ([], 2)


def test_a_hint_takes_up_what_was_weighed_while_the_person_thought(qtbot, window, weighed):
    window.series.begin(record := record_when(lambda deal: deal.table.turn == 0, rules=RULES))
    view = record.game.deal.view(0)
    qtbot.waitUntil(lambda: view in pondering._finished, timeout=PATIENCE)
    assert (window.stack.top.table.moment.marked, window.series.session.record.assisted) == (None, False)
    window.menus.actions["hint"].trigger()
    qtbot.waitUntil(lambda: window.stack.top.table.moment.marked is not None)
    assert weighed.count(view) == 1


def test_a_series_that_was_played_faster_shows_its_progress(qtbot, window, weighed):
    with coach_stuck():
        window.series.begin(played_record(3, rules=RULES))
        qtbot.waitUntil((judging := window.stack.top.judging).isVisible)
        assert (judging.bar.value(), judging.bar.maximum()) == (0, 2)
    qtbot.waitUntil(lambda: not judging.isVisible(), timeout=PATIENCE)


def test_the_opponents_never_wait_for_a_weighing_to_end(window):
    with coach_stuck():
        window.series.begin(played_record(3, rules=RULES, moves=9))
        screen = window.stack.top
        spin(300)  # for the judge to begin
        play_until(screen, lambda: screen.game.phase is Phase.STANDINGS)
        assert screen.adviser.judge.waiting == [1, 0]


def test_a_weighing_goes_on_where_it_stopped(weighed):
    view = position(3, "AS 2C", "5S")
    next(pondering.pondered(view))
    finish(pondering.pondered(view))
    assert weighed == [view]
    assert pondering._finished[view] == finish(coach.weighing_steps(view))


def test_a_stored_choice_is_the_hints_weighing_and_luck_and_skill_add_up(home):
    record = played_record(3, rules=RULES)
    list(coaching.review_series(home, record))
    reviews = fresh_reviews(home, record)
    choices = [one for number, review in reviews.items() for one in choices_in(review, record.game.deals[number])]
    assert [one.weighing for one in choices] == [coach.weigh(one.view) for one in choices]
    worth, gain, luck, score = Account.of(record.game, reviews.values())
    assert worth + gain + luck == score == record.sheet.totals[0]
    assert gain == round(
        sum(one.weighing.of(one.made).points[0] - one.weighing.of(one.best).points[0] for one in choices)
    )
