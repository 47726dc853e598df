"""Evenings with real cards, in the player's language."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.evenings import Evening, League
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.words import Phrases, shortened, words


class Titles(NamedTuple):
    name: str
    evenings: str
    wins: str
    average: str
    made: str
    evening: str


class EveningWords(Phrases):
    def title(self) -> str:
        return self.tr("The evening’s title, if you like")

    def all_evenings(self) -> str:
        return self.tr("All evenings")

    def league(self) -> str:
        return self.tr("Evenings with real cards")

    def slips(self, sheet: Sheet, number: int) -> list[str]:
        """How a deal broke the rules."""
        row = sheet.row(number)
        slips = [self.tr("the hook was broken")] * sheet.breaks_hook(number, row)
        return slips + [self.tr("the tricks do not add up")] * sheet.miscounts(number, row)

    def starred(self, sheet: Sheet) -> list[str]:
        """The footnote to the sheet's stars, if it has any."""
        deals = [
            f"{words.deal_of(number, len(sheet.sizes))}: {', '.join(self.slips(sheet, number))}."
            for number in sorted(sheet.irregular)
        ]
        return [" ".join(["*", *deals])] if deals else []

    def day(self, day: date) -> str:
        return QLocale().toString(QDate(day.year, day.month, day.day), self.day_format())

    def day_format(self) -> str:
        return self.tr("d MMM yyyy", "the form of a date")

    def span(self, league: League) -> str:
        count = self.tr("%n evening(s)", None, len(league.evenings))
        return f"{self.day(league.first)} – {self.day(league.last)} · {count}"

    def titles(self) -> Titles:
        figures = self.tr("Evenings"), self.tr("Wins"), self.tr("Points a deal"), self.tr("Bids made")
        return Titles(self.tr("Name"), *figures, self.tr("Evening"))

    def csv_titles(self) -> list[str]:
        one = self.titles()
        figures = one.evenings, one.wins, self.tr("Deals"), self.tr("Points"), one.made, one.average
        return [self.tr("First day"), self.tr("Last day"), one.evening, one.name, *figures]

    def table(self, league: League) -> list[tuple[str, ...]]:
        """With its titles first."""
        lines: list[tuple[str, ...]] = [self.titles()[:5]]
        for one in league.table():
            average = QLocale().toString(one.points_a_deal, "f", 1)
            lines.append((one.name, str(one.evenings), str(one.wins), average, coach_words.percent(one.made_share)))
        return lines

    def evenings(self, league: League) -> list[tuple[str, str, str]]:
        """With its titles first, and then in the order of the chart."""
        lines = [(self.tr("Date"), self.titles().evening, self.tr("Won by"))]
        for number, one in enumerate(league.evenings, 1):
            lines.append((self.day(one.day), f"{number}. {one.title or ', '.join(one.tallies)}", self._winners(one)))
        return lines

    def _winners(self, evening: Evening) -> str:
        if not evening.finished:
            return self.tr("Under way")
        return ", ".join(shortened(name) for name, one in evening.tallies.items() if one.wins)


evening_words = EveningWords()
