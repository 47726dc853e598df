"""The start screen: continue, begin anew, or pick a saved series."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from lupaus_gui.models.house_words import rules_name
from lupaus_gui.models.words import words
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.commands import Commands
from lupaus_gui.ui.felt import Felt
from lupaus_gui.ui.felt_button import FeltButton
from lupaus_gui.ui.page import Offers, Page, PageCommand
from lupaus_gui.ui.start.emblem import Emblem
from lupaus_gui.ui.theme import Label

if TYPE_CHECKING:
    from lupaus_gui.play.worker import Worker
    from lupaus_gui.saves.summary import Entry
    from lupaus_gui.ui.start.shelf import Shelf


class StartPage(Page):
    """The library is read after the first frame, so that its size never slows the start."""

    open_requested = Signal(Path)

    def __init__(self, home: Home, preferences: Preferences, commands: Commands) -> None:
        super().__init__()
        self._home, self._preferences, self._commands = home, preferences, commands
        self._worker: Worker | None = None
        self.shelf: Shelf | None = None
        self._drawn = self._continue_when_listed = False
        self.resume = FeltButton(self.tr("Continue"), "")
        self.guide = FeltButton(self.tr("Learn to play"), self.tr("A guided game of three deals"))
        self.quick = FeltButton(self.tr("New series"), "")
        self.choose = FeltButton(self.tr("Change…"), scale=1)
        self.keep = FeltButton(self.tr("Keep score for real cards"), scale=1)
        self.statistics = FeltButton(self.tr("Statistics"), scale=1)
        self.choose.setAccessibleDescription(self.tr("Choose the players, the level and the house rules"))
        self.resume.clicked.connect(self._continue)
        self.guide.clicked.connect(commands.guide)
        self.quick.clicked.connect(commands.quick_series)
        self.choose.clicked.connect(commands.new_series)
        self.keep.clicked.connect(commands.new_sheet)
        self.statistics.clicked.connect(commands.statistics)
        commands.library_changed.connect(self._read_library)

        buttons = QGridLayout()
        buttons.setSpacing(2)
        buttons.setColumnStretch(0, 1)
        rows = [self.resume], [self.guide], [self.quick, self.choose], [self.keep, self.statistics]
        for row, line in enumerate(rows):
            for column, button in enumerate(line):
                buttons.addWidget(button, row, column, 1, 2 // len(line))
        felt = Felt(preferences)
        middle = QVBoxLayout()
        middle.addStretch(1)
        self._emblem = Emblem(preferences)
        middle.addWidget(self._emblem, 12)
        middle.addSpacing(10)
        middle.addLayout(buttons)
        middle.addStretch(2)
        lobby = QHBoxLayout(felt)
        lobby.addStretch(1)
        lobby.addLayout(middle, 5)
        lobby.addStretch(1)
        self._side = QVBoxLayout()
        self._side.setSpacing(12)
        self._side.addWidget(Label(self.tr("Your series"), 1.4, bold=True), 0, Qt.AlignmentFlag.AlignTop)
        page = QHBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(0)
        page.addWidget(felt, 11)
        page.addLayout(self._side, 9)
        preferences.changed.connect(self._describe)
        self._describe()

    def offers(self) -> Offers:
        return {PageCommand.UNDO: self._commands.restore} if self._commands.deleted else {}

    def shut(self) -> None:
        self._drawn = False
        if self._worker:
            self._worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        margin = self.width() // 46
        self._side.setContentsMargins(margin, margin, margin, margin)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._drawn:
            self._drawn = True
            QTimer.singleShot(0, self, self._read_library)
            QTimer.singleShot(0, self, self._emblem.fan_out)

    def _read_library(self) -> None:
        if not self._drawn:
            return
        from lupaus_gui.play.worker import Worker
        from lupaus_gui.saves.summary import scan

        self._worker = self._worker or Worker(self)
        self._worker.stream(partial(scan, self._home), self._list)

    def _list(self, entries: "list[Entry]") -> None:
        from lupaus_gui.ui.start.shelf import Shelf

        if self.shelf is None:
            self.shelf = Shelf(self._home.series)
            self.shelf.open_requested.connect(self.open_requested)
            self.shelf.delete_requested.connect(self._commands.delete)
            self._side.addWidget(self.shelf, 1)
            self.fit_labels()
        self.shelf.show_entries(entries)
        model = self.shelf.model
        if latest := model.latest_unfinished:
            self.resume.set_detail(model.state(latest))
        self._preferences.change(can_continue=latest is not None)
        if self._continue_when_listed:
            self._continue()

    def _continue(self) -> None:
        self._continue_when_listed = self.shelf is None
        if self.shelf and (latest := self.shelf.model.latest_unfinished):
            self.open_requested.emit(self._home.series / latest.name)

    def _describe(self) -> None:
        settings = self._preferences.now
        level = words.levels(rival.level for rival in settings.opponents[: settings.players - 1])
        players = self.tr("%n player(s)", None, settings.players)
        self.quick.set_detail(f"{players} · {level} · {rules_name(settings.rules, settings.presets)}")
        first = self.resume if settings.can_continue else self.quick if settings.guide_offered else self.guide
        self.resume.setVisible(settings.can_continue)
        self.guide.setVisible(not settings.guide_offered)
        if not first.gold:
            for button in (self.resume, self.guide, self.quick):
                button.gold = button is first
            self.setFocusProxy(first)
            first.setFocus()
        self.update()
