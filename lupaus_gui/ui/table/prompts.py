"""What the table asks of the person."""

from lupaus_gui.play.game import Phase
from lupaus_gui.play.rest import Rest
from lupaus_gui.rules.players import PERSON
from lupaus_gui.text.words import Phrases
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


prompts = Prompts()
