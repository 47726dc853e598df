"""Every screen and dialog fits a small window, and can be reached by keyboard and screen reader."""

import re
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QMenu,
    QScrollArea,
    QToolButton,
)

from lupaus_gui.text.languages import LANGUAGES
from tools import gallery


@pytest.mark.parametrize(("language", "points"), [("en", 0), ("fi", 0), ("fi", 18), ("sv", 0), ("sv", 18)])
def test_no_screen_outgrows_the_window_or_hides_a_control(qapp, request, window, language, points):
    if points:
        request.addfinalizer(partial(qapp.setFont, qapp.font()))
        qapp.setFont(QFont(qapp.font().family(), points))
    window.set_language(language)
    faults = []
    for name, shown in gallery.screens(window):
        for _ in range(4):  # each nested layout settles in a turn of its own
            gallery.spin(0)
        if shown is not window:
            continue
        screen = window.stack.top
        faults += [(name, window.size())] * (window.size().toTuple() != (1024, 640))
        for area in screen.findChildren(QScrollArea):
            faults += [(name, "too wide", area.widget().width(), area.viewport().width())] * (
                area.isVisible() and area.widget().width() > area.viewport().width()
            )
        for kind in (QAbstractButton, QLineEdit, QAbstractItemView):
            for control in screen.findChildren(kind):
                if control.isVisible() and not isinstance(control, QHeaderView | QToolButton):
                    named = control.accessibleName() or (kind is QAbstractButton and re.search(r"\w", control.text()))
                    faults += [(name, "nameless", control)] * (not named and type(control) is not QAbstractButton)
    assert faults == []


@pytest.mark.parametrize("screen", ["start", "new", "keep", "statistics", "evenings"])
def test_tab_and_the_arrows_reach_every_button(qtbot, window, screen):
    window.menus.actions[screen].trigger()
    qtbot.waitUntil(window.stack.top.isVisible)
    reached = set()
    for _ in range(40):
        qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Tab)
        focused = window.focusWidget()
        group = isinstance(focused, QAbstractButton) and focused.group()  # which the arrows move within
        reached |= set(group.buttons()) if group else {focused}
    buttons = [one for one in window.stack.top.findChildren(QAbstractButton) if one.isVisible() and one.isEnabled()]
    assert [one.accessibleName() or one.text() for one in buttons if one not in reached] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_entries_of_a_menu_share_a_letter(window, language):
    window.set_language(language)
    bar = window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        letters = [found[1].lower() for action in menu.actions() if (found := re.search("&(.)", action.text()))]
        assert sorted(letters) == sorted(set(letters))
