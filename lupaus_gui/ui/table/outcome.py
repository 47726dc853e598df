"""How a deal or a series ended, in words and figures."""

from lupaus_gui.play.game import Phase
from lupaus_gui.play.highlights import new_leader
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.text.words import Phrases, number_text, shortened, words
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.results import Face, Line, Quote, Results


class Outcome(Phrases):
    def results(self, moment: Moment) -> Results:
        standings = moment.phase is Phase.STANDINGS and moment.sheet
        return self._standings(moment, standings) if standings else self._summary(moment)

    def _summary(self, moment: Moment) -> Results:
        table, lines, ahead = moment.table, [], moment.winners
        for seat in range(table.players):
            bid, tricks = table.bid_of(seat) or 0, table.taken_by(seat)
            total = [number_text(moment.sheet.totals[seat])] if moment.sheet else []
            figures = str(bid), str(tricks), words.gain(table.rules.points(bid, tricks)), *total
            own, made = seat == PERSON, bid == tricks
            lines.append(Line(moment.name(seat), _face(moment, seat), figures, own, made, ahead=seat in ahead))
        over = table.taken_by(PERSON) - (table.bid_of(PERSON) or 0)
        title = self.tr("You made your bid")
        if over > 0:
            title = self.tr("You went over by %n trick(s)", None, over)
        elif over < 0:
            title = self.tr("You fell short by %n trick(s)", None, -over)
        columns = (self.tr("Bid"), self.tr("Tricks"), self.tr("Points"), self.tr("Total"))[: len(lines[0].figures)]
        news = self._lead(moment)
        results = Results.of(title, moment.heading, columns, lines, _quotes(moment), made=not over, news=news)
        return results.with_coach(moment.footnote, moment.deck)

    def _lead(self, moment: Moment) -> str:
        leader = new_leader(moment.sheet) if moment.sheet and not moment.sheet.over else None
        if leader is None:
            return ""
        if leader == PERSON:
            return self.tr("You take the lead!")
        return self.tr("{name} takes the lead").format(name=shortened(moment.name(leader)))

    def _standings(self, moment: Moment, sheet: Sheet) -> Results:
        totals, ranks, winners = sheet.totals, sheet.ranks, moment.winners
        lines = [
            Line(
                moment.name(seat),
                _face(moment, seat),
                (f"{sum(line[seat].made for line in sheet.cells)}/{sheet.finished_deals}", number_text(totals[seat])),
                seat == PERSON,
                rank=ranks[seat] if winners else None,
            )
            for seat in sorted(range(sheet.players), key=ranks.__getitem__)
        ]
        if not winners:
            title = self.tr("No deal was finished")
        elif len(winners) > 1:
            title = self.tr("You share the win!") if PERSON in winners else self.tr("The win is shared")
        elif PERSON in winners:
            title = self.tr("You win!")
        else:
            title = self.tr("{name} wins").format(name=shortened(moment.name(winners[0])))
        columns, faces = (self.tr("Bids made"), self.tr("Total")), tuple(_face(moment, seat) for seat in winners)
        return Results.of(title, moment.footnote, columns, lines, _quotes(moment), winners=faces)


def _face(moment: Moment, seat: int) -> Face:
    return Face(moment.players[seat].portrait, moment.moods.get(seat))


def _quotes(moment: Moment) -> list[Quote]:
    return [Quote(moment.name(seat), _face(moment, seat), text) for seat, text in moment.remarks.items()]


outcome = Outcome()
