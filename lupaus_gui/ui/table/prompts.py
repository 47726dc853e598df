"""What the table asks of the person."""

from lupaus_gui.play.game import Phase
from lupaus_gui.play.rest import Rest
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.errors import BarredBid, MustFollowSuit, MustTrump, RuleError
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.table import Table
from lupaus_gui.text.words import Phrases, words
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Moment


class Prompts(Phrases):
    def of(self, moment: Moment, rest: Rest | None) -> str:
        if moment.phase is Phase.DRAW:
            return commentary.draw(moment)
        if moment.looking_back:
            return self.tr("The last trick. Click or press Esc to go on.")
        if moment.phase is Phase.TRICK:
            return f"{commentary.taker(moment)} {commentary.own_bid(moment.table)}".strip()
        if moment.can_play and moment.can_bid:
            return self.tr("Your lead. Until then you can change your bid.")
        if rest is Rest.ALL:
            return self.tr("The rest of the tricks are yours.")
        if rest is Rest.NONE:
            return self.tr("You cannot take another trick.")
        if moment.can_play:
            return self.tr("Your turn.") if moment.table.trick else self.tr("Your lead.")
        if moment.can_bid and moment.table.bid_of(PERSON) is None:
            return self.tr("How many tricks will you take?")
        return self.tr("You can still change your bid.") if moment.can_bid and not moment.actions else ""

    def refusal(self, table: Table, move: Move, error: RuleError) -> str:
        """To a person who is to move."""
        if isinstance(error, MustFollowSuit) and table.led is not None:
            return commentary.must_follow(table.led)
        if isinstance(error, MustTrump):
            return commentary.must_trump()
        if isinstance(move, Card):
            return self.tr("Bid first: how many tricks will you take?")
        return words.hook(move, table.cards) if isinstance(error, BarredBid) else words.bid_range(table.cards)


prompts = Prompts()
