"""What the table says, on the felt and to a screen reader."""

from lupaus_gui.models.words import Phrases, number_text, words
from lupaus_gui.play.game import Beat
from lupaus_gui.rules.cards import Card, Suit
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.shuffle import draw_for_dealer
from lupaus_gui.rules.table import Table
from lupaus_gui.ui.fitting import shortened
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.results import Line, Results


class Commentary(Phrases):
    def dealer_mark(self) -> str:
        return self.tr("D", "the dealer's marker")

    def trump(self, trump: Suit | None) -> str:
        return self.tr("No trump") if trump is None else self.tr("Trump: {suit}").format(suit=words.suit(trump))

    def bids(self, table: Table) -> str:
        return self.tr("{bids} bid of {cards}").format(bids=sum(table.bids), cards=table.cards)

    def bid_button(self, bid: int) -> str:
        return self.tr("Bid {bid}").format(bid=bid)

    def deal(self, moment: Moment) -> str:
        table = moment.table
        trump = self.trump(table.trump)
        if table.turned:
            trump = self.tr("Trump card: {card}").format(card=words.card(table.turned))
        number = words.deal_of(moment.series.number, len(moment.series.sheet.sizes))
        return f"{number}. {words.cards(table.cards)}. {trump}."

    def seat(self, moment: Moment, seat: int) -> str:
        table, level = moment.table, moment.players[seat].level
        facts = [moment.name(seat), *([words.level(level)] if level else [])]
        if seat == table.dealer:
            facts.append(self.tr("dealer"))
        if (bid := table.bid_of(seat)) is not None:
            facts.append(self.tr("bid {bid}, taken {taken}").format(bid=bid, taken=table.taken_by(seat)))
        foreheads = moment.series.deal.view(PERSON).foreheads
        if foreheads and (card := foreheads[seat]):
            facts.append(words.card(card))
        return ", ".join([*facts, words.points(moment.series.sheet.totals[seat])])

    def own_card(self, card: Card, seen: bool, playable: bool) -> str:
        if not seen:
            return self.tr("Your card, which you cannot see")
        return words.card(card) if playable else self.tr("{card}, cannot be played").format(card=words.card(card))

    def draw(self, moment: Moment) -> str:
        rounds, dealer = draw_for_dealer(moment.series.seed, moment.series.players)
        if moment.draw_round + 1 < len(rounds):
            return self.tr("The highest card deals first. Those who tied draw again.")
        if dealer == PERSON:
            return self.tr("You drew the highest card, and deal first.")
        return self.tr("{name} drew the highest card, and deals first.").format(name=shortened(moment.name(dealer)))

    def taker(self, moment: Moment) -> str:
        taker = moment.table.tricks[-1].taker
        if taker == PERSON:
            return self.tr("You take the trick.")
        return self.tr("{name} takes the trick.").format(name=shortened(moment.name(taker)))

    def must_follow(self, led: Suit) -> str:
        return (
            self.tr("Clubs were led, and you must follow suit."),
            self.tr("Diamonds were led, and you must follow suit."),
            self.tr("Hearts were led, and you must follow suit."),
            self.tr("Spades were led, and you must follow suit."),
        )[led]

    def news(self, before: Moment | None, now: Moment) -> str:
        """What has happened since `before`, for those who do not see it."""
        said = []
        same_deal = before is not None and before.series.number == now.series.number and before.beat is not Beat.DRAW
        if now.beat in (Beat.SUMMARY, Beat.STANDINGS):
            if before is None or before.beat is not now.beat:
                said.append(self.read_out(self.summary(now) if now.beat is Beat.SUMMARY else self.standings(now)))
        elif not same_deal and now.beat is not Beat.DRAW:
            said.append(self.deal(now))
            if hand := now.series.view(PERSON).hand:
                said.append(self.tr("Your hand: {cards}.").format(cards=", ".join(map(words.card, hand))))
        elif before and len(now.table.moves) == len(before.table.moves) + 1:
            move, name = now.table.moves[-1], now.name(before.table.turn)
            said.append(f"{name}: {words.card(move) if isinstance(move, Card) else self.bid_button(move)}.")
        if before is None or now.prompt != before.prompt:
            said.append(now.prompt)
        return " ".join(said).strip()

    def summary(self, moment: Moment) -> Results:
        sheet, number = moment.series.sheet, moment.series.number
        cells = sheet.cells[number]
        lines = [
            Line(
                moment.name(seat),
                moment.players[seat].portrait,
                (str(cell.bid), str(cell.tricks), _gain(cell.points or 0), number_text(cell.total or 0)),
                seat == PERSON,
                made=cell.made,
            )
            for seat, cell in enumerate(cells)
        ]
        over = moment.table.taken_by(PERSON) - (cells[PERSON].bid or 0)
        title = self.tr("You made your bid")
        if over:
            missed = self.tr("You went over by {tricks}") if over > 0 else self.tr("You fell short by {tricks}")
            title = missed.format(tricks=words.tricks(abs(over)))
        columns = (self.tr("Bid"), self.tr("Tricks"), self.tr("Points"), self.tr("Total"))
        return Results.of(title, words.deal_of(number, len(sheet.sizes)), columns, lines)

    def standings(self, moment: Moment) -> Results:
        sheet = moment.series.sheet
        totals, ranks, winners = sheet.totals, sheet.ranks, sheet.winners
        lines = [
            Line(
                moment.name(seat),
                moment.players[seat].portrait,
                (f"{sum(line[seat].made for line in sheet.cells)}/{sheet.finished_deals}", number_text(totals[seat])),
                seat == PERSON,
                rank=ranks[seat],
            )
            for seat in sorted(range(sheet.players), key=ranks.__getitem__)
        ]
        if len(winners) > 1:
            title = self.tr("You share the win!") if PERSON in winners else self.tr("The win is shared")
        elif PERSON in winners:
            title = self.tr("You win!")
        else:
            title = self.tr("{name} wins").format(name=shortened(moment.name(winners[0])))
        return Results.of(title, moment.footnote, (self.tr("Bids made"), self.tr("Total")), lines)

    def read_out(self, results: Results) -> str:
        lines = (
            f"{line.name}: " + ", ".join(map(" ".join, zip(results.columns, line.figures, strict=True)))
            for line in results.lines
        )
        return ". ".join([results.title, *lines]) + "."


def _gain(points: int) -> str:
    return f"+{points}" if points > 0 else number_text(points)


commentary = Commentary()
