"""The menu bar. Roles and standard keys let Qt follow each system's conventions."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from lupaus_gui.system.keys import full_screen_keys
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.ui.shell.menu_entries import Entry, Keys, Menu
from lupaus_gui.ui.shell.screens import Screens
from lupaus_gui.ui.shell.stack import ScreenStack
from lupaus_gui.ui.widgets.screen import LETTERS, Command

if TYPE_CHECKING:
    from lupaus_gui.ui.shell.file_commands import FileCommands

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole


class Menus(QObject):
    language_chosen = Signal(str)

    def __init__(
        self, window: QMainWindow, stack: ScreenStack, screens: Screens, files: Callable[[], FileCommands]
    ) -> None:
        super().__init__(window)
        self._window, self._stack, self._screens, self._files = window, stack, screens, files
        self._menus: list[QMenu] = []
        self._meanings: dict[str, dict[Command, str]] = {}
        self.actions: dict[str, QAction] = {}
        stack.changed.connect(self.update)

    def build(self, language: str) -> None:
        self._window.menuBar().clear()
        while self._menus:
            # On a Mac the old and the new Quit, Settings and About are the same entries, which the old hide as they go.
            (menu := self._menus.pop()).clear()
            menu.deleteLater()
        screens, dialogs, offered = self._screens.menu_entries(), self._screens.dialogs, self._offered
        self._menu(
            self.tr("&Game"),
            *screens[Menu.GAME],
            None,
            Entry("open", self.tr("&Open…"), lambda: self._files().open(), _Key.Open),
            offered({Command.SAVE_COPY: self.tr("Save a &copy…")}, "Ctrl+Shift+S"),
            Entry("back_up", self.tr("Back up &everything…"), lambda: dialogs().backups(self._files()).back_up()),
            Entry("restore", self.tr("&Restore a backup…"), lambda: dialogs().backups(self._files()).restore()),
            None,
            offered({Command.PRINT: self.tr("&Print the sheet…")}, _Key.Print),
            Entry("blank", self.tr("Print a &blank sheet…"), lambda: dialogs().print_blank()),
            offered({Command.PDF: self.tr("Export as P&DF…")}),
            offered({Command.CSV: self.tr("Export as CS&V…")}),
            None,
            Entry("quit", self.tr("&Quit"), self._window.close, "Ctrl+Q", _Role.QuitRole),
        )
        self._menu(
            self.tr("&Edit"),
            offered({Command.UNDO: self.tr("&Undo"), Command.TAKE_BACK: self.tr("&Take back my move")}, _Key.Undo),
            offered({Command.REDO: self.tr("&Redo")}, _Key.Redo),
            None,
            offered({Command.RENAME: self.tr("&Names…")}),
            Entry("settings", self.tr("&Settings…"), lambda: dialogs().settings(), "Ctrl+,", _Role.PreferencesRole),
            Entry("full screen", self.tr("&Full screen"), self._toggle_full_screen),
        )
        self.actions["full screen"].setShortcuts(full_screen_keys())
        self._add_languages(language)
        self._menu(
            self.tr("&Series"),
            offered({Command.LAST_TRICK: self.tr("&Last trick")}, LETTERS[Command.LAST_TRICK]),
            offered({Command.PLAY_THE_REST: self.tr("Play the &rest")}, LETTERS[Command.PLAY_THE_REST]),
            offered({Command.CHART: self.tr("&Chart of the totals")}, "Ctrl+G"),
            offered({Command.CODE: self.tr("Copy the series c&ode")}),
            offered({Command.END: self.tr("&End the series early"), Command.PLAY_ON: self.tr("&Play on after all")}),
        )
        self._menu(
            self.tr("&Coach"),
            offered({Command.HINT: self.tr("&Hint")}, LETTERS[Command.HINT]),
            offered({Command.CHANCES: self.tr("&Bid chances")}, LETTERS[Command.CHANCES]),
            offered({Command.TRACKER: self.tr("Card &tracker")}, LETTERS[Command.TRACKER]),
            offered({Command.REVIEW: self.tr("&Review the series")}, "Ctrl+R"),
            *screens[Menu.COACH],
        )
        self._menu(
            self.tr("&Help"),
            Entry("rules", self.tr("&Rules"), lambda: dialogs().rules(), _Key.HelpContents),
            *screens[Menu.HELP],
            Entry("keys", self.tr("&Keys"), lambda: dialogs().keys(list(self.actions.values()))),
            Entry("folder", self.tr("Show the saves and the &log"), lambda: self._files().show_folder()),
            Entry("about", self.tr("&About Lupaus"), lambda: dialogs().about(), role=_Role.AboutRole),
        )
        self.update()

    def update(self) -> None:
        offers = self._stack.top.offers()
        for name, meanings in self._meanings.items():
            command = max(meanings, key=offers.__contains__)
            self.actions[name].setText(meanings[command])
            self.actions[name].setEnabled(command in offers)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _offered(self, meanings: dict[Command, str], keys: Keys = "") -> Entry:
        """An entry that stands for the first of these commands that the screen offers."""
        name = str(next(iter(meanings)))
        self._meanings[name] = meanings
        return Entry(name, "", partial(self._ask_screen, name), keys)

    def _ask_screen(self, name: str) -> None:
        offers = self._stack.top.offers()
        if command := next((command for command in self._meanings[name] if command in offers), None):
            offers[command]()

    def _menu(self, title: str, *entries: Entry | None) -> None:
        """None is a separator."""
        self._menus.append(menu := self._window.menuBar().addMenu(title))
        for entry in entries:
            if entry is None:
                menu.addSeparator()
                continue
            keys = entry.keys
            self.actions[entry.name] = action = menu.addAction(entry.text)
            action.setShortcuts(QKeySequence.keyBindings(keys) if isinstance(keys, _Key) else [QKeySequence(keys)])
            action.setMenuRole(entry.role)
            action.setAutoRepeat(False)
            action.triggered.connect(lambda _=False, command=entry.command: command())

    def _add_languages(self, chosen: str) -> None:
        others = ", ".join(language.menu_title for code, language in LANGUAGES.items() if code != chosen)
        menu = self._menus[-1].addMenu(f"{LANGUAGES[chosen].menu_title} ({others.replace('&', '')})")
        group = QActionGroup(menu)
        for code, language in LANGUAGES.items():
            self.actions[code] = action = QAction(language.name, group, checkable=True, checked=code == chosen)
            action.triggered.connect(lambda _=False, code=code: self.language_chosen.emit(code))
            menu.addAction(action)
