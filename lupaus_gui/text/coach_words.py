"""What the coach says."""

from collections.abc import Sequence

from lupaus_gui.ai.reasons import explain
from lupaus_gui.ai.weighing import Verdict, Weighing
from lupaus_gui.play.decisions import Account, Choice, worst_choice
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.players import PERSON, Player
from lupaus_gui.rules.table import Table, View
from lupaus_gui.text.card_symbols import symbol
from lupaus_gui.text.reason_words import reason_words
from lupaus_gui.text.words import Phrases, decimal, number_text, words


class CoachWords(Phrases):
    def percent(self, share: float) -> str:
        return self.tr("{percent}%").format(percent=round(100 * share))

    def move(self, move: Move) -> str:
        if isinstance(move, Card):
            return symbol(move)
        return self.tr("bid {bid}").format(bid=move).replace(" ", "\N{NO-BREAK SPACE}")

    def loss(self, points: float) -> str:
        return decimal(-points) if round(points, 1) else "0"

    def hint(self, view: View, weighing: Weighing, players: Sequence[Player]) -> str:
        move = self.tr("Hint: {move}.").format(move=self.move(weighing.best))
        return f"{move} {reason_words.reasons(explain(view, weighing), players)}"

    def takes(self, view: View, weighing: Weighing) -> dict[Move, str]:
        """Captions that count the hand."""
        return dict(zip(view.hand, map(self.percent, weighing.takes), strict=True))

    def grade(self, verdict: Verdict) -> str:
        return {
            Verdict.BEST: self.tr("Best"),
            Verdict.AS_GOOD: self.tr("Just as good"),
            Verdict.UNSURE: self.tr("Unsure"),
            Verdict.SLIP: self.tr("A slip"),
            Verdict.MISTAKE: self.tr("A mistake"),
        }[verdict]

    def verdict(self, choice: Choice) -> str:
        text = {
            Verdict.BEST: self.tr("Your choice: {move}. That was the best one."),
            Verdict.AS_GOOD: self.tr("Your choice: {move}. That is as good as {best}."),
            Verdict.UNSURE: self.tr("Your choice: {move}. The coach leans to {best}, but is unsure."),
        }.get(choice.verdict, self.tr("Your choice: {move}. The best was {best}, by {points} points."))
        points = decimal(choice.decision.lost)
        return text.format(move=self.move(choice.made), best=self.move(choice.best), points=points)

    def reason(self, choice: Choice, players: Sequence[Player]) -> str:
        """Nothing for a review by the first release, which kept no evidence."""
        weighing = choice.weighing
        return reason_words.reasons(explain(choice.view, weighing, choice.made), players) if weighing else ""

    def place(self, choice: Choice) -> str:
        table = choice.view.table
        return self.tr("The bid") if table.bidding else self.tr("Trick {number}").format(number=len(table.tricks) + 1)

    def worst(self, choices: Sequence[Choice]) -> str:
        """Of a deal, in one line."""
        if not (worst := worst_choice(choices)):
            return self.tr("The coach found no mistake in this deal.")
        text = self.tr("{place}: {best} was {points} points better than {move}.")
        if worst.view.table.bidding:
            text = self.tr("A bid of {best} was {points} points better than your {move}.")
        best, made, points = symbol(worst.best), symbol(worst.made), decimal(worst.decision.lost)
        return text.format(place=self.place(worst), best=best, move=made, points=points)

    def account(self, account: Account) -> str:
        text = {
            (False, False): self.tr("Your choices cost {choices}, and the way the cards fell {luck}."),
            (False, True): self.tr("Your choices cost {choices}, and the way the cards fell gave you {luck}."),
            (True, False): self.tr("Your choices gained {choices}, and the way the cards fell cost {luck}."),
            (True, True): self.tr("Your choices gained {choices}, and the way the cards fell {luck}."),
        }[account.choices > 0, account.luck > 0]
        worth = self.tr("Your cards were worth {points}.").format(points=number_text(account.worth))
        score = self.tr("You scored {points}.").format(points=number_text(account.score))
        return f"{worth} {text.format(choices=abs(account.choices), luck=abs(account.luck))} {score}"

    def way(self, better: bool, move: Move, table: Table) -> str:
        """Over a deal that is being played out."""
        text = (
            self.tr("The same cards, the better way: {move}.")
            if better
            else self.tr("One likely lie of the cards. Your way: {move}.")
        )
        text = text.format(move=self.move(move))
        if not table.over:
            return text
        end = self.tr("You score {own}, and the others {others} on average.")
        own, others = words.points(table.points_of(PERSON)), decimal(table.rivals_mean(PERSON))
        return f"{text} {end.format(own=own, others=others)}"


coach_words = CoachWords()
