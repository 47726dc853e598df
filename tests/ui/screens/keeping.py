"""A person who keeps score."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.widgets.notices import Notices

FIVE = HouseRules(largest_hand=5)
LEFT = Qt.MouseButton.LeftButton


class Person:
    """A person at the page. Input goes to the window, and finds its widget as real input does."""

    def __init__(self, qtbot, session, preferences):
        self.session, self.screen = session, ScorekeeperScreen(session, preferences, Notices())
        self.prompt = self.screen.prompt
        qtbot.addWidget(self.screen)
        self.screen.resize(1024, 600)
        with qtbot.waitActive(self.screen):
            self.screen.show()

    @property
    def rows(self):
        return self.session.record.sheet.rows

    def click(self, target, how=QTest.mouseClick):
        widget = self.prompt.pad.keys[target] if isinstance(target, int) else target
        how(self.screen.windowHandle(), LEFT, pos=widget.mapTo(self.screen, widget.rect().center()))

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.screen.windowHandle(), key)

    def type(self, text):
        self.press(*(Qt.Key.Key_Return if letter == " " else letter for letter in text))
