"""The statistics screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.models.figures import Bar, FiguresModel
from lupaus_gui.play.statistics import Gathered, gather
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import OPPONENTS, Level
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.saves.statistics import Statistics, Wins
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.screens.progress.banner import Banner
from lupaus_gui.ui.screens.progress.skill import Skill
from lupaus_gui.ui.sheet.chart import LineChart
from lupaus_gui.ui.sheet.plot import Chart, Line
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper
from lupaus_gui.ui.widgets.screen import GAME_TYPE


class ProgressScreen(FeltScreen):
    most_type = GAME_TYPE * 1.1

    def __init__(self, home: Home, preferences: Preferences) -> None:
        super().__init__(preferences, self.tr("Statistics"))
        self._preferences = preferences
        self.statistics: list[Statistics] = []
        kinds = self.tr("Played on your own"), self.tr("Counted apart")
        self.which = Choices(self.tr("Which series"), [FeltButton(kind) for kind in kinds])
        self.which.show_choice(0)
        self.which.chosen.connect(self._show)
        self.head.addWidget(self.which)
        apart = self.tr(
            "Series with hints or take-backs, with cards that you had played before, or with a failed opponent."
        )
        self.apart, self.banner = Label(apart, wrap=True), Banner()
        self.skill = Skill(home)
        self.nothing, self._tables = Paper(2), QWidget()
        nothing = Label(
            self.tr("Nothing yet. Play a series against the computer, and it is counted here."), 1.4, wrap=True
        )
        nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.nothing.column.addWidget(nothing)
        self.advice, self.move_up = Label(bold=True, wrap=True), FeltButton("", gold=True)
        self.move_up.clicked.connect(self._move_up)
        for part in (self.apart, self.advice):
            part.setIndent(8)
        for hidden in (self.apart, self.nothing, self._tables, self.advice, self.move_up):
            hidden.hide()
        self.levels, self.sizes, self.opponents, self.bids = (FiguresModel(self) for _ in range(4))
        self.chart = LineChart()
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.chart.setMinimumSize(self.chart.minimumSizeHint())
        self._no_chart = Label(self.tr("Review a series to see it here."), wrap=True)
        self._no_chart.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lay_out()
        self.first_focus = self.back
        self._worker = Worker(self)
        self._worker.stream(partial(gather, home), self._gathered)

    def _lay_out(self) -> None:
        advice = QHBoxLayout()
        advice.addWidget(self.advice, 1)
        advice.addWidget(self.move_up)
        wins, lower = self.band(), self.band()
        for band, model, title, rows, width in (
            (wins, self.levels, self.tr("Wins by level"), 5, 7),
            (wins, self.sizes, self.tr("Wins by table size"), 5, 6),
            (wins, self.opponents, self.tr("Head to head"), 6, 9),
            (lower, self.bids, self.tr("Bids by hand size"), 10, 1),
        ):
            band.addWidget(_titled(title, FiguresView(model, title, rows)), width)
        lower.addWidget(_titled(self.tr("Points lost a deal, in reviewed series"), self._no_chart, self.chart), 1)
        bands = QVBoxLayout(self._tables)
        bands.setContentsMargins(0, 0, 0, 0)
        bands.setSpacing(2)
        bands.addLayout(wins, 4)
        bands.addLayout(lower, 5)
        for part in (self.apart, self.banner, self.skill):
            self.body.addWidget(part)
        self.body.addLayout(advice)
        self.body.addWidget(self._tables, 1000)
        self.body.addStretch(1)
        self.body.addWidget(self.nothing, 0, Qt.AlignmentFlag.AlignHCenter)
        self.body.addStretch(1)

    def shut(self) -> None:
        self._worker.close()

    def _gathered(self, gathered: Gathered | None) -> None:
        if gathered is None:
            return
        self.skill.show_gathered(gathered)
        if (statistics := gathered.statistics) is self.statistics:
            return
        first, self.statistics = not self.statistics, statistics
        if first and statistics[1].bids and not statistics[0].bids:
            self.which.show_choice(1)  # or one hint would make the series seem lost
        self._show()

    def _show(self) -> None:
        if not self.statistics:
            return
        shown = self.statistics[self.which.choice]
        self.apart.setVisible(self.which.choice == 1)
        self.banner.show_statistics(shown)
        self._tables.setVisible(bool(shown.bids))
        self.nothing.setVisible(not shown.bids)
        by_level = {words.levels([level]): shown.by_level[level] for level in (*Level, None) if level in shown.by_level}
        self._show_wins(self.levels, self.tr("Level"), by_level)
        self._show_wins(
            self.sizes, self.tr("Players"), {str(size): wins for size, wins in sorted(shown.by_players.items())}
        )
        faces = {one.name: one.portrait for one in (*OPPONENTS, *self._preferences.now.opponents)}
        by_opponent = sorted(shown.by_opponent.items(), key=lambda pair: -sum(pair[1]))
        self.opponents.show(
            (self.tr("Opponent"), self.tr("You ahead"), self.tr("Tied"), self.tr("You behind")),
            [(name, *map(str, results)) for name, results in by_opponent],
            [_bar(results, faces.get(name)) for name, results in by_opponent],
        )
        self.bids.show(
            (self.tr("Cards"), self.tr("Deals"), self.tr("Made"), self.tr("Over"), self.tr("Short")),
            [
                (str(size), str(sum(bids)), *(coach_words.percent(count / sum(bids)) for count in bids))
                for size, bids in shown.bids.items()
            ],
            [_bar(bids) for bids in shown.bids.values()],
        )
        self._no_chart.setVisible(not shown.losses)
        self.chart.setVisible(bool(shown.losses))
        lines = [Line("", shown.losses)] if shown.losses else []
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
        model.show(
            (heading, self.tr("Series"), self.tr("Won"), self.tr("Share")),
            rows,
            [Bar((won / series,)) for series, won in wins.values()],
        )

    def _move_up(self) -> None:
        level = self.statistics[0].outgrown
        self._preferences.change(opponents=tuple(replace(one, level=level) for one in self._preferences.now.opponents))
        self.leave_requested.emit()


def _bar(counts: Sequence[int], portrait: int | None = None) -> Bar:
    return Bar(tuple(count / sum(counts) for count in counts), portrait)


def _titled(title: str, *widgets: QWidget) -> Paper:
    paper = Paper(0.4)
    paper.column.setSpacing(0)
    for widget in (Label(title, bold=True, wrap=True), *widgets):
        paper.column.addWidget(widget, widget in widgets)
    return paper
