"""The statistics screen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QComboBox, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.play.statistics import gather
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import Level
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.saves.statistics import Statistics, Wins
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.screens.progress.banner import Banner
from lupaus_gui.ui.sheet.chart import LineChart
from lupaus_gui.ui.sheet.plot import Chart, Line
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper
from lupaus_gui.ui.widgets.screen import Screen


class ProgressScreen(Screen):
    def __init__(self, home: Home, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.statistics: list[Statistics] = []
        self.which = QComboBox()
        self.which.setAccessibleName(self.tr("Which series"))
        self.which.addItems([self.tr("Played on your own"), self.tr("Counted apart")])
        self.apart = Label(
            self.tr(
                "Series with hints or take-backs, with cards that you had played before, or with a failed opponent."
            ),
            wrap=True,
        )
        self.apart.hide()
        self.which.currentIndexChanged.connect(self._show)
        back = QPushButton(self.tr("Back"))
        back.clicked.connect(self.leave_requested)
        QShortcut(Qt.Key.Key_Escape, self, self.leave_requested.emit)
        self.banner = Banner(preferences)
        self.nothing = Label(
            self.tr("Nothing yet. Play a series against the computer, and it is counted here."), 1.15, wrap=True
        )
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.nothing.hide()
        self.advice, self.move_up = Label(bold=True, wrap=True), QPushButton()
        self.move_up.clicked.connect(self._move_up)
        self.move_up.hide()
        self.levels, self.sizes, self.opponents, self.bids = (FiguresModel(self) for _ in range(4))
        self.chart = LineChart()
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.chart.setMinimumSize(self.chart.minimumSizeHint())
        self._no_chart = Label(self.tr("Review a series to see it here."), wrap=True)
        self._no_chart.setAlignment(Qt.AlignmentFlag.AlignTop)

        head = QHBoxLayout()
        head.addWidget(Label(self.tr("Statistics"), 1.8, bold=True), 1)
        head.addWidget(self.which)
        head.addWidget(back)
        advice = QHBoxLayout()
        advice.addWidget(self.advice, 1)
        advice.addWidget(self.move_up)
        wins, lower = self._bands = QHBoxLayout(), QHBoxLayout()
        for model, title in (
            (self.levels, self.tr("Wins by level")),
            (self.sizes, self.tr("Wins by table size")),
            (self.opponents, self.tr("Head to head")),
        ):
            wins.addLayout(_titled(title, FiguresView(model, title, 6)), 1)
        title = self.tr("Bids by hand size")
        lower.addLayout(_titled(title, FiguresView(self.bids, title, 10)), 2)
        lower.addLayout(_titled(self.tr("Points lost a deal, in reviewed series"), self._no_chart, self.chart), 3)
        self._tables = QWidget()
        bands = QVBoxLayout(self._tables)
        bands.setContentsMargins(0, 0, 0, 0)
        bands.setSpacing(12)
        bands.addLayout(wins, 2)
        bands.addLayout(lower, 3)
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(24, 18, 24, 18)
        column.setSpacing(12)
        column.addLayout(head)
        column.addWidget(self.apart)
        column.addWidget(self.banner)
        column.addLayout(advice)
        column.addWidget(self._tables, 1)
        column.addWidget(self.nothing, 1)
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.addWidget(Scrolled(sheet))
        self.setFocusProxy(self.which)
        self._worker = Worker(self)
        self._worker.stream(partial(gather, home), self._gathered)

    def shut(self) -> None:
        self._worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large type the tables go under one another."""
        super().resizeEvent(event)
        roomy = self.width() > 50 * self.fontMetrics().height()
        for band in self._bands:
            band.setDirection(QBoxLayout.Direction.LeftToRight if roomy else QBoxLayout.Direction.TopToBottom)

    def _gathered(self, statistics: list[Statistics] | None) -> None:
        if statistics is None:
            return
        first, self.statistics = not self.statistics, statistics
        if first and statistics[1].bids and not statistics[0].bids:
            self.which.setCurrentIndex(1)  # or one hint would make the series seem lost
        self._show()

    def _show(self) -> None:
        if not self.statistics:
            return
        shown = self.statistics[self.which.currentIndex()]
        self.apart.setVisible(self.which.currentIndex() == 1)
        self.banner.show_statistics(shown)
        self._tables.setVisible(bool(shown.bids))
        self.nothing.setVisible(not shown.bids)
        by_level = {words.levels([level]): shown.by_level[level] for level in (*Level, None) if level in shown.by_level}
        self._show_wins(self.levels, self.tr("Level"), by_level)
        self._show_wins(
            self.sizes, self.tr("Players"), {str(size): wins for size, wins in sorted(shown.by_players.items())}
        )
        by_opponent = sorted(shown.by_opponent.items(), key=lambda pair: -sum(pair[1]))
        self.opponents.show(
            (self.tr("Opponent"), self.tr("You ahead"), self.tr("Tied"), self.tr("You behind")),
            [(name, *map(str, results)) for name, results in by_opponent],
        )
        self.bids.show(
            (self.tr("Cards"), self.tr("Deals"), self.tr("Made"), self.tr("Over"), self.tr("Short")),
            [
                (str(size), str(sum(bids)), *(coach_words.percent(count / sum(bids)) for count in bids))
                for size, bids in shown.bids.items()
            ],
        )
        self._no_chart.setVisible(not shown.losses)
        self.chart.setVisible(bool(shown.losses))
        lines = [Line(self.tr("Points lost"), shown.losses)] if shown.losses else []
        self.chart.plot(Chart(lines, self.tr("Reviewed series"), self.tr("Points lost"), first_x=1))
        self.advice.setVisible(shown.outgrown is not None)
        self.move_up.setVisible(shown.outgrown is not None)
        if shown.outgrown:
            self.advice.setText(self.tr("You win twice your share at this level. It is time to move up."))
            self.move_up.setText(self.tr("Next series: {level}").format(level=words.level(shown.outgrown)))

    def _show_wins(self, model: FiguresModel, heading: str, wins: Mapping[str, Wins]) -> None:
        rows = [
            (name, str(series), str(won), coach_words.percent(won / series)) for name, (series, won) in wins.items()
        ]
        model.show((heading, self.tr("Series"), self.tr("Won"), self.tr("Share")), rows)

    def _move_up(self) -> None:
        level = self.statistics[0].outgrown
        self._preferences.change(opponents=tuple(replace(one, level=level) for one in self._preferences.now.opponents))
        self.leave_requested.emit()


def _titled(title: str, *widgets: QWidget) -> QVBoxLayout:
    column = QVBoxLayout()
    column.addWidget(paper := Paper())
    for widget in (Label(title, bold=True, wrap=True), *widgets):
        paper.column.addWidget(widget, widget in widgets)
    return column
