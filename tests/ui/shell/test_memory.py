import gc
import weakref

import pytest
from PySide6.QtCore import QObject

from lupaus_gui.app.autoplayer import spin
from tests.games import kept_record, played_record


@pytest.mark.parametrize("command", ["review", "guide", "puzzles", "statistics", "daily", "new", "keep", "evenings"])
def test_a_screen_that_is_left_goes_without_waiting_for_the_garbage_collector(qtbot, request, window, command):
    request.addfinalizer(gc.enable)
    gc.disable()
    parts = []
    for show in (
        lambda: window.series.begin(played_record(moves=60)),
        window.menus.actions[command].trigger,
        lambda: window.series.begin(kept_record(moves=9)),
    ):
        show()
        spin(50)
        parts += map(weakref.ref, [window.stack.top, *window.stack.top.findChildren(QObject)])
    window.screens.start()

    def ours_are_gone():
        assert [part() for part in parts if type(part()).__module__.startswith("lupaus_gui")] == []

    qtbot.waitUntil(ours_are_gone)
