from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor

from lupaus_gui.rules.sheet import Row
from lupaus_gui.ui.screens.scorekeeper.correction import CorrectionDialog
from lupaus_gui.ui.widgets.fitting import Scrolled
from tests.ui.screens.keeping import LEFT


def test_corrections_to_several_deals_are_all_kept_and_a_problem_in_any_is_told(keep):
    keeper = keep(rows=(rows := (Row((1, 1, 1), (1, 2, 2)), Row((0, 0, 0), (4, 0, 0)))))
    keeper.click(keeper.screen.correct_button)
    dialog = keeper.screen.findChild(CorrectionDialog)
    dialog.deals.setCurrentIndex(0)
    dialog.tricks[0].setValue(2)
    dialog.deals.setCurrentIndex(1)
    dialog.bids[0].setValue(3)
    assert (dialog.ok.isEnabled(), dialog.problem.text()[:34]) == (False, "Deal 1 of 9: The tricks add up to ")
    dialog.deals.setCurrentIndex(0)
    dialog.tricks[1].setValue(1)
    dialog.deals.setCurrentIndex(1)
    dialog.ok.click()
    assert keeper.rows == (Row((1, 1, 1), (2, 1, 2)), Row((3, 0, 0), (4, 0, 0)))
    keeper.screen.undo_stack.undo()
    assert keeper.rows == rows


def test_a_broken_hook_is_recorded_as_it_was_played_and_starred(keep):
    keeper = keep(rows=[Row((1, 2))])
    keeper.click(keeper.screen.correct_button)
    dialog = keeper.screen.findChild(CorrectionDialog)
    assert not dialog.as_played.isEnabled()
    dialog.bids[2].setValue(2)
    assert not dialog.ok.isEnabled()
    dialog.as_played.click()
    dialog.ok.click()
    keeper.screen.activateWindow()
    keeper.type("122")
    assert (keeper.session.record.sheet.totals, keeper.session.record.sheet.irregular) == ((11, 12, 12), {0})
    said = keeper.screen.sheet.model().headerData(0, Qt.Orientation.Vertical, Qt.ItemDataRole.AccessibleTextRole)
    assert said.endswith("the hook was broken")


def test_the_correction_has_room_for_long_names(qapp, keep):
    keeper = keep(rows=[Row((1,))], names=[letter * 60 for letter in "WMABCD"])
    keeper.click(keeper.screen.correct_button)
    qapp.processEvents()
    assert keeper.screen.findChild(CorrectionDialog).findChild(Scrolled).horizontalScrollBar().maximum() == 0


def test_a_double_click_that_closes_a_dialog_enters_nothing_beneath_it(qapp, keep, request):
    request.addfinalizer(partial(qapp.setDoubleClickInterval, qapp.doubleClickInterval()))
    request.addfinalizer(partial(QCursor.setPos, QCursor.pos()))
    keeper = keep(rows=[Row((1,))])
    keeper.click(keeper.screen.correct_button)
    qapp.setDoubleClickInterval(60_000)
    key = keeper.prompt.pad.keys[2]
    QCursor.setPos(key.mapToGlobal(key.rect().center()))
    keeper.screen.findChild(CorrectionDialog).accept()
    keeper.click(2)
    keeper.click(3)
    assert keeper.rows == (Row((1, 3)),)


def test_an_earlier_deal_is_corrected_as_one_step_and_the_totals_follow(qtbot, keep):
    keeper = keep(rows=(rows := (Row((1, 1, 1), (1, 2, 2)), Row((0, 0, 0), (4, 0, 0)), Row((2,)))))
    keeper.screen.sheet.setFocus()
    keeper.press(Qt.Key.Key_Return)
    dialog = keeper.screen.findChild(CorrectionDialog)
    for box, count, problem in [
        (dialog.bids[2], 3, "may not bid 3"),
        (dialog.bids[2], 2, ""),
        (dialog.tricks[0], 2, "add up to 6"),
        (dialog.tricks[1], 1, ""),
    ]:
        box.selectAll()
        qtbot.keyClicks(box, str(count))
        assert problem in dialog.problem.text()
        assert dialog.ok.isEnabled() == (not problem)
    qtbot.keyClick(dialog.tricks[1], Qt.Key.Key_Return)
    assert keeper.rows == (Row((1, 1, 2), (2, 1, 2)), *rows[1:])
    assert [heading.total for heading in keeper.screen.sheet.model().headings] == [12, 15, 22]
    keeper.screen.undo_stack.undo()
    assert keeper.rows == rows


def test_the_deal_under_way_is_corrected_as_far_as_it_has_come(qtbot, keep):
    keeper = keep(rows=[Row((2, 2))])
    keeper.click(keeper.screen.correct_button)
    dialog = keeper.screen.findChild(CorrectionDialog)
    qtbot.keyClick(dialog.bids[0], Qt.Key.Key_Down)
    qtbot.mouseClick(dialog.ok, LEFT)
    assert keeper.rows == (Row((1, 2)),)
