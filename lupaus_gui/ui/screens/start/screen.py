"""The start screen: continue, begin anew, or pick a saved series."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.play.pacing import minutes
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import rules_name
from lupaus_gui.text.words import shortened, words
from lupaus_gui.ui.screens.start.title import Title
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.screen import GAME_TYPE, Command, Offers, Screen

if TYPE_CHECKING:
    from lupaus_gui.ui.screens.start.series_list import SeriesList


class StartScreen(Screen):
    """The library is read after the first frame, so that its size never slows the start."""

    most_type = GAME_TYPE
    open_requested = Signal(Path, object)

    def __init__(self, home: Home, preferences: Preferences, notices: Notices, deleted: list[list[Path]]) -> None:
        """`deleted` outlives the screen, so that a series deleted earlier in the run can be brought back."""
        super().__init__()
        self._home, self._preferences, self._notices, self._deleted = home, preferences, notices, deleted
        self.series_list: SeriesList | None = None
        self.listed = self._shut = self._continue_when_listed = False
        self.resume = FeltButton(self.tr("Continue"), "", 1.25)
        self.guide = FeltButton(self.tr("Learn to play"), self.tr("A guided game of three deals"), 1.25)
        self.quick = FeltButton(self.tr("New series"), "", 1.25)
        self.choose = FeltButton(self.tr("Set the table…"))
        self.keep = FeltButton(self.tr("Keep score for real cards"))
        self.daily = FeltButton(self.tr("Today’s series"), "", 1.1)
        self.puzzles = FeltButton(self.tr("Puzzles"), scale=1.1)
        self.statistics = FeltButton(self.tr("Progress"))
        self.choose.setAccessibleDescription(self.tr("Choose the players, the level and the house rules"))
        self.resume.clicked.connect(self._continue)

        buttons = QGridLayout()
        buttons.setSpacing(2)
        buttons.setColumnStretch(0, 1)
        pairs = [self.quick, self.choose], [self.daily, self.puzzles], [self.keep, self.statistics]
        for row, line in enumerate(([self.resume], [self.guide], *pairs)):
            for column, button in enumerate(line):
                buttons.addWidget(button, row, column, 1, 2 // len(line))
        self._title, self._felt, middle = Title(preferences), Felt(preferences, padding=0.6), QVBoxLayout()
        middle.addStretch(1)
        middle.addWidget(self._title, 12)
        middle.addLayout(buttons)
        middle.addStretch(2)
        self._side, scene = QVBoxLayout(), QHBoxLayout()
        for part, width in ((None, 1), (middle, 21), (None, 2), (self._side, 23)):
            scene.addLayout(part, width) if part else scene.addStretch(width)
        self._list_room = QWidget()
        self._side.addWidget(self._list_room)
        self._felt.column.addLayout(scene)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._felt)
        self._felt.painted.connect(self._complete, Qt.ConnectionType.QueuedConnection)
        preferences.changed.connect(self._describe)
        self._describe()

    def offers(self) -> Offers:
        return {Command.UNDO: self.series_list.restore} if self.series_list and self._deleted else {}

    def shut(self) -> None:
        self._shut = True
        if self.series_list:
            self.series_list.close_worker()

    def _complete(self) -> None:
        from lupaus_gui.ui.screens.start import fan, series_list

        if not (self._shut or self.series_list):
            self._felt.painted.disconnect(self._complete)
            self.series_list = series_list.SeriesList(self._home, self._notices, self._deleted)
            self.series_list.open_requested.connect(self.open_requested)
            self.series_list.listed.connect(self._listed)
            self._side.replaceWidget(self._list_room, self.series_list)
            self._list_room.hide()
            self.fit_labels()
            self._title.fan_out(fan.Fan().paint)

    def _listed(self) -> None:
        assert self.series_list
        latest = self.series_list.to_continue
        if latest or self.series_list.listing.whole:
            self.resume.set_detail(self.series_list.model.state(latest) if latest else "")
            self._preferences.change(can_continue=latest is not None)
        if self.series_list.listing.whole:
            self.daily.set_detail(self.series_list.todays_standing())
        self.listed = True
        self.offers_changed.emit()
        if self._continue_when_listed:
            self._continue()

    def _continue(self) -> None:
        latest = self.series_list.to_continue if self.series_list else None
        self._continue_when_listed = not latest and self._preferences.now.can_continue
        if self.series_list and latest:
            self.series_list.open(latest)

    def _describe(self) -> None:
        settings = self._preferences.now
        level = words.levels(rival.level for rival in settings.opponents[: settings.players - 1])
        level = words.match_me() if settings.match_me else level
        players = self.tr("%n player(s)", None, settings.players)
        rules = settings.rules.fitted(settings.players)
        length = words.length(len(rules.hand_sizes(settings.players)), minutes(rules, settings.players, settings.pace))
        self.quick.set_detail(
            f"{players} · {level} · {shortened(rules_name(settings.rules, settings.presets))}\n{length}"
        )
        first = self.resume if settings.can_continue else self.quick if settings.guide_offered else self.guide
        self.resume.setVisible(settings.can_continue)
        self.guide.setVisible(not settings.guide_offered)
        if not first.gold:
            for button in (self.resume, self.guide, self.quick):
                button.gold = button is first
            self.first_focus = first
            first.setFocus()
        self.update()
