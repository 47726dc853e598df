"""Send random clicks, drags, keys, resizes and menu actions to the real window."""

import argparse
import faulthandler
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import batched
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QDrag
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox, QWidget

from lupaus_gui import ui
from lupaus_gui.app import autoplayer
from lupaus_gui.app.autoplayer import spin
from lupaus_gui.app.start_up import application
from lupaus_gui.play.game import Phase
from lupaus_gui.play.new_series import new_code, new_series
from lupaus_gui.play.scorekeeper import next_question
from lupaus_gui.rules.house import HouseRules, Lead, Trump
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.screens.series.screen import SeriesScreen
from lupaus_gui.ui.shell.window import Window
from lupaus_gui.ui.table.play_screen import PlayScreen
from lupaus_gui.ui.table.screen import TableScreen
from lupaus_gui.ui.widgets.screen import Screen
from tools.stress.garbage import no_qt_garbage
from tools.stress.library_acts import LibraryActs
from tools.stress.victims import typed

KEYS = "Left Right Up Down Return Space Escape Tab PageUp PageDown Backspace Delete 0 1 2 3 9 Plus A K H B L"
TEXTS = ("", " ", "Äijä", "aino", "<b>&x", "=1+1", "{name}", "%n", "../a", "7", "-1", "😀", "\u202eabc", "W" * 300)
PLACES = ("start", "new", "keep", "review", "guide", "statistics", "puzzles", "evenings", "daily")
LEFT = Qt.MouseButton.LeftButton
_STRETCH = 2000  # inputs whose garbage is kept and then looked through


def misplaced(screen: PlayScreen) -> list[str]:
    """How the scene at rest differs from the true state."""
    table, deal = screen.table, screen.game.series.deal
    faults = [] if table.moment.deal is screen.session.record.game.deal else ["an old state is shown"]
    for card, pose in table.poses.items():
        sprite = table.table_scene.sprites[card]
        off = abs(sprite.body.x() - pose.x) + abs(sprite.body.y() - pose.y) > 3
        if off or sprite.body.opacity() != pose.visible or (pose.visible and sprite.face_up != pose.face_up):
            faults.append(f"{card} is not at {pose}")
    in_hand = {key for key in table.targets if key in table.poses}
    if screen.game.phase not in (Phase.DRAW, Phase.STANDINGS) and in_hand != set(deal.hands[0]):
        faults.append(f"the hand shows {in_hand}")
    return faults


def screens_and_dialogs() -> set[str]:
    """All that the game can show."""
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    kinds = [Screen, QDialog]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if kind.__module__.startswith(ui.__name__) and not kind.__subclasses__()}


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self.window, self.rng, self.answers = window, Random(seed), 0
        self.reached: Counter[str] = Counter()  # inputs by screen or dialog, and the acts that found something to do
        self._library = library = LibraryActs(window, self.rng)
        self._acts = {self._click: 20, self._double_click: 5, self._drag: 7, self._key: 24, self._answer: 28}
        self._acts |= {self._press: 9, self._table_button: 3, self._type: 2, self._resize: 1.5, self._menu: 2.5}
        self._acts |= {self._setting: 1.5, self._new_table: 0.4, self._visit: 1}
        rare = {library.new_sheet: 0.4, library.finished_series: 0.6, library.back_up: 0.1, library.restore: 0.1}
        rare |= {library.save_copy: 0.7, library.open_copy: 0.7, library.end_early: 0.7}
        rare |= {library.correct: 3, library.reseat: 2}
        self._acts |= {partial(self._alone, act): weight for act, weight in rare.items()}

    def run(self, inputs: int) -> int:
        """Raises AssertionError if the table goes wrong. Returns how many of its questions were answered."""
        rescue = QTimer(self.window, interval=30)
        rescue.timeout.connect(self._rescue)
        with patch.object(QDesktopServices, "openUrl"):
            self._new_table()
            for stretch in batched(range(1, inputs + 1), _STRETCH, strict=False):
                with no_qt_garbage():
                    for number in stretch:
                        self._input(rescue)
                        if number % 100 == 0:
                            self._check()
                print(f"{number} inputs", flush=True)
        return self.answers

    def _input(self, rescue: QTimer) -> None:
        self.window.menus.actions["quit"].setEnabled(False)
        self.reached[type(self._front()).__name__] += 1
        rescue.start()
        self.rng.choices(list(self._acts), list(self._acts.values()))[0]()
        rescue.stop()
        if self.rng.random() < 0.6:  # the rest come in bursts
            spin(self.rng.choice([0, 0, 1, 4]))

    def _target(self):
        # Kept, because PySide drops a window handle along with the wrapper of its widget.
        dialog = next((one for one in reversed(self.window.findChildren(QDialog)) if one.isVisible()), None)
        self._held = QApplication.activePopupWidget() or QApplication.activeModalWidget() or dialog or self.window
        return self._held

    def _front(self) -> QWidget:
        return self.window.stack.top if (target := self._target()) is self.window else target

    def _usable(self, kind: type[QWidget]) -> list[QWidget]:
        """One of that kind, if there is any."""
        found = [one for one in self._target().findChildren(kind) if one.isVisible() and one.isEnabled()]
        return self.rng.sample(found, min(1, len(found)))

    def _press(self) -> None:
        for button in self._usable(QAbstractButton):
            button.click()

    def _table_button(self) -> None:
        """The table draws its own, and the answers leave all but the default one alone."""
        if isinstance(screen := self._front(), TableScreen) and screen.table.targets:
            autoplayer.click(screen.table, self.rng.choice(list(screen.table.targets)), self.rng)

    def _type(self) -> None:
        code = str(new_code(self.window.preferences.now, self.rng.randint(3, 7), HouseRules(largest_hand=2)))
        for field in self._usable(QLineEdit):
            field.setFocus()
            field.selectAll()
            field.insert(self.rng.choice([*TEXTS, code, code.lower(), code[:-1]]))

    def _somewhere(self) -> QPoint:
        target = self._target().windowHandle()
        return QPoint(self.rng.randrange(1, target.width()), self.rng.randrange(1, target.height()))

    def _click(self) -> None:
        QTest.mouseClick(self._target().windowHandle(), LEFT, pos=self._somewhere())

    def _double_click(self) -> None:
        QTest.mouseDClick(self._target().windowHandle(), LEFT, pos=self._somewhere())

    def _drag(self) -> None:
        QTest.mousePress(self._target().windowHandle(), LEFT, pos=self._somewhere())
        QTest.mouseMove(self._target().windowHandle(), self._somewhere())
        if self.rng.random() < 0.3:
            self._key()
        QTest.mouseRelease(self._target().windowHandle(), LEFT, pos=self._somewhere())

    def _key(self) -> None:
        QTest.keyClick(self._target().windowHandle(), getattr(Qt.Key, "Key_" + self.rng.choice(KEYS.split())))

    def _answer(self) -> None:
        if isinstance(screen := self._front(), TableScreen):
            self.answers += autoplayer.answer(screen.table, self.rng)
        elif isinstance(screen, ScorekeeperScreen) and (question := next_question(self.window.series.session.record)):
            for letter in typed(self.rng.choice(question.answers)):
                QTest.keyClick(self._target().windowHandle(), letter)
        else:
            self._key()

    def _alone(self, act: Callable[[], bool]) -> None:
        self._close_dialogs()
        self.reached[act.__name__] += act()

    def _visit(self) -> None:
        self._close_dialogs()
        self.window.menus.actions[self.rng.choice(PLACES)].trigger()

    def _resize(self) -> None:
        self.window.resize(self.rng.randrange(700, 1500), self.rng.randrange(450, 1000))

    def _menu(self) -> None:
        self._close_dialogs()
        screen, session, actions = self.window.stack.top, self.window.series.session, self.window.menus.actions
        hidden = session.record if session and not isinstance(screen, SeriesScreen | ScorekeeperScreen) else None
        self.rng.choice([action for name, action in actions.items() if name != "quit"]).trigger()
        assert not hidden or session.record is hidden, "a command changed a series that was not shown"

    def _setting(self) -> None:
        switch = self.rng.choice(["confirm_moves", "play_only_card", "reduced_motion", "four_colours", "muted"])
        self.window.preferences.change(pace=self.rng.choice(list(Pace)), **{switch: self.rng.random() < 0.4})

    def _new_table(self) -> None:
        rng, settings = self.rng, self.window.preferences.now
        house = {"trump": rng.choice(list(Trump)), "lead": rng.choice(list(Lead)), "forehead": rng.random() < 0.3}
        house |= {"short_pack": rng.random() < 0.3, "must_trump": rng.random() < 0.3}
        rules = HouseRules(largest_hand=rng.choice([1, 2, 3, 17]), **house)
        self._close_dialogs()
        self.window.series.begin(
            new_series(settings, new_code(settings, rng.randint(3, 7), rules, rng.randrange(10**6)))
        )

    def _rescue(self) -> None:
        """Dragged text and Qt's own dialogs wait in an event loop of their own, where only a timer can reach."""
        if QApplication.platformName() != "offscreen":  # which has no drags, and warns
            QDrag.cancel()
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            self.reached[f"{dialog.acceptMode().name}{self._library.choose_file(dialog)}"] += 1
        elif isinstance(dialog, QMessageBox | QPrintDialog):
            dialog.reject()

    def _close_dialogs(self) -> None:
        if popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in reversed(self.window.findChildren(QDialog)):
            if dialog.isVisible():
                dialog.reject()

    def _check(self) -> None:
        self._close_dialogs()
        if isinstance(screen := self.window.stack.top, PlayScreen):
            QTest.keyClick(screen.table, Qt.Key.Key_Escape)
        deadline = monotonic() + 60
        while awaited := self._awaited():
            assert monotonic() < deadline, f"stuck waiting for {awaited}"
            spin(1)
        if isinstance(screen := self.window.stack.top, PlayScreen):
            assert not misplaced(screen), misplaced(screen)
        self._library.check()

    def _awaited(self) -> str:
        """Nothing once the game waits for the player. The screen may change meanwhile."""
        if self.window.files.working:
            return "the files"
        if not isinstance(screen := self.window.stack.top, PlayScreen):
            return ""
        if not (autoplayer.choices(screen.table) or screen.game.phase in (Phase.SUMMARY, Phase.STANDINGS)):
            screen.game.hurry()
            return f"{screen.game.phase} of {screen.game.series.deal.table}"
        return "the cards" if screen.table.table_scene.moving else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options, faults = parser.parse_args(), []
    faulthandler.enable()
    application()
    sys.excepthook = lambda *fault: (faults.append(fault), traceback.print_exception(*fault))
    qInstallMessageHandler(lambda _kind, _context, text: (faults.append(text), print("Qt:", text, flush=True)))
    with TemporaryDirectory() as folder:
        home = Home(Path(folder))
        window = Window(home, Preferences(home))
        window.screens.start()
        window.show()
        monkey = Monkey(window, options.seed)
        answers = monkey.run(options.inputs)
        window.close()
    print("Reached:", *(f"{name} {times}," for name, times in sorted(monkey.reached.items())))
    print("Never reached:", *sorted(screens_and_dialogs() - monkey.reached.keys()) or ["none"])
    print(f"{options.inputs} inputs, {answers} questions answered, {len(faults)} exceptions or Qt warnings")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
