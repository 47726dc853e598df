"""The paper beside a puzzle: what is asked, and afterwards what the coach says."""

from collections.abc import Sequence

from PySide6.QtGui import QColor

from lupaus_gui.play.decisions import Choice
from lupaus_gui.play.posing import Posed
from lupaus_gui.rules.players import Player
from lupaus_gui.saves.puzzles import Grade
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.rating_words import rating_words
from lupaus_gui.ui.paint.theme import ON_PAPER, ON_PAPER_SOFT
from lupaus_gui.ui.widgets.card_label import CardLabel
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.panels import Paper

_RIGHT, _WRONG = QColor("#17663F"), QColor("#96402E")


class Note(Paper):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.title, self.kind = Label("", 1.25, True, True), Label("", 0.9, wrap=True)
        self.text = CardLabel(preferences)
        set_text_colour(self.kind, ON_PAPER_SOFT)
        for part in (self.title, self.text, self.kind):
            self.column.addWidget(part)

    def ask(self, posed: Posed | None) -> None:
        if not posed:
            text = self.tr("Clear mistakes from your series come here, and a puzzle that you miss comes back later.")
            self._write(self.tr("Nothing is due"), text, "")
            return
        grades = {Grade.EASY: self.tr("Easy"), Grade.MEDIUM: self.tr("Medium"), Grade.HARD: self.tr("Hard")}
        kind = self.tr("You have met this one before, in other suits.") if posed.tried else grades[posed.puzzle.grade]
        if posed.own and not posed.tried:
            kind = self.tr("From a series of yours, in other suits.")
        if posed.deal.table.bidding:
            self._write(self.tr("What do you bid?"), self.tr("One bid is clearly better than the rest."), kind)
        else:
            text = self.tr("One card is clearly best. Step back with the arrows below to see how the play has gone.")
            self._write(self.tr("Which card?"), text, kind)

    def tell(self, posed: Posed, choice: Choice, players: Sequence[Player]) -> None:
        right, fault = posed.weighing.plays_like_the_best(choice.made), posed.puzzle.decision.fault
        trap = self.tr("The trap here: {fault}.").format(fault=rating_words.fault(fault)) if fault else ""
        title = self.tr("Right!") if right else self.tr("Not the best")
        self._write(title, coach_words.reason(choice, players), trap, _RIGHT if right else _WRONG)

    def _write(self, title: str, text: str, kind: str, colour: QColor = ON_PAPER) -> None:
        self.title.setText(title)
        self.text.write(text)
        self.kind.setText(kind)
        set_text_colour(self.title, colour)
        announce(self, f"{title} {self.text.text()} {kind}")
