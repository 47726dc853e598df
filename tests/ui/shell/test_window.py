from dataclasses import replace

import pytest
from PySide6.QtCore import QDate, QLocale, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from lupaus_gui.app.single_instance import FileListener
from lupaus_gui.play import session
from lupaus_gui.rules.house import PLUMP
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.format import encode, load
from lupaus_gui.ui.dialogs.names import NamesDialog
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.screens.start.screen import StartScreen
from lupaus_gui.ui.shell.window import Window
from lupaus_gui.ui.widgets.labels import Label
from tests.games import kept_record, played_record, record_when, saved

LEFT = Qt.MouseButton.LeftButton
WAITING = record_when(lambda deal: deal.table.turn == 0 and len(deal.table.bids) == 1)


def start_screen(qtbot, window):
    window.screens.start()
    qtbot.waitUntil(lambda: window.stack.top.listed)
    return window.stack.top


def press(qtbot, parent, text):
    qtbot.mouseClick(
        next(one for one in parent.findChildren(QPushButton) if one.text() == text and one.isVisible()), LEFT
    )


def test_a_new_series_is_one_click_with_the_last_choices(qtbot, window):
    window.preferences.change(players=6, rules=PLUMP, name="Äijä")
    qtbot.mouseClick(window.stack.top.quick, LEFT)
    record = load(window.series.session.file.path)
    assert (record.sheet.players, record.sheet.rules, record.players[0].name) == (6, PLUMP, "Äijä")
    assert {player.level for player in record.players[1:]} == {Level.CASUAL}


def test_no_frame_of_the_bare_window_can_come_between_two_screens(window):
    for show in (window.screens.quick_series, window.screens.puzzles, window.stack.back, window.screens.start):
        show()
        assert window.stack.top.isVisible()
        assert window.stack.top.size() == window.stack.size()


def test_the_start_buttons_line_up(qtbot, window):
    window.preferences.change(guide_offered=False)
    screen = start_screen(qtbot, window)
    assert screen.choose.x() == screen.statistics.x()
    assert screen.guide.geometry().right() == screen.choose.geometry().right()


def test_continue_has_the_focus_and_returns_to_the_same_card(qtbot, window, home):
    window.series.begin(WAITING)
    saved(home, played_record(3))
    screen = start_screen(qtbot, window)
    assert window.focusWidget() is screen.resume
    qtbot.keyClick(screen.resume, Qt.Key.Key_Return)
    assert window.series.session.record == WAITING


def test_the_list_passes_the_model_tester_and_a_delete_is_undone(qtbot, qtmodeltester, window, home):
    paths = {saved(home, record) for record in (WAITING, played_record(3), kept_record())}
    (home.series / "torn.lupaus").write_bytes(b"")
    series_list = start_screen(qtbot, window).series_list
    qtbot.waitUntil(series_list.isVisible)
    qtmodeltester.check(series_list.model)
    assert "The file is cut short." in map(series_list.model.state, series_list.model.entries)
    series_list.list.setCurrentIndex(series_list.model.index(3))
    press(qtbot, series_list, "Delete")
    qtbot.waitUntil(lambda: len(series_list.listing.rows) == 3)
    press(qtbot, window.notices, "Undo")
    qtbot.waitUntil(lambda: series_list.model.rowCount() == 4)
    for _ in paths:
        series_list.list.setCurrentIndex(series_list.model.index(0))
        press(qtbot, series_list, "Delete")
    qtbot.waitUntil(window.menus.actions["undo"].isEnabled)
    for _ in paths:
        window.menus.actions["undo"].trigger()
    assert all(path.exists() for path in paths)


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # the constructor that every supported Qt has
def test_a_dropped_file_opens_and_a_bad_one_leaves_the_game_as_it_was(qapp, window, tmp_path):
    def drop(name, data):
        (tmp_path / name).write_bytes(data)
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(tmp_path / name)])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPoint(200, 200), Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
            qapp.sendEvent(window.windowHandle(), event)

    drop("hyvä.lupaus", encode(WAITING))
    drop("hyvä.lupaus", encode(WAITING))
    guests = replace(WAITING, guest=True)
    assert (window.series.session.record, list(window.notices.texts)) == (guests, ["guest"])
    drop("photo.lupaus", b"\x89PNG")
    assert window.notices.texts["file"] == "photo.lupaus: The file is not a Lupaus series."
    assert window.series.session.record == guests


def test_a_copy_is_saved_elsewhere(window, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(tmp_path / "mökki")) or 1)
    window.series.begin(WAITING)
    window.menus.actions["save_copy"].trigger()
    assert load(tmp_path / "mökki.lupaus") == WAITING


def test_a_folder_that_cannot_be_written_is_told_play_goes_on_and_saving_is_tried_again(
    qtbot, window, home, monkeypatch
):
    monkeypatch.setattr(session, "_RETRY_MS", 10)
    home.series.write_bytes(b"a file where the folder should be")  # permissions would not stop root
    window.series.begin(WAITING)
    window.stack.top.game.move(1)
    qtbot.waitUntil(lambda: window.stack.top.game.can_play)
    assert "cannot be saved" in window.notices.texts["saving"]
    monkeypatch.setattr(QMessageBox, "warning", lambda *_: QMessageBox.StandardButton.Cancel)
    assert not window.close()
    home.series.unlink()
    qtbot.waitUntil(lambda: not window.notices.texts)
    assert load(window.series.session.file.path) == window.series.session.record


def test_the_language_switches_at_once_and_the_series_goes_on(window):
    window.series.begin(WAITING)
    window.menus.actions["fi"].trigger()
    assert window.menuBar().actions()[0].text() == "&Peli"
    assert (window.stack.top.table.moment.prompt, window.series.session.record) == (
        "Montako tikkiä tarjoat?",
        WAITING,
    )


def test_a_date_field_names_its_month_in_the_language_of_the_game(qtbot, window):
    window.set_language("sv")
    window.menus.actions["evenings"].trigger()
    qtbot.waitUntil(window.stack.top.isVisible)
    field = window.stack.top.first
    field.setDate(QDate(2026, 5, 17))
    assert (field.text(), field.calendarWidget().locale().language()) == ("17 maj 2026", QLocale.Language.Swedish)


def test_names_can_be_changed_and_two_equal_ones_are_refused(qtbot, window):
    window.series.begin(WAITING)
    window.menus.actions["rename"].trigger()
    dialog = window.findChild(NamesDialog)
    dialog.names[0].setText(" eero")
    assert (dialog.ok.isEnabled(), "Two players" in dialog.problem.text()) == (False, True)
    dialog.names[0].setText("<b>x" + "ä" * 300)
    qtbot.mouseClick(dialog.ok, LEFT)
    assert load(window.series.session.file.path).players[0].name == "<b>x" + "ä" * 196
    assert (window.width(), window.preferences.now.name[:4]) == (1024, "<b>x")


def test_a_kept_series_has_undo_in_the_menu_and_a_rematch(qtbot, window):
    record = kept_record(moves=0)
    window.series.begin(record)
    assert (type(window.stack.top), window.menus.actions["undo"].isEnabled()) == (ScorekeeperScreen, False)
    qtbot.keyClick(window.stack.top, "2")
    qtbot.waitUntil(window.menus.actions["undo"].isEnabled)
    window.set_language("fi")
    window.menus.actions["undo"].trigger()
    assert window.series.session.record == record
    window.stack.top.again_requested.emit()
    again = window.series.session.record
    assert (again.players, again.game, again.identity != record.identity) == (record.players, record.game, True)


@pytest.mark.parametrize("screen", ["guide", "statistics"])
def test_no_command_reaches_a_series_that_is_hidden(window, screen):
    window.series.begin(played_record(moves=60))
    names = "end", "rename", "pdf", "csv", "print", "chart", "code", "save_copy", "review"
    assert all(window.menus.actions[name].isEnabled() for name in names)
    window.menus.actions[screen].trigger()
    assert [name for name in names if window.menus.actions[name].isEnabled()] == []


def test_back_returns_through_each_screen_to_the_series(qtbot, window):
    window.series.begin(played_record(moves=60))
    window.menus.actions["review"].trigger()
    window.stack.top.panel.retry.click()
    window.stack.top.game.move(bid := window.stack.top.game.series.deal.legal_moves()[0])
    for name in ("statistics", "new", "statistics"):
        window.menus.actions[name].trigger()
    qtbot.waitUntil(window.stack.top.isVisible)
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Escape)
    assert window.stack.top.game.series.deal.table.bid_of(0) == bid
    returned = []
    for _ in range(3):
        returned.append(type(window.stack.top).__name__)
        window.stack.back()
    assert returned == ["RetryScreen", "ReviewScreen", "SeriesScreen"]


def test_f11_is_full_screen_and_back(qtbot, window):
    for wanted in (True, False):
        qtbot.keyClick(window.windowHandle(), Qt.Key.Key_F11)
        assert window.isFullScreen() == wanted


def test_the_first_window_leaves_room_for_its_frame(qtbot, home, preferences):
    qtbot.addWidget(window := Window(home, preferences))
    spare = window.screen().availableSize() - window.size()
    assert (spare.width() >= 16, spare.height() >= 40) == (True, True)


def test_the_saves_and_the_log_are_one_click_away(window, home, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    window.menus.actions["folder"].trigger()
    assert opened == [QUrl.fromLocalFile(home.folder)]


@pytest.mark.parametrize("name", ["settings", "keys", "about", "rules"])
def test_each_dialog_opens_and_escape_closes_it(qtbot, qapp, window, name):
    window.menus.actions[name].trigger()
    (dialog,) = (one for one in qapp.topLevelWidgets() if one.isVisible() and one.parent() is window)
    with qtbot.waitSignal(dialog.finished):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert type(window.stack.top) is StartScreen


def test_a_second_launch_hands_its_file_to_the_running_window(qtbot, launch, window, home, tmp_path):
    listener, path = FileListener(home, window), tmp_path / "tämä peli.lupaus"
    with qtbot.waitSignal(listener.received, timeout=30_000) as received:
        second = launch(path, tmp_path / "toinen.lupaus")
    assert (received.args, second.wait(30)) == ([[path, tmp_path / "toinen.lupaus"]], 0)


def test_type_grows_with_a_large_window_and_shrinks_back(qtbot, window):
    def sizes():
        return [one.fontInfo().pixelSize() for one in (window.stack.top.keep, *window.stack.top.findChildren(Label))]

    start_screen(qtbot, window)
    small = sizes()
    window.resize(3840, 2160)
    qtbot.waitUntil(lambda: all(now > 1.8 * before for now, before in zip(sizes(), small, strict=True)))
    window.resize(1024, 640)
    qtbot.waitUntil(lambda: (sizes(), window.width()) == (small, 1024))
