"""The rating and the kinds of mistake, in words."""

from lupaus_gui.play.rating import Rating
from lupaus_gui.play.weaknesses import Weakness
from lupaus_gui.saves.reviews import Fault
from lupaus_gui.text.words import Phrases, decimal, number_text


class RatingWords(Phrases):
    def rating(self, rating: Rating) -> str:
        value, error = number_text(rating.shown), number_text(int(round(max(10, rating.error), -1)))
        return self.tr("Your rating: {value} ± {error}").format(value=value, error=error)

    def fault(self, fault: Fault) -> str:
        return {
            Fault.BID_HIGH: self.tr("bidding too high"),
            Fault.BID_LOW: self.tr("bidding too low"),
            Fault.TOO_SOON: self.tr("taking tricks too soon"),
            Fault.LET_GO: self.tr("letting a trick go"),
            Fault.KEPT_DANGER: self.tr("keeping a dangerous card"),
            Fault.MISSED_VOID: self.tr("missing a void"),
            Fault.SPENT_WINNER: self.tr("wasting a winner"),
            Fault.NO_SPOILING: self.tr("letting a rival off"),
            Fault.WRONG_CARD: self.tr("other choices of card"),
        }[fault]

    def weakness(self, weakness: Weakness) -> str:
        text = self.tr("What costs you most: {fault}, {points} points a deal.")
        return text.format(fault=self.fault(weakness.fault), points=decimal(weakness.lost_a_deal, 2))


rating_words = RatingWords()
