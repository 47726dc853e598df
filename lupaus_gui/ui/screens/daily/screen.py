"""The calendar, and the chosen day's series."""

from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from lupaus_gui.models.par import ParModel
from lupaus_gui.play.pacing import minutes
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.daily import DAILY_RIVALS, daily_code
from lupaus_gui.saves.calendar import Calendar, Standing
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.listing import Listing, scan
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.daily_words import daily_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.screens.daily.month import Month
from lupaus_gui.ui.widgets.buttons import FeltButton, StepButton
from lupaus_gui.ui.widgets.faces import Faces
from lupaus_gui.ui.widgets.felt_screen import FeltScreen
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.panels import Paper, Plate


class DailyScreen(FeltScreen):
    """With `at_once`, the day's series opens as soon as the library is read, unless it has been finished."""

    begin_requested = Signal(object)  # the day
    open_requested = Signal(Path)

    def __init__(self, home: Home, preferences: Preferences, notices: Notices, day: date, at_once: bool) -> None:
        super().__init__(preferences, self.tr("Today’s series"))
        self._home, self._preferences, self._notices, self._at_once = home, preferences, notices, at_once
        self.day, self.calendar, self.listed = day, Calendar(), False
        self.streak = Label("", 1.15, bold=True)
        set_text_colour(self.streak, ACCENT.lighter(120))
        self.head.addWidget(self.streak)
        self.head.addSpacing(12)
        band = self.band()
        band.addLayout(self._calendar_side(), 6)
        band.addWidget(self._day_side(), 5)
        self.body.addLayout(band)
        self.first_focus = self.play
        self._show()
        self._worker = Worker(self)
        self._worker.stream_once_drawn(lambda: scan(home), self._take_listing)

    def shut(self) -> None:
        self._worker.close()

    def _calendar_side(self) -> QVBoxLayout:
        side, turning, self.month, self._month_name = QVBoxLayout(), QHBoxLayout(), Month(), Label("", 1.15, bold=True)
        self._month_name.setAlignment(lettering.CENTRE)
        self.earlier, self.later = StepButton("‹"), StepButton("›")
        self.earlier.setAccessibleName(self.tr("Previous month"))
        self.later.setAccessibleName(self.tr("Next month"))
        self.earlier.clicked.connect(lambda: self._choose(self.day.replace(day=1) - timedelta(days=1)))
        self.later.clicked.connect(lambda: self._choose((self.day.replace(day=1) + timedelta(days=31)).replace(day=1)))
        self.month.day_chosen.connect(self._choose)
        for part in (self.earlier, self._month_name, self.later):
            turning.addWidget(part, part is self._month_name)
        side.addLayout(turning)
        side.addWidget(self.month, 1)
        return side

    def _day_side(self) -> Plate:
        plate, self._paper, self.deals = Plate(), Paper(0.3), ParModel(self)
        self._title, self.verdict, self._about = (
            Label(wrap=True),
            Label("", 1.5, bold=True, wrap=True),
            Label(wrap=True),
        )
        set_text_colour(self.verdict, ACCENT)
        self._rivals = Faces(DAILY_RIVALS)
        self._paper.column.addWidget(FiguresView(self.deals, self.tr("Par"), 8))
        self.play, self.copy = FeltButton("", scale=1.15, gold=True), FeltButton(self.tr("Copy the result"))
        self.play.clicked.connect(self._play)
        self.copy.clicked.connect(self._copy)
        for part in (self._title, self.verdict, self._rivals, self._paper, self._about, self.copy, self.play):
            plate.column.addWidget(part, part in (self._rivals, self._paper))
        return plate

    def _take_listing(self, listing: Listing | None) -> None:
        if listing and listing.whole:
            self.calendar, self.listed = Calendar(listing.rows), True
            self._show()
            tried = self.calendar.days.get(self.day)
            if self._at_once and (not tried or tried.standing is Standing.UNDER_WAY):
                self._play()

    def _choose(self, day: date) -> None:
        self.day = day
        self._show()

    def _show(self) -> None:
        day, today, tried = self.day, date.today(), self.calendar.days.get(self.day)
        name = QLocale().standaloneMonthName(day.month)
        self._month_name.setText(f"{name.capitalize()} {day.year}")
        self.later.setEnabled(day.replace(day=1) < max([today, *self.calendar.days]).replace(day=1))
        self.month.show_month(self.calendar, day, today)
        streak = self.calendar.streak(today)
        self.streak.setText(daily_words.streak(streak) if streak else "")
        self._title.setText(daily_words.day(day))
        self.deals.show_deals(*((tried.daily.points, tried.daily.par) if tried else ((), ())))
        self._paper.setVisible(bool(self.deals.rows))
        self._rivals.setVisible(not self.deals.rows)
        done = tried if tried and tried.summary.whole and tried.daily.par else None
        self.copy.setVisible(done is not None)
        rules, players, _ = daily_code(day)
        length = words.length(len(rules.hand_sizes(players)), minutes(rules, players, self._preferences.now.pace))
        self.verdict.setText(daily_words.against_par(sum(done.daily.points), sum(done.daily.par)) if done else length)
        self._about.setText(self._explanation(tried.standing if tried else None, day < today))
        self._about.setVisible(bool(self._about.text()))
        opening = self.tr("Continue") if tried and not tried.summary.finished else self.tr("Open the table")
        self.play.setText(opening if tried else self.tr("Deal the cards"))

    def _explanation(self, standing: Standing | None, past: bool) -> str:
        if standing is Standing.APART:
            return self.tr("This one does not count: only a first try does, played to the end without help.")
        if standing:
            return ""
        text = self.tr("Everyone gets these cards and rivals. Can you score what the expert does in your seat?")
        return (
            text
            + " "
            + (self.tr("An earlier day mends no streak.") if past else self.tr("One try counts, without help."))
        )

    def _play(self) -> None:
        """Only the whole library tells whether the day has been begun."""
        self._at_once = not self.listed
        if tried := self.calendar.days.get(self.day):
            self.open_requested.emit(tried.row.files[0].path(self._home))
        elif self.listed:
            self.begin_requested.emit(self.day)

    def _copy(self) -> None:
        tried = self.calendar.days[self.day]
        streak = self.calendar.streak(self.day)
        QGuiApplication.clipboard().setText(
            daily_words.to_share(tried.daily, tried.standing is not Standing.APART, streak)
        )
        self._notices.tell("code", self.tr("The result is copied. It gives no card away."))
