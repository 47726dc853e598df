"""The decisions of a review, as a list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.reviews import DealReview, Decision
from lupaus_gui.text.coach_words import coach_words

COSTLIEST = 3


class Judged(NamedTuple):
    number: int  # of the deal
    decision: Decision


def costliest(reviews: Iterable[DealReview]) -> list[Judged]:
    mistakes = [Judged(review.number, one) for review in reviews for one in review.decisions if one.mistake]
    return sorted(mistakes, key=lambda judged: -judged.decision.lost)[:COSTLIEST]


class DecisionsModel(FiguresModel):
    def __init__(self, series: Series, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._series = series
        self.decisions: list[Judged] = []

    def show_decisions(self, decisions: Sequence[Judged]) -> None:
        self.decisions = [*decisions]
        rows = []
        for judged in decisions:
            move, decision = coach_words.move(self._move(judged)), judged.decision
            verdict = self.tr("mistake") if decision.mistake else "✓" if decision.made == decision.best else "≈"
            rows.append((move[0].upper() + move[1:], coach_words.loss(decision.lost), verdict))
        self.show((self.tr("Your choice"), self.tr("Points"), ""), rows, [self._move(one) for one in decisions])

    def show_mistakes(self, mistakes: Sequence[Judged]) -> None:
        """From any deals. They need no verdict, and the deal takes its room."""
        self.decisions = [*mistakes]
        text, rows = self.tr("Deal {number}: {move}"), []
        for one in mistakes:
            name = text.format(number=one.number + 1, move=coach_words.move(self._move(one)))
            rows.append((name, coach_words.loss(one.decision.lost)))
        self.show((self.tr("Your choice"), self.tr("Points")), rows, [self._move(one) for one in mistakes])

    def _move(self, judged: Judged) -> Move:
        return self._series.deals[judged.number].table.moves[judged.decision.step]
