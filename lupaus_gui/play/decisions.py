"""The person's choices: from a weighing to what is stored, and back. None of it needs the search."""

from collections.abc import Iterable
from typing import NamedTuple

from lupaus_gui.ai.card_plan import CLEARLY, FAIR, WORTH_A_TRY, CardPlan
from lupaus_gui.ai.standing import LIKELIER
from lupaus_gui.ai.weighing import Option, Verdict, Weighing
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import View
from lupaus_gui.saves.reviews import DealReview, Decision, Evidence, Fault


class Choice(NamedTuple):
    """A judged decision in its place in the series."""

    number: int  # of the deal
    view: View
    decision: Decision

    @property
    def made(self) -> Move:
        return self.view.legal_moves()[self.decision.made]

    @property
    def best(self) -> Move:
        return self.view.legal_moves()[self.decision.best]

    @property
    def weighing(self) -> Weighing | None:
        if not (found := self.decision.evidence):
            return None
        columns = self.view.legal_moves(), self.decision.losses, found.errors, found.chances, found.wins, found.points
        options = tuple(map(Option._make, zip(*columns, strict=True)))
        return Weighing(options, self.best, found.takes, found.top_trumps, found.behind)

    @property
    def verdict(self) -> Verdict:
        if weighing := self.weighing:
            return weighing.verdict(self.made)
        return Verdict.MISTAKE if self.decision.mistake else Verdict.BEST if self.made == self.best else Verdict.UNSURE


class Account(NamedTuple):
    """In the person's own points, rounded so that worth + choices + luck is the score."""

    worth: int
    choices: int
    luck: int
    score: int

    @staticmethod
    def of(series: Series, reviews: Iterable[DealReview]) -> Account:
        worth = gain = score = 0.0
        for review in reviews:
            worth += review.worth
            gain -= sum(map(own_cost, review.decisions))
            score += series.deals[review.number].table.points_of(PERSON)
        return Account(round(worth), round(gain), round(score) - round(worth) - round(gain), round(score))


def worst_choice(choices: Iterable[Choice]) -> Choice | None:
    return max((one for one in choices if one.decision.mistake), key=lambda one: one.decision.lost, default=None)


def own_cost(decision: Decision) -> float:
    """In the person's own points. The first release kept only the loss of margin, which is near it."""
    if not (found := decision.evidence):
        return decision.lost
    return found.points[decision.best][PERSON] - found.points[decision.made][PERSON]


def turns_to_judge(deal: Deal) -> list[View]:
    """The person's bid, which tells what the cards were worth even if it was forced, and each choice of a card."""
    views = (state.view(PERSON) for state in deal.history()[:-1] if state.table.turn == PERSON)
    return [view for view in views if view.table.bidding or len(view.legal_moves()) > 1]


def choices_in(review: DealReview, deal: Deal) -> list[Choice] | None:
    """None unless the review fits the deal: it may have come from outside, in a backup."""
    views = [view for view in turns_to_judge(deal) if len(view.legal_moves()) > 1]
    if len(views) != len(review.decisions) or not all(map(fits, review.decisions, views, strict=True)):
        return None
    return [Choice(review.number, *pair) for pair in zip(views, review.decisions, strict=True)]


def fits(decision: Decision, view: View) -> bool:
    found, table = decision.evidence, view.table
    if found and (len(found.takes), {*map(len, found.points)}) != (len(view.hand), {table.players}):
        return False
    if found and decision.losses[decision.best]:  # the reasons rest on the best move losing nothing
        return False
    return (decision.step, len(decision.losses)) == (len(table.moves), len(view.legal_moves()))


def decision(view: View, weighing: Weighing, made: Move) -> Decision:
    moves, losses, errors, chances, wins, points = zip(*weighing.options, strict=True)
    return Decision(
        len(view.table.moves),
        losses,
        moves.index(made),
        moves.index(weighing.best),
        weighing.verdict(made) is Verdict.MISTAKE,
        Evidence(errors, chances, wins, points, weighing.behind, weighing.takes, weighing.top_trumps),
        fault(view, weighing, made),
    )


def fault(view: View, weighing: Weighing, move: Move) -> Fault | None:
    """The kind of mistake that the move is, if it is surely worse than the best."""
    made, best = weighing.of(move), weighing.of(weighing.best)
    if not made.surely_worse:
        return None
    if isinstance(move, int):
        assert isinstance(best.move, int)
        return Fault.BID_HIGH if move > best.move else Fault.BID_LOW
    plan = CardPlan(view, weighing)
    for_others = (
        best.chance - made.chance < LIKELIER and best.points[view.seat] - made.points[view.seat] < made.lost / 2
    )
    kinds = {
        Fault.NO_SPOILING: for_others,
        Fault.TOO_SOON: made.wins >= best.wins + CLEARLY and plan.alive,
        Fault.LET_GO: best.wins >= max(made.wins + CLEARLY, WORTH_A_TRY) and plan.need != 0,
        Fault.MISSED_VOID: plan.voids(made),
        Fault.KEPT_DANGER: plan.stronger(best.move, move) and plan.keeps_enough(round(best.wins)),
        Fault.SPENT_WINNER: plan.later[move] >= FAIR and plan.need != 0,
    }
    return next((kind for kind, true in kinds.items() if true), Fault.WRONG_CARD)
