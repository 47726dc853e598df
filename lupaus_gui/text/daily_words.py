"""What is said of a day's series."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from lupaus_gui.saves.calendar import FirstTry
from lupaus_gui.saves.summary import DailySummary
from lupaus_gui.text.words import Phrases, words


class DailyWords(Phrases):
    def day(self, day: date) -> str:
        return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)

    def against_par(self, points: int, par: int) -> str:
        if points == par:
            return self.tr("Exactly at par")
        return (self.tr("{points} over par") if points > par else self.tr("{points} under par")).format(
            points=words.points(abs(points - par))
        )

    def streak(self, days: int) -> str:
        return self.tr("%n day(s) in a row", None, days)

    def in_brief(self, tried: FirstTry | None, streak: int) -> str:
        state = self.tr("Beat the expert’s score")
        if tried and not tried.summary.finished:
            state = words.deal_of(tried.summary.finished_deals, tried.summary.deals)
        elif tried:
            known = tried.summary.whole and tried.daily.par
            state = self.against_par(sum(tried.daily.points), sum(tried.daily.par)) if known else self.tr("Played")
        return f"{state} · {self.streak(streak)}" if streak > 1 else state

    def to_share(self, daily: DailySummary, counts: bool, streak: int) -> str:
        """It tells of no card and no bid: only how each deal went against par."""
        marks = (
            "▲" if own > par else "●" if own == par else "▽" for own, par in zip(daily.points, daily.par, strict=False)
        )
        own, par = sum(daily.points), sum(daily.par)
        lines = [
            f"Lupaus {daily.day.isoformat()}",
            f"{words.points(own)} · {self.against_par(own, par)}",
            " ".join(marks),
        ]
        last = self.streak(streak) if counts and daily.on_time and streak > 1 else "" if counts else self.tr("Assisted")
        return "\n".join(filter(None, [*lines, last]))


daily_words = DailyWords()
