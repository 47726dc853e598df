import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication

from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.sheet.paper import DARK, LIGHT
from lupaus_gui.ui.sheet.view import SheetView
from tests.games import kept_record, played_record
from tests.ui.reading import contrast


@pytest.fixture
def shown(qtbot):
    def show(record, height=600):
        use_language("en")
        model = SheetModel(record)
        view = SheetView(model)
        qtbot.addWidget(view)
        view.resize(view.sizeHint().width(), height)
        with qtbot.waitActive(view):
            view.show()
        return view

    return show


def target(view, number, seat):
    return view.visualRect(view.model().index(number, seat))


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_all_writing_meets_wcag_aa(colours):
    grounds = (colours.paper, colours.margin, colours.current, colours.selected, colours.made_ground)
    assert (
        min(contrast(text, ground) for text in (colours.text, colours.soft, colours.made) for ground in grounds) >= 4.5
    )


def test_seven_long_names_fit_in_the_width_asked_for(shown):
    view = shown(kept_record([letter * 200 for letter in "ABCDEFW"]))
    assert view.width() == shown(played_record(7, moves=0)).width()
    assert view.horizontalScrollBar().maximum() == 0


def test_the_deal_under_way_is_kept_in_view(shown):
    view = shown(played_record(moves=0), height=200)
    assert not view.viewport().rect().contains(target(view, 15, 0))
    view.model().show(played_record(moves=365))
    assert view.model().current == 15
    assert view.viewport().rect().contains(target(view, 15, 0))


def test_a_bid_repaints_only_its_cell(qtbot, shown):
    view, painted = shown(played_record(moves=1)), []

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    QGuiApplication.processEvents()
    view.viewport().installEventFilter(Watch(view))
    later = played_record(moves=2)
    view.model().show(later)
    qtbot.waitUntil(lambda: bool(painted))
    assert painted == [target(view, 0, (later.sheet.first_dealer + 2) % 4)]


def test_a_double_click_and_enter_activate_a_deal(qtbot, shown):
    view, deals = shown(played_record()), []
    view.deal_activated.connect(deals.append)
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=target(view, 3, 1).center())
    qtbot.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=target(view, 3, 1).center())
    qtbot.keyClick(view, Qt.Key.Key_Down)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert deals == [3, 4]


def test_the_selected_cells_are_copied(qtbot, shown):
    view = shown(kept_record())
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=target(view, 3, 1).center())
    qtbot.keyClick(view, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    lines = [line.split("\t") for line in QGuiApplication.clipboard().text().splitlines()]
    QGuiApplication.clipboard().clear()
    assert [line[0] for line in lines] == ['"Deal"', "4", "5"]
    assert lines[0][2:] == ['"Bid: =1+1"', '"Tricks: =1+1"', '"Points: =1+1"', '"Total: =1+1"']
