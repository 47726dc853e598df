"""The coach's reasons, as a player would put them."""

from collections.abc import Sequence

from lupaus_gui.ai.facts import Fact, Point
from lupaus_gui.rules.players import Player
from lupaus_gui.text.card_symbols import symbol
from lupaus_gui.text.words import Phrases, decimal, words


class ReasonWords(Phrases):
    def reasons(self, facts: Sequence[Fact], players: Sequence[Player]) -> str:
        hopeless = any(fact.point is Point.HOPELESS for fact in facts)  # then the advice may well be to take a trick
        told = (fact for fact in facts if not (hopeless and fact.point is Point.HAS_ITS_TRICKS))
        return " ".join(self.sentence(fact, players) for fact in told)

    def sentence(self, fact: Fact, players: Sequence[Player]) -> str:
        """In a sentence, `p` and `q` are the first two figures as times in 100, and `x` is the first as it is."""
        moves, figures = [*map(symbol, fact.moves), "", ""], [*fact.figures, 0, 0]
        count = round(figures[0]) if fact.point is Point.NEEDS else len(fact.moves)
        text = (self._bid(count) | self._plan(count) | self._evidence())[fact.point]
        return text.format(
            best=moves[0],
            other=moves[1],
            cards=self._listed(moves[:-2]),
            p=round(100 * figures[0]),
            q=round(100 * figures[1]),
            x=decimal(figures[0], 0 if fact.point is Point.HOOKED else 1),
            name="" if fact.seat is None else words.name(players[fact.seat].name),
            suit="" if fact.suit is None else self._suits()[fact.suit],
        )

    def _listed(self, cards: Sequence[str]) -> str:
        if len(cards) < 2:
            return "".join(cards)
        return self.tr("{some} and {last}").format(some=", ".join(cards[:-1]), last=cards[-1])

    def _suits(self) -> tuple[str, ...]:
        return (
            *(self.tr("clubs", "of which one has none"), self.tr("diamonds", "of which one has none")),
            *(self.tr("hearts", "of which one has none"), self.tr("spades", "of which one has none")),
        )

    def _bid(self, cards: int) -> dict[Point, str]:
        return {
            Point.SURE_TRUMPS: self.tr("{cards}: %n sure trump(s).", None, cards),
            Point.NEARLY_ALWAYS: self.tr("{cards} take(s) a trick nearly always.", None, cards),
            Point.USUALLY: self.tr("{cards} usually take(s) a trick.", None, cards),
            Point.HALF_THE_TIME: self.tr("{cards} win(s) about half the time.", None, cards),
            Point.NOW_AND_THEN: self.tr("{cards} win(s) now and then.", None, cards),
            Point.SMALL_CHANCES: self.tr("The long shots add up to {x} tricks."),
            Point.NO_WINNERS: self.tr("No one card of yours is likely to take a trick."),
            Point.DUCK_THROUGHOUT: self.tr("This hand is best played to lose."),
            Point.FOREHEAD: self.tr("You cannot see your card, so go by the others' cards and bids."),
            Point.HOOKED: self.tr("The hook bars {x}."),
            Point.OTHERS_HIGH: self.tr("The others have bid high, so tricks will be fought for."),
            Point.OTHERS_LOW: self.tr("The others have bid low, so tricks will come your way."),
            Point.BID_CHANCES: self.tr("You make it {p} times in 100 if you bid {best}, and {q} if you bid {other}."),
            Point.BIDS_CLOSE: self.tr("With everyone's points counted, the coach is unsure which is better."),
        }

    def _plan(self, count: int) -> dict[Point, str]:
        return {
            Point.ONLY_MOVE: self.tr("It is your only choice."),
            Point.NEEDS: self.tr("You need %n more trick(s).", None, count),
            Point.HAS_ITS_TRICKS: self.tr("You want no more tricks."),
            Point.BID_GONE_TRICKS_PAY: self.tr("Your bid is lost, but tricks still score."),
            Point.BID_GONE: self.tr("Your bid is lost, so play to spoil the others'."),
            Point.SURE_LATER: self.tr("Your {cards} will see to that, so you can lose this one."),
            Point.LIKELY_LATER: self.tr("Your {cards} should see to that, so you can lose this one."),
            Point.TAKE: self.tr("Go for this trick: you take it {p} times in 100 with {best}, and {q} with {other}."),
            Point.TAKE_PLAINLY: self.tr("Take this trick with {best}, rather than lose it with {other}."),
            Point.TOO_MANY: self.tr("The danger is taking too many."),
            Point.DUCK_PLAINLY: self.tr("Lose this trick with {best}, rather than take it with {other}."),
            Point.DUCK: self.tr(
                "Stay out of this trick: you take it {p} times in 100 with {best}, and {q} with {other}."
            ),
            Point.CANNOT_DUCK: self.tr("You can hardly help taking this one, though."),
            Point.WIN_CHEAPLY: self.tr("Win with {best} and save {other}: it takes a later trick {p} times in 100."),
            Point.WIN_DEARLY: self.tr("Win with {best}, the stronger card: kept, it could take one too many."),
            Point.KEEP_WINNER: self.tr("Save {other}: it takes a later trick {p} times in 100."),
            Point.KEEP_LOSER: self.tr("{other} is safe to keep: it takes a later trick {p} times in 100."),
            Point.SHED: self.tr("Get rid of {best} now: kept, it could take a trick too many."),
            Point.DRAW_TRUMPS: self.tr("Lead {best}: whoever holds a trump must play one."),
            Point.VOID_TO_TRUMP: self.tr("After {best} you are out of {suit}, and can trump them."),
            Point.VOID_TO_SHED: self.tr("After {best} you are out of {suit}, and no longer have to follow them."),
            Point.HOPE: self.tr("Much hangs on {best}, which takes a later trick {p} times in 100."),
        }

    def _evidence(self) -> dict[Point, str]:
        return {
            Point.ALL_CLOSE: self.tr("No card is clearly better: you make your bid {p} times in 100."),
            Point.NOTHING_TO_CHOOSE: self.tr("No card is clearly better than another here."),
            Point.ALL_ALIKE: self.tr("These cards play alike: nothing that matters lies between them."),
            Point.OUT_OF_SUIT: self.tr("{name} plays after you, and is out of {suit}."),
            Point.LATER_NEEDS: self.tr("{name} plays after you, and still needs tricks."),
            Point.LATER_DUCKS: self.tr("{name} plays after you, and wants no more tricks."),
            Point.CHANCES: self.tr("You make your bid {p} times in 100 with {best}, and {q} with {other}."),
            Point.SAME_CHANCES: self.tr("Your own bid is made about as often with {best} as with {other}."),
            Point.SACRIFICE: self.tr(
                "Your own bid suffers, made {p} times in 100 with {best} and {q} with {other}, but it pays."
            ),
            Point.HOPELESS: self.tr("Your bid can hardly be saved."),
            Point.OWN_POINTS: self.tr("On average you score {x} points more with {best} than with {other}."),
            Point.HURTS_NEEDY: self.tr("{name} still needs tricks, and scores {x} points less if you play {best}."),
            Point.HURTS_DUCKER: self.tr("{name} wants no more tricks, and scores {x} points less if you play {best}."),
            Point.HURTS: self.tr("{name} scores {x} points less if you choose {best}."),
        }


reason_words = ReasonWords()
