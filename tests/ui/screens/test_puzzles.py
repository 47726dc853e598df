from PySide6.QtCore import Qt

from lupaus_gui.play.puzzles import Theme
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.saves.puzzle_log import read_log
from lupaus_gui.text.card_symbols import SYMBOL
from lupaus_gui.text.words import words
from tests.ui.reading import texts_in
from tools.stress.records import played_record

WAIT = 90_000


def puzzles(window, theme):
    window.menus.actions["puzzles"].trigger()
    window.stack.top.themes.buttons[list(Theme).index(theme)].click()
    return window.stack.top


def test_a_puzzle_is_answered_once_and_enter_brings_the_next(qtbot, window, home):
    screen = puzzles(window, Theme.TAKING)
    posed = screen.posed
    screen.earlier.click()
    screen.table.chosen.emit(posed.weighing.best)  # in an earlier position, it only leads back
    assert screen.answer is None
    assert screen.table.moment.marked is None
    assert not screen.table.moment.open_hands
    worst = max(posed.weighing.options, key=lambda one: one.lost).move
    for move in (worst, posed.weighing.best):
        screen.table.chosen.emit(move)
    assert screen.note.title.text() == "Not the best"
    assert screen.table.moment.marked == posed.weighing.best
    assert [(one.name, one.right) for one in read_log(home)[0].attempts] == [(posed.puzzle.name, False)]
    qtbot.keyClick(screen.table, Qt.Key.Key_Return)
    assert screen.posed.puzzle != posed.puzzle
    screen.table.chosen.emit(screen.posed.weighing.best)
    assert (screen.note.title.text(), screen.score.text()) == ("Right!", "Solved: 1. In a row: 1. Mistakes due: 0")


def test_an_illegal_answer_is_refused_and_not_counted(window, home):
    screen = puzzles(window, Theme.BIDDING)
    screen.table.chosen.emit(screen.posed.deal.hands[0][0])
    assert screen.table.moment.prompt.startswith("Bid first")
    assert not home.puzzles.exists()


def test_the_story_tells_of_a_mistake_that_then_comes_back_as_a_puzzle(qtbot, window):
    record = played_record(4, seed=1, rules=HouseRules(Order.DOWN, 2))
    window.series.begin(record)
    table = window.stack.top
    qtbot.waitUntil(table.tabs.story.rating.isVisible, timeout=WAIT)
    assert table.tabs.story.turn.text().endswith(("to the last.", "for good."))
    table.tabs.which.buttons[1].click()
    assert (table.sheet_view.isVisible(), table.tabs.story.isVisible()) == (True, False)
    table.tabs.story.worst.click()
    review = window.stack.top.table
    qtbot.waitUntil(lambda: bool(review.moment and "The best was" in review.moment.prompt), timeout=WAIT)
    screen = puzzles(window, Theme.MISTAKES)
    qtbot.waitUntil(lambda: screen.looked, timeout=WAIT)
    hand, dealt = screen.posed.deal.dealt[0], [deal.dealt[0] for deal in record.game.deals]
    assert hand not in dealt
    assert [card.rank for card in hand] in [[card.rank for card in cards] for cards in dealt]


def test_the_cards_gone_show_until_the_answer_whose_cards_are_drawn_as_cards(qapp, window):
    screen = puzzles(window, Theme.KEEPING)
    while not screen.posed.deal.table.tricks:
        screen.pose_next()
    qapp.processEvents()
    assert screen.tracker.isVisible()
    assert all(words.card(card) in screen.tracker.text() for card in screen.posed.deal.table.plays)
    screen.table.chosen.emit(best := screen.posed.weighing.best)
    qapp.processEvents()
    assert not screen.tracker.isVisible()
    assert words.card(best) in screen.note.text.text()
    assert [text.words for text in texts_in(window) if SYMBOL.search(text.words)] == []
