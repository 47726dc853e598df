"""What the coach says."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from lupaus_gui.ai.reasons import Aim, Reason
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.saves.reviews import Decision
from lupaus_gui.text.words import Phrases, words

if TYPE_CHECKING:
    from lupaus_gui.ai.coach import Hint


def decimal(value: float, places: int = 1) -> str:
    return QLocale().toString(float(value), "f", places).replace("-", "−")


class CoachWords(Phrases):
    def percent(self, share: float) -> str:
        return self.tr("{percent}%").format(percent=round(100 * share))

    def move(self, move: Move) -> str:
        if isinstance(move, Card):
            return words.card(move)
        return self.tr("bid {bid}").format(bid=move).replace(" ", "\N{NO-BREAK SPACE}")

    def hint(self, hint: "Hint") -> str:
        aim = {
            Aim.BIDDING: "",
            Aim.NEEDS_TRICKS: self.tr("You need %n more trick(s).", None, max(0, hint.need)),
            Aim.HAS_ITS_TRICKS: self.tr("You want no more tricks."),
            Aim.OVER: self.tr("You are already over your bid."),
            Aim.OUT_OF_REACH: self.tr("Your bid is out of reach."),
        }[hint.aim]
        chance = ""
        if hint.chance is not None:
            chance = self.tr("Chance of making it: {chance}.").format(chance=self.percent(hint.chance))
        move = self.tr("Hint: {move}.").format(move=self.move(hint.move))
        return " ".join(filter(None, (move, aim, self._reason(hint.reason), chance)))

    def _reason(self, reason: Reason) -> str:
        return {
            Reason.ONLY_MOVE: self.tr("It is your only choice."),
            Reason.BEST_ON_AVERAGE: self.tr("On average it gains most on your rivals."),
            Reason.SURE_TRICKS: self.tr("Your trumps are sure to take that many."),
            Reason.LIKELIEST_BID: self.tr("No bid is likelier to be made."),
            Reason.CHEAPEST_WINNER: self.tr("This is your cheapest card that is sure to win."),
            Reason.SURE_WINNER: self.tr("This card is sure to win."),
            Reason.HIGHEST_LOSER: self.tr("This is your highest card that is sure to lose."),
            Reason.LOWEST_LOSER: self.tr("This is your lowest card that is sure to lose."),
            Reason.SURE_LOSER: self.tr("This card is sure to lose."),
            Reason.CANNOT_DUCK: self.tr("Every card that you may play beats the trick so far."),
            Reason.BEATS_SO_FAR: self.tr("This beats the trick so far."),
            Reason.TOP_OF_SUIT: self.tr("Nobody else has a higher card of this suit."),
            Reason.BOTTOM_OF_SUIT: self.tr("Nobody else has a lower card of this suit."),
            Reason.DRAWS_TRUMPS: self.tr("Whoever holds a trump must play one."),
            Reason.EMPTIES_SUIT: self.tr("This is your last card of its suit."),
            Reason.LOW_LEAD: self.tr("This is your lowest card of its suit."),
            Reason.HIGH_LEAD: self.tr("This is your highest card of its suit."),
        }[reason]

    def verdict(self, decision: Decision, moves: tuple[Move, ...]) -> str:
        if decision.mistake:
            text = self.tr("Your choice: {move}. Better by {points} points: {best}.")
        elif decision.made == decision.best:
            text = self.tr("Your choice: {move}. That was the best one.")
        else:
            text = self.tr("Your choice: {move}. It is too close to the best to call a mistake.")
        made, best = self.move(moves[decision.made]), self.move(moves[decision.best])
        return text.format(move=made, best=best, points=decimal(decision.lost))

    def loss(self, points: float) -> str:
        return decimal(-points) if round(points, 1) else "0"


coach_words = CoachWords()
