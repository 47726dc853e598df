"""The decisions of a review, as a list."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from lupaus_gui.models.coach_words import coach_words
from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.reviews import DealReview, Decision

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

    def show_decisions(self, decisions: Sequence[Judged], name_deals: bool = False) -> None:
        self.decisions = [*decisions]
        rows = []
        for number, decision in decisions:
            move = coach_words.move(self._series.deals[number].table.moves[decision.step])
            text = self.tr("Deal {number}: {move}").format(number=number + 1, move=move) if name_deals else move
            verdict = self.tr("mistake") if decision.mistake else "✓" if decision.made == decision.best else "≈"
            rows.append((text[0].upper() + text[1:], coach_words.loss(decision.lost), verdict))
        self.show((self.tr("Your choice"), self.tr("Points"), ""), rows)
