"""Who leads the summer: the table, its chart and its evenings, for a span of dates."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.play.worker import Worker
from lupaus_gui.saves.evenings import Evening, League, evenings_of
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.listing import Listing, scan
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.spreadsheet import league_csv_bytes
from lupaus_gui.ui.commands.printing import pdf_bytes, print_sheet
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.dialogs.files import ask_where_to_save
from lupaus_gui.ui.screens.evenings.spellings import SpellingsDialog
from lupaus_gui.ui.sheet.chart import LineChart, league_chart
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.panels import Paper
from lupaus_gui.ui.widgets.paper_fields import PaperDate
from lupaus_gui.ui.widgets.screen import Command, Offers


class EveningsScreen(FeltScreen):
    def __init__(self, home: Home, preferences: Preferences, notices: Notices) -> None:
        super().__init__(preferences, evening_words.league())
        self._preferences, self._notices = preferences, notices
        self._summaries: list[Summary] = []
        self._evenings: list[Evening] = []
        self.league: League | None = None  # until the library has been read
        self.table, self.evenings, self.chart = FiguresModel(self), FiguresModel(self), LineChart()
        self.nothing, self._papers = Paper(2), QWidget()
        self._why_nothing = Label(scale=1.3, wrap=True)
        self._why_nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.nothing.column.addWidget(self._why_nothing)
        self.body.addLayout(self._span())
        self.body.addWidget(self._papers, 1000)
        self.body.addStretch(1)
        self.body.addWidget(self.nothing, 0, Qt.AlignmentFlag.AlignHCenter)
        self.body.addStretch(1)
        self._lay_out_papers()
        self.felt.column.addLayout(self._tools())
        self.nothing.hide()
        self._papers.hide()
        self.first_focus = self.back
        self._reader, self._writer = Worker(self), Worker(self)
        self._reader.stream_once_drawn(partial(scan, home), self._listed)

    def offers(self) -> Offers:
        if not (self.league and self.league.evenings):
            return {}
        table = partial(league_csv_bytes, region=QLocale.system())
        return {
            Command.PRINT: partial(self._print, self.league),
            Command.PDF: partial(self._export, self.league, ".pdf", self.tr("PDF document"), pdf_bytes),
            Command.CSV: partial(self._export, self.league, ".csv", self.tr("CSV table"), table),
        }

    def shut(self) -> None:
        self._reader.close()
        self._writer.close()

    def _span(self) -> QHBoxLayout:
        spans = self.tr("All time"), self.tr("This year"), self.tr("30 days")
        self.span = Choices(self.tr("Dates"), [FeltButton(text) for text in spans])
        self.span.show_choice(0)
        self.span.chosen.connect(self._show)
        self.first, self.last = (PaperDate(name, evening_words.day_format()) for name in evening_words.csv_titles()[:2])
        line = QHBoxLayout()
        line.addWidget(self.span)
        line.addStretch()
        for part in (self.first, Label("–"), self.last):
            line.addWidget(part)
        for edit in (self.first, self.last):
            edit.dateChanged.connect(self._dates_typed)
        return line

    def _lay_out_papers(self) -> None:
        titles, lists, band = evening_words.titles(), QVBoxLayout(), self.band()
        for model, name, rows, lines in (
            (self.table, evening_words.league(), 10, 1.7),
            (self.evenings, titles.evenings, 4, 1.35),
        ):
            paper = Paper(0.4)
            paper.column.addWidget(FiguresView(model, name, rows, lines))
            lists.addWidget(paper, model is self.evenings)
        self.measure = Choices(self.tr("Chart"), [FeltButton(titles.wins), FeltButton(titles.average)])
        self.measure.show_choice(0)
        self.measure.chosen.connect(self._show)
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.chart.setMinimumSize(self.chart.minimumSizeHint() * 1.5)
        charted, paper = QVBoxLayout(), Paper(0.2)
        paper.column.addWidget(self.chart)
        charted.addWidget(paper, 1)
        charted.addWidget(self.measure)
        band.setContentsMargins(0, 0, 0, 0)
        band.setSpacing(2)
        band.addLayout(lists, 1)
        band.addLayout(charted, 1)
        self._papers.setLayout(band)

    def _tools(self) -> QHBoxLayout:
        line, self.join = QHBoxLayout(), FeltButton(self.tr("Join two names…"))
        self.join.clicked.connect(self._ask_spellings)
        self.join.setEnabled(False)
        line.addWidget(self.join)
        line.addStretch()
        texts = {Command.PRINT: self.tr("Print…"), Command.PDF: "PDF…", Command.CSV: "CSV…"}
        self.outputs = {command: FeltButton(text) for command, text in texts.items()}
        for command, button in self.outputs.items():
            button.clicked.connect(lambda _=False, command=command: self.offers()[command]())
            button.setEnabled(False)
            line.addWidget(button)
        return line

    def _listed(self, listing: Listing | None) -> None:
        if listing and listing.whole:
            self._summaries = listing.counted
            self._count()

    def _count(self) -> None:
        self._evenings = evenings_of(self._summaries, self._preferences.now.spellings)
        self.join.setEnabled(bool(self._evenings))
        self._show()

    def _dates_typed(self) -> None:
        self.span.show_choice(-1)
        self._show()

    def _dates(self) -> tuple[date, date]:
        if self.span.choice < 0:
            first, last = (date(one.year(), one.month(), one.day()) for one in (self.first.date(), self.last.date()))
            return first, last
        today = date.today()
        days = [one.day for one in self._evenings] or [today]
        spans = (min(days), max(days)), (today.replace(month=1, day=1), today), (today - timedelta(29), today)
        for edit, day in zip((self.first, self.last), spans[self.span.choice], strict=True):
            with QSignalBlocker(edit):
                edit.setDate(QDate(day.year, day.month, day.day))
        return spans[self.span.choice]

    def _show(self) -> None:
        self.league = league = League.of(self._evenings, *self._dates())
        titles, *people = evening_words.table(league)
        marks = [(one.wins, one.points_a_deal) for one in league.table()]
        self.table.show(titles, people, [marks.index(mark) + 1 for mark in marks])
        (when, evening, won), *evenings = evening_words.evenings(league)
        self.evenings.show((evening, won, when), [(title, winner, day) for day, title, winner in reversed(evenings)])
        self.chart.plot(league_chart(league, by_wins=self.measure.choice == 0))
        self._why_nothing.setText(
            self.tr("No evenings on these dates.")
            if self._evenings
            else self.tr("Nothing yet. Keep score for real cards, and the evenings are counted here.")
        )
        self._papers.setVisible(bool(league.evenings))
        self.nothing.setVisible(not league.evenings)
        for button in self.outputs.values():
            button.setEnabled(bool(league.evenings))
        self.offers_changed.emit()

    def _ask_spellings(self) -> None:
        dialog = SpellingsDialog(self._evenings, self._preferences, self)
        show_dialog(dialog, lambda: self._take_spellings(dialog.spellings()))

    def _take_spellings(self, spellings: dict[str, str]) -> None:
        self._preferences.change(spellings=spellings)
        self._count()

    def _print(self, league: League) -> None:
        with self._notices.of_failure():
            print_sheet(self, league)

    def _export(self, league: League, suffix: str, kind: str, contents: Callable[[League], bytes]) -> None:
        stem = f"Lupaus {league.first} – {league.last}"
        if path := ask_where_to_save(self.window(), self.tr("Save the table"), kind, stem, suffix):
            self._writer.ask(
                lambda: write_atomically(path, contents(league)), lambda _: None, self._notices.tell_failure
            )
