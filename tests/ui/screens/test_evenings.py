from dataclasses import replace
from datetime import datetime

import pytest
from PySide6.QtCore import QDate

from lupaus_gui.rules.players import Player
from lupaus_gui.ui.screens.evenings.spellings import SpellingsDialog
from tests.games import saved
from tools.stress.records import evening


@pytest.fixture
def screen(qtbot, window):
    for day, names in enumerate(("Mummo Aino", "Mumo Aino", "Eero aino"), 1):
        people, started = tuple(map(Player, names.split())), datetime(2020, 7, day, 18).astimezone()
        saved(window.home, replace(evening(2, day, changes=False), players=people, started=started))
    saved(window.home, replace(evening(), guest=True))
    window.screens.new_sheet()
    window.stack.top.evenings.click()
    qtbot.waitUntil(lambda: bool(window.stack.top.league))
    return window.stack.top


def evenings(screen):
    return {row[0]: int(row[1]) for row in screen.table.rows}


def test_the_table_follows_the_dates(window, screen):
    assert evenings(screen) == {"aino": 3, "Mummo": 1, "Mumo": 1, "Eero": 1}
    assert {line.name: line.first for line in screen.chart.chart.lines} == {"aino": 0, "Mummo": 0, "Mumo": 1, "Eero": 2}
    screen.first.setDate(QDate(2020, 7, 3))
    assert evenings(screen) == {"aino": 1, "Eero": 1}
    screen.span.buttons[2].click()
    assert (screen.nothing.isVisible(), window.menus.actions["pdf"].isEnabled()) == (True, False)


def test_two_spellings_are_joined_and_parted_but_two_who_met_are_not(screen, preferences):
    screen.join.click()
    dialog = screen.findChild(SpellingsDialog)
    dialog.name.setCurrentText("Mumo")
    dialog.other.setCurrentText("aino")
    assert (dialog.ok.isEnabled(), dialog.problem.text()) == (False, "They are two people: both played on 2 Jul 2020.")
    dialog.other.setCurrentText("Mummo")
    dialog.ok.click()
    assert (evenings(screen)["Mummo"], preferences.now.spellings) == (2, {"Mumo": "Mummo"})
    screen.join.click()
    dialog = screen.findChildren(SpellingsDialog)[-1]
    dialog.parted["Mumo"].click()
    dialog.ok.click()
    assert evenings(screen)["Mummo"] == 1
