"""The menu bar. Roles and standard keys let Qt follow each system's conventions."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from lupaus_gui.ui.page import PageCommand

if TYPE_CHECKING:
    from lupaus_gui.ui.window import Window

_Key = QKeySequence.StandardKey
_FOR_A_SERIES = ("save copy", "print", "pdf", "csv", "rename", "chart")
_LANGUAGES = {"fi": "Suomi", "en": "English"}


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._menus: list[QMenu] = []
        self.actions: dict[str, QAction] = {}
        self.build()
        window.page_changed.connect(self.update)
        window.commands.library_changed.connect(self.update)

    def build(self) -> None:
        window, do = self._window, self._window.commands
        window.menuBar().clear()
        while self._menus:
            self._menus.pop().deleteLater()

        self._menu(self.tr("&Game"))
        self._add("new", self.tr("&New series…"), do.new_series, _Key.New)
        self._add("keep", self.tr("&Keep score for real cards…"), do.new_sheet, "Ctrl+K")
        self._add("open", self.tr("&Open…"), do.open_file, _Key.Open)
        self._add("save copy", self.tr("Save a &copy…"), do.save_copy, "Ctrl+Shift+S")
        self._menus[-1].addSeparator()
        self._add("print", self.tr("&Print the sheet…"), do.print_sheet, _Key.Print)
        self._add("blank", self.tr("Print a &blank sheet…"), do.print_blank)
        self._add("pdf", self.tr("Export as P&DF…"), do.export_pdf)
        self._add("csv", self.tr("Export as CS&V…"), do.export_csv)
        self._menus[-1].addSeparator()
        self._add("start", self.tr("&Start screen"), window.show_start, "Ctrl+W")
        self._add("quit", self.tr("&Quit"), window.close, "Ctrl+Q", QAction.MenuRole.QuitRole)

        self._menu(self.tr("&Edit"))
        self._add_for_page(PageCommand.UNDO, "", _Key.Undo)
        self._add_for_page(PageCommand.REDO, self.tr("&Redo"), _Key.Redo)
        self._menus[-1].addSeparator()
        self._add("rename", self.tr("&Names…"), do.rename)
        self._add("settings", self.tr("&Settings…"), do.settings, "Ctrl+,", QAction.MenuRole.PreferencesRole)
        languages = self._menus[-1].addMenu(
            self.tr("&Language") + (" (Kieli)" if window.language == "en" else " (Language)")
        )
        group = QActionGroup(languages)
        for code, name in _LANGUAGES.items():
            self.actions[code] = action = QAction(name, group, checkable=True, checked=code == window.language)
            action.triggered.connect(lambda _=False, code=code: window.set_language(code))
            languages.addAction(action)

        self._menu(self.tr("&Series"))
        self._add_for_page(PageCommand.LAST_TRICK, self.tr("&Last trick"), "L")
        self._add("chart", self.tr("&Chart of the totals"), do.chart, "Ctrl+G")
        self._add("code", self.tr("Copy the series c&ode"), do.copy_code)
        self._add("end", "", do.end_early)

        self._menu(self.tr("&Coach"))
        self._add_for_page(PageCommand.HINT, self.tr("&Hint"), "H")
        self._add_for_page(PageCommand.CHANCES, self.tr("&Bid chances"), "B")
        self._add("review", self.tr("&Review the series"), do.review, "Ctrl+R")
        self._add("statistics", self.tr("&Statistics"), do.statistics, "Ctrl+T")

        self._menu(self.tr("&Help"))
        self._add("rules", self.tr("&Rules"), do.rules, _Key.HelpContents)
        self._add("guide", self.tr("&Guided game"), do.guide)
        self._add("keys", self.tr("&Keys"), do.keys)
        self._add("folder", self.tr("Show the saves and the &log"), do.show_folder)
        self._add("about", self.tr("&About Lupaus"), do.about, role=QAction.MenuRole.AboutRole)
        self.update()

    def update(self) -> None:
        record = self._window.session.record if self._window.session else None
        played = record is not None and record.played
        offers = self._window.page.offers()
        enabled = dict.fromkeys(_FOR_A_SERIES, record is not None) | {name: name in offers for name in PageCommand}
        enabled["code"] = played
        enabled["review"] = record is not None and played and record.sheet.finished_deals > 0
        enabled["end"] = record is not None and not record.sheet.over
        for name, on in enabled.items():
            self.actions[name].setEnabled(on)
        self.actions["undo"].setText(self.tr("&Take back my move") if played else self.tr("&Undo"))
        ended = record is not None and record.ended_early
        self.actions["end"].setText(self.tr("&Play on after all") if ended else self.tr("&End the series early"))

    def _add_for_page(self, name: PageCommand, text: str, keys: _Key | str) -> None:
        self._add(name, text, partial(self._ask_page, name), keys)

    def _ask_page(self, name: PageCommand) -> None:
        if command := self._window.page.offers().get(name):
            command()

    def _menu(self, title: str) -> None:
        self._menus.append(self._window.menuBar().addMenu(title))

    def _add(
        self,
        name: str,
        text: str,
        command: Callable[[], object],
        keys: _Key | str = "",
        role: QAction.MenuRole = QAction.MenuRole.NoRole,
    ) -> None:
        self.actions[name] = action = self._menus[-1].addAction(text)
        action.setShortcuts(QKeySequence.keyBindings(keys) if isinstance(keys, _Key) else [QKeySequence(keys)])
        action.setMenuRole(role)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: command())
