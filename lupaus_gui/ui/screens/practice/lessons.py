"""What the guided game says of the table as it is, and what it points at."""

from lupaus_gui.play.game import Phase
from lupaus_gui.play.highlights import is_trumped
from lupaus_gui.rules.cards import ACE, Card, best_card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.text.words import Phrases, shortened, words
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Kind, Lesson, Moment, Part


class Lessons(Phrases):
    def of(self, moment: Moment) -> Lesson | None:
        """None while the others move, so that there is time to read."""
        if moment.looking_back:
            return None
        if moment.phase is not Phase.TURN:
            return {
                Phase.DRAW: self._welcome,
                Phase.DEAL: self._deal,
                Phase.TRICK: self._trick,
                Phase.SUMMARY: self._points,
                Phase.STANDINGS: self._farewell,
            }[moment.phase](moment)
        if moment.can_play:
            return self._following(moment) if moment.table.trick else self._leading(moment)
        if moment.can_bid:
            return self._bidding(moment) if moment.table.bid_of(PERSON) is None else self._promised(moment)
        return None

    def _welcome(self, moment: Moment) -> Lesson:
        return Lesson(self.tr("Welcome to the table"), self.tr("Three short deals will teach you the game."))

    def _deal(self, moment: Moment) -> Lesson:
        hand, turned = moment.deal.hands[PERSON], tuple(filter(None, [moment.table.turned]))
        if moment.number == 0:
            text = self.tr(
                "Everyone plays one card, and the best card takes them all. That is a trick. "
                "The card turned up in the corner shows the trump suit, which beats the other suits."
            )
            return Lesson(self.tr("Tricks and trump"), text, turned)
        if len(hand) == 1:
            text = self.tr("One card each, and one trick. All that you have to decide is whether your card takes it.")
            return Lesson(self.tr("The last deal"), text, hand)
        text = self.tr(
            "Each deal turns up a new trump, and trumps are marked with a star. "
            "You may lead one, or play one when you have none of the suit led."
        )
        trumps = tuple(card for card in hand if card.suit == moment.table.trump)
        return Lesson(self.tr("A new trump"), text, trumps or turned)

    def _bidding(self, moment: Moment) -> Lesson:
        table = moment.table
        if table.barred_bid is not None:
            text = self.tr(
                "You deal, so you bid last. The dealer may not make the bids add up to the number of tricks, "
                "so somebody fails in every deal. This time you may not bid {bid}."
            )
            return Lesson(self.tr("The hook"), text.format(bid=table.barred_bid), (table.barred_bid,))
        text = self.tr(
            "Promise how many tricks you will take: that is your bid. "
            "Count on aces and high trumps. The aim is to take exactly that many."
        )
        return Lesson(self.tr("Bidding"), text, tuple(range(table.cards + 1)))

    def _promised(self, moment: Moment) -> Lesson:
        text = self.tr("Your plate keeps count: first the tricks that you have taken, then your bid.")
        return Lesson(self.tr("A promise is a promise"), text, (Part(Kind.PLATE, PERSON),))

    def _leading(self, moment: Moment) -> Lesson:
        text = self.tr("You start this trick, with any card.")
        return Lesson(self.tr("Leading"), f"{text} {self._aim(moment)}", moment.deal.hands[PERSON])

    def _following(self, moment: Moment) -> Lesson:
        table, hand = moment.table, moment.deal.hands[PERSON]
        assert table.led is not None
        if suited := tuple(card for card in hand if card.suit == table.led):
            text = " ".join([commentary.must_follow(table.led), self.tr("The crown shows who is winning the trick.")])
            return Lesson(self.tr("Following suit"), f"{text} {self._aim(moment)}", suited)
        text = self.tr("You have none of the suit led, so you may play any card.")
        if trumps := tuple(card for card in hand if card.suit == table.trump):
            text += " " + self.tr("Only a trump can take the trick for you.")
            return Lesson(self.tr("You can trump"), f"{text} {self._need(moment)}", trumps)
        text += " " + self.tr("Without a trump you cannot take this trick.")
        return Lesson(self.tr("Discarding"), text, hand)

    def _need(self, moment: Moment) -> str:
        if (need := _needed(moment)) > 0:
            return self.tr("You need %n more trick(s).", None, need)
        if need == 0:
            return self.tr("You want no more tricks.")
        return self.tr("You are over your bid, but each trick is still worth a point.")

    def _aim(self, moment: Moment) -> str:
        if len(moment.deal.legal_moves()) == 1:
            return self.tr("Only one card will do.")
        how = self.tr("A high card is likeliest to win.") if _needed(moment) else self.tr("So play low.")
        return f"{self._need(moment)} {how}"

    def _trick(self, moment: Moment) -> Lesson:
        table, trick = moment.table, moment.table.tricks[-1]
        best, ace = best_card(trick.cards, table.trump), Card(trick.cards[0].suit, ACE)
        if is_trumped(trick, table.trump):
            title = self.tr("Your ace was trumped") if moment.on_the_table[PERSON] == ace else self.tr("Trumped")
            text = self.tr("{name} had none of the suit led, and played a trump.")
            if trick.taker == PERSON:
                text = self.tr("You had none of the suit led, and played a trump.")
            text += " " + self.tr("Even the lowest trump beats the ace of another suit.")
        else:
            title = self.tr("The highest card wins")
            text = self.tr("The {card} was the highest card of the suit led.")
            if any(card.rank > best.rank for card in trick.cards):
                text += " " + self.tr("A higher card of another suit does not count.")
        if not table.over:
            text += " " + self.tr("Whoever takes a trick leads the next.")
        return Lesson(title, text.format(name=shortened(moment.name(trick.taker)), card=words.card(best)), (best,))

    def _points(self, moment: Moment) -> Lesson:
        table, need = moment.table, _needed(moment)
        if need == 0:
            text = self.tr("You took exactly what you bid. That earns ten points, and each trick one more.")
        elif need > 0:
            text = self.tr("You took fewer tricks than you bid. Each trick earns a point, but you miss the extra ten.")
        else:
            text = self.tr("Too many tricks miss the bid as too few do. Each earns a point, but not the extra ten.")
        points = table.rules.points(table.bid_of(PERSON) or 0, table.taken_by(PERSON))
        return Lesson(self.tr("You score %n point(s)", None, points), text)

    def _farewell(self, moment: Moment) -> Lesson:
        text = self.tr(
            "The highest total wins. A full series goes from ten cards down to one and up again. "
            "H gives a hint, and a series without hints gives you a rating."
        )
        return Lesson(self.tr("That is the game"), text)


def _needed(moment: Moment) -> int:
    return (moment.table.bid_of(PERSON) or 0) - moment.table.taken_by(PERSON)


lessons = Lessons()
