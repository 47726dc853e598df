import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QListView

from lupaus_gui import system
from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.system import macos
from lupaus_gui.ui.table.letters import typed
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.paper_edit import PaperEdit
from lupaus_gui.ui.widgets.paper_fields import PaperChoice, PaperDate, PaperNumber
from tests.games import kept_record, saved

# In a process of its own, since Qt cannot be made to forget a factory of interfaces.
AS_ON_A_MAC = "import lupaus_gui.system as s; s.MACOS = True"
PREPARED = f"""
{AS_ON_A_MAC}
import locale
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QListView, QTableView, QTreeView
from lupaus_gui.app.start_up import application
locale.setlocale = print
app = application()
for view in (QListView(), QTableView(), QTreeView()):
    print(QAccessible.queryAccessibleInterface(view).role().name)
"""


def test_numbers_get_the_c_locale_and_no_view_is_a_table_to_voiceover():
    assert subprocess.check_output([sys.executable, "-c", PREPARED], text=True).split()[1:] == ["C", *["Grouping"] * 3]


def test_a_series_can_be_played_while_voiceover_listens(launch, tmp_path):
    listening = (
        f"{AS_ON_A_MAC}; from PySide6.QtGui import QAccessible; import lupaus_gui.system.macos as m; "
        "prepare = m.prepare; m.prepare = lambda app: (prepare(app), QAccessible.setActive(True))"
    )
    assert launch("--self-test", tmp_path / "report.json", "--players", 7, before=listening).wait(180) == 0


def test_the_current_row_is_spoken_once(qtbot, monkeypatch):
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: spoken.append(event.message()))
    spoken, model = [], FiguresModel()
    model.show(("Name", "Wins"), [("Aino", "3"), ("Eino", "1")])
    qtbot.addWidget(view := FiguresView(model, "Table", 2))
    macos._plain_interface("", view)
    view.show()
    with qtbot.waitActive(view):
        view.activateWindow()
    spoken.clear()
    qtbot.keyClick(view, Qt.Key.Key_Down)
    assert spoken == ["Name Eino, Wins 1"]


@pytest.fixture
def series_list(qtbot, monkeypatch, window, home):
    monkeypatch.setattr(system, "MACOS", True)
    saved(home, kept_record())
    window.screens.start()
    qtbot.waitUntil(lambda: (found := window.stack.top.series_list) is not None and found.chosen is not None)
    window.stack.top.series_list.list.setFocus()
    return window.stack.top.series_list.list


def test_enter_opens_a_series(qtbot, monkeypatch, window, series_list):
    monkeypatch.setattr(QListView, "keyPressEvent", lambda *_: None)  # as Qt has it there
    qtbot.keyClick(series_list, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: window.series.session is not None)


def test_command_backspace_deletes_a_series(qtbot, home, series_list):
    qtbot.keyClick(series_list, Qt.Key.Key_Backspace, Qt.KeyboardModifier.ControlModifier)
    assert list(home.series.glob("*.lupaus")) == []


def test_command_w_closes_the_window_in_front_and_leaves_the_series(qtbot, window):
    window.series.begin(kept_record())
    window.menus.actions["rules"].trigger()
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (None, window))
    rules = QApplication.activeWindow()
    window.menus.actions["start"].trigger()
    assert (rules.isVisible(), window.series.session is not None) == (False, True)


@pytest.mark.parametrize(("text", "meant"), [("+", "+"), (" ", " "), ("\r", "\r"), ("ф", "A")])
def test_a_press_without_a_key_code_is_not_the_a_key(monkeypatch, text, meant):
    monkeypatch.setattr(system, "MACOS", True)
    assert typed(QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, text)) == meant


def test_the_old_quit_is_gone_before_the_new_one_is_made_since_it_would_hide_it(window):
    def count():
        quits.append([one.menuRole() for one in window.findChildren(QAction)].count(QAction.MenuRole.QuitRole))

    quits = []
    window.menus.actions["quit"].destroyed.connect(count)
    window.menus.actions["fi"].trigger()
    count()
    assert quits == [0, 1]


def test_tab_reaches_every_control(qapp, monkeypatch):
    monkeypatch.setattr(QAccessible, "installFactory", lambda _: None)
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)  # as a Mac starts
    macos.prepare(qapp)
    assert qapp.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


def test_paper_fields_have_no_native_margins_or_focus_ring(qapp):
    for field in (PaperEdit(""), PaperNumber("", range(3)), PaperChoice(""), PaperDate("", "d.M.yyyy")):
        assert field.testAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        assert not field.testAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect)
