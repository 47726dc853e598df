"""The progress page: the rating over time, and every figure of the player's series."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.play.assessment import Assessment
from lupaus_gui.play.matching import keep_match
from lupaus_gui.play.rating import LEVEL_MARKS
from lupaus_gui.play.statistics import Gathered, gather
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import OPPONENTS, Level
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.saves.statistics import Statistics
from lupaus_gui.text.words import words
from lupaus_gui.ui.screens.progress.banner import Banner
from lupaus_gui.ui.screens.progress.figures import Figures
from lupaus_gui.ui.screens.progress.skill import Skill
from lupaus_gui.ui.sheet.chart import LineChart
from lupaus_gui.ui.sheet.plot import Chart, Line
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.faces import Faces
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper, Plate
from lupaus_gui.ui.widgets.screen import GAME_TYPE


class ProgressScreen(FeltScreen):
    most_type = GAME_TYPE * 1.1

    def __init__(self, home: Home, preferences: Preferences) -> None:
        super().__init__(preferences, self.tr("Progress"))
        self._preferences, self._assessment, self._streak = preferences, Assessment({}, [], []), 0
        self.statistics: list[Statistics] = []
        kinds = self.tr("Played on your own"), self.tr("Counted apart")
        self.which = Choices(self.tr("Which series"), [FeltButton(kind) for kind in kinds])
        self.which.show_choice(0)
        self.which.chosen.connect(self._show)
        self.head.addWidget(self.which)
        apart = self.tr(
            "Series with hints or take-backs, with cards that you had played before, or with a failed opponent."
        )
        self.apart, self.banner, self.skill = Label(apart, wrap=True), Banner(), Skill(home)
        self.advice, self.move_up = Label(bold=True, wrap=True), FeltButton("", gold=True)
        self.move_up.clicked.connect(self._move_up)
        for part in (self.apart, self.advice):
            part.setIndent(8)
        self.figures, self.rating, self.chart = Figures(self), _chart(16), _chart(10)
        self._rated, self._tables = QWidget(), QWidget()
        self._lay_out_rating()
        self._lay_out_tables()
        advice = QHBoxLayout()
        advice.addWidget(self.advice, 1)
        advice.addWidget(self.move_up)
        for widget in (self.apart, self.banner, self._rated, self.skill):
            self.body.addWidget(widget, 1000 * (widget is self._rated))
        self.body.addLayout(advice)
        self.body.addWidget(self._tables)
        self.body.addStretch(1)
        for hidden in (self.apart, self._rated, self._tables, self.advice, self.move_up):
            hidden.hide()
        self.first_focus = self.back
        self._worker = Worker(self, ai=True)
        self._worker.stream_once_drawn(partial(gather, home), self._gathered)

    def _lay_out_rating(self) -> None:
        self.play, self.invitation = FeltButton(self.tr("Play a series"), scale=1.2, gold=True), Plate(1)
        text = self.tr(
            "Play a series without hints, and you get a rating. It comes from your choices, so luck does not move"
            " it, and it shows which mistakes cost you most."
        )
        self.invitation.column.addWidget(
            Faces([replace(one, level=level) for one, level in zip(OPPONENTS, Level, strict=False)]), 2
        )
        for part in (Label(self.tr("How good are you?"), 1.5, True, True), Label(text, 1.1, wrap=True), self.play):
            self.invitation.column.addWidget(part)
        self.invitation.column.addStretch(1)
        self._faults = _table(self.tr("Your kinds of mistake"), self.figures.faults, 9)
        band = self.band()
        band.setContentsMargins(0, 0, 0, 0)
        (paper := Paper(0.1)).column.addWidget(self.rating)
        for panel, width in ((self.invitation, 4), (paper, 5), (self._faults, 4)):
            band.addWidget(panel, width)
        self._rated.setLayout(band)

    def _lay_out_tables(self) -> None:
        figures, bands = self.figures, QVBoxLayout(self._tables)
        bands.setContentsMargins(0, 0, 0, 0)
        bands.setSpacing(2)
        for panels in (
            [
                (_table(self.tr("Bids by hand size"), figures.bids, 17), 5),
                (_table(self.tr("Head to head"), figures.opponents, 8), 4),
            ],
            [
                (_table(self.tr("Personal bests"), figures.bests, 7), 5),
                (_table(self.tr("Wins by level"), figures.levels, 5), 7),
                (_table(self.tr("Wins by table size"), figures.sizes, 5), 6),
            ],
        ):
            bands.addLayout(band := self.band())
            for panel, width in panels:
                band.addWidget(panel, width)
        self._losses = _titled(self.tr("Points lost a deal, in reviewed series"), self.chart)
        bands.addWidget(self._losses)

    def shut(self) -> None:
        self._worker.close()

    def _gathered(self, gathered: Gathered | None) -> None:
        if gathered is None:
            return
        self.skill.show_gathered(gathered)
        if (statistics := gathered.statistics) is self.statistics:
            return
        first, self.statistics, self._streak = not self.statistics, statistics, gathered.daily_streak
        if first and statistics[1].bids and not statistics[0].bids:
            self.which.show_choice(1)  # or one hint would make the series seem lost
        if gathered.assessment:
            self._assessment = gathered.assessment
            keep_match(self._preferences, gathered.assessment)
        self._show()

    def _show(self) -> None:
        if not self.statistics:
            return
        shown, own = self.statistics[self.which.choice], self.which.choice == 0
        ratings = [one.rating.shown for one in self._assessment.ratings]
        self.apart.setVisible(not own)
        self.banner.show_statistics(shown)
        self.figures.show_statistics(shown, self._preferences.now.opponents)
        self.figures.show_faults(self._assessment)
        self.figures.show_bests(shown.bests, own * max(ratings, default=0), own * self._streak)
        marks = [(words.level(level), mark) for level, mark in LEVEL_MARKS.items()]
        self.rating.plot(
            Chart([Line("", ratings)] * bool(ratings), self.tr("Rated series"), self.tr("Rating"), 1, marks)
        )
        lines = [Line("", shown.losses)] * bool(shown.losses)
        self.chart.plot(Chart(lines, self.tr("Reviewed series"), self.tr("Points lost")))
        for part, visible in (
            (self.invitation, not ratings),
            (self._faults, ratings),
            (self._rated, own),
            (self._losses, shown.losses),
            (self._tables, shown.bids),
            (self.advice, shown.outgrown),
            (self.move_up, shown.outgrown),
        ):
            part.setVisible(bool(visible))
        if shown.outgrown:
            self.advice.setText(self.tr("You win twice your share at this level. It is time to move up."))
            self.move_up.setText(self.tr("Next series: {level}").format(level=words.level(shown.outgrown)))

    def _move_up(self) -> None:
        level = self.statistics[0].outgrown
        opponents = tuple(replace(one, level=level) for one in self._preferences.now.opponents)
        self._preferences.change(opponents=opponents, match_me=False)
        self.leave_requested.emit()


def _chart(lines: int) -> LineChart:
    chart = LineChart(lines=lines)
    chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
    return chart


def _table(title: str, model: FiguresModel, rows: int) -> Paper:
    view = FiguresView(model, title, rows)
    view.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)  # the page scrolls, and not its parts
    return _titled(title, view)


def _titled(title: str, widget: QWidget) -> Paper:
    paper = Paper(0.4)
    paper.column.setSpacing(0)
    paper.column.addWidget(Label(title, bold=True, wrap=True))
    paper.column.addWidget(widget, 1)
    return paper
