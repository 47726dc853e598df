"""Beside the standings: how the series went."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.play.assessment import Assessment
from lupaus_gui.play.decisions import Choice, choices_in, worst_choice
from lupaus_gui.play.judge import Judge
from lupaus_gui.play.matching import keep_match
from lupaus_gui.play.session import Session
from lupaus_gui.play.story import best_choice, rating_change, standing, turning_point
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.rating_words import rating_words
from lupaus_gui.text.words import decimal, shortened, words
from lupaus_gui.ui.screens.series.choice_button import ChoiceButton
from lupaus_gui.ui.sheet.chart import LineChart, running_totals
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Felt, Paper


class StoryPanel(Felt):
    choice_requested = Signal(int, int)  # a deal's number, and the step in it

    def __init__(self, session: Session, judge: Judge, preferences: Preferences) -> None:
        super().__init__(preferences, padding=0.01)
        self._session, self._judge, self._worker = session, judge, Worker(self)
        self.chart, paper = LineChart(lines=11), Paper(0.2)
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self.turn, self.rating = Label(wrap=True), Label(bold=True, wrap=True)
        self.best = ChoiceButton(self.tr("Your best choice"), preferences)
        self.worst = ChoiceButton(self.tr("Your worst choice"), preferences)
        paper.column.addWidget(self.chart, 1)
        for label in (self.turn, self.rating):
            label.setIndent(4)
            paper.column.addWidget(label)
        column = QVBoxLayout(content := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(paper, 1)
        for button in (self.best, self.worst):
            column.addWidget(button)
            button.hide()
            button.clicked.connect(partial(self._open, button))
        self.column.addWidget(Scrolled(content, on_felt=True))

    def close_worker(self) -> None:
        self._worker.close()

    def tell(self) -> None:
        """The choices and the rating come once every deal has been judged."""
        record = self._session.record
        series, deals = record.game, record.sheet.finished_deals
        assert isinstance(series, Series)
        self.chart.plot(running_totals(record))
        self.turn.setText(self._turn())
        for part in (self.rating, self.best, self.worst):
            part.hide()
        reviews = [review for number in range(deals) if (review := self._judge.review(number))]
        if len(reviews) < deals or record.guest:
            return
        choices = [one for review in reviews for one in choices_in(review, series.deals[review.number]) or ()]
        if best := best_choice(choices):
            gain = self.tr("{points} points better than any other").format(points=decimal(best[1]))
            self.best.show_choice(best[0], self._where(best[0]), gain)
        if worst := worst_choice(choices):
            loss = self.tr("{best} was {points} points better")
            loss = loss.format(best=coach_words.move(worst.best), points=decimal(worst.decision.lost))
            self.worst.show_choice(worst, self._where(worst), loss[0].upper() + loss[1:])
        if file := self._session.file:
            self._worker.stream_once_drawn(partial(standing, file.home), self._rated)

    def _turn(self) -> str:
        record = self._session.record
        (winner, *others), number = record.sheet.winners, turning_point(record.sheet) + 1
        if others:
            text = self.tr("The lead was shared from deal {number} on.")
        else:
            text = {
                (True, True): self.tr("You led from the first deal to the last."),
                (True, False): self.tr("{name} led from the first deal to the last."),
                (False, True): self.tr("It turned in deal {number}, where you took the lead for good."),
                (False, False): self.tr("It turned in deal {number}, where {name} took the lead for good."),
            }[number == 1, winner == PERSON]
        return text.format(number=number, name=shortened(words.name(record.players[winner].name)))

    def _where(self, choice: Choice) -> str:
        return f"{words.deal_of(choice.number, len(self._session.record.sheet.sizes))} · {coach_words.place(choice)}"

    def _open(self, button: ChoiceButton) -> None:
        assert button.choice
        self.choice_requested.emit(button.choice.number, button.choice.decision.step)

    def _rated(self, assessment: Assessment | None) -> None:
        if not assessment:
            return
        keep_match(self._preferences, assessment)
        text = self.tr("This series counts apart, and does not move your rating.")
        if not assessment.ratings:
            text = self.tr("You get a rating after a few more deals without hints.")
        elif change := rating_change(assessment, self._session.record.identity):
            text = rating_words.rating(change.after)
            text += f" ({words.gain(change.after.shown - change.before.shown)})" if change.before else ""
        self.rating.setText(text)
        self.rating.show()
