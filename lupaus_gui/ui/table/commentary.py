"""What the table says, on the felt and to a screen reader."""

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card, Suit
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.rules.table import Table
from lupaus_gui.text.house_words import house_words
from lupaus_gui.text.words import Phrases, number_text, shortened, words
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.results import Line, Results


class Commentary(Phrases):
    def dealer_mark(self) -> str:
        return self.tr("D", "the dealer's marker")

    def bids(self, table: Table) -> str:
        return self.tr("{bids} bid of {cards}").format(bids=sum(table.bids), cards=table.cards)

    def bid_button(self, bid: int) -> str:
        return self.tr("Bid {bid}").format(bid=bid)

    def deal(self, moment: Moment) -> str:
        table = moment.table
        trump = house_words.trump_suit(table.trump)
        if table.turned:
            trump = self.tr("Trump card: {card}").format(card=words.card(table.turned))
        return ". ".join(filter(None, (self.number(moment), words.cards(table.cards), trump))) + "."

    def number(self, moment: Moment) -> str:
        return words.deal_of(moment.number, len(moment.sheet.sizes)) if moment.sheet else ""

    def seat(self, moment: Moment, seat: int) -> str:
        table, level = moment.table, moment.players[seat].level
        facts = [moment.name(seat), *([words.level(level)] if level else [])]
        if seat == table.dealer:
            facts.append(self.tr("dealer"))
        if (bid := table.bid_of(seat)) is not None:
            facts.append(self.tr("bid {bid}, taken {taken}").format(bid=bid, taken=table.taken_by(seat)))
        foreheads = moment.deal.view(PERSON).foreheads
        if foreheads and (card := foreheads[seat]):
            facts.append(words.card(card))
        return ", ".join([*facts, words.points(moment.sheet.totals[seat])] if moment.sheet else facts)

    def own_card(self, card: Card, seen: bool, playable: bool) -> str:
        if not seen:
            return self.tr("Your card, which you cannot see")
        return words.card(card) if playable else self.tr("{card}, cannot be played").format(card=words.card(card))

    def draw(self, moment: Moment) -> str:
        highest = max(card.rank for card in moment.drawn.values())
        dealer, *tied = (seat for seat, card in moment.drawn.items() if card.rank == highest)
        if tied:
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
        same_deal = before is not None and before.number == now.number and before.phase is not Phase.DRAW
        if now.phase in (Phase.SUMMARY, Phase.STANDINGS):
            if before is None or before.phase is not now.phase:
                said.append(self.read_out(self.results(now)))
        elif not same_deal and now.phase is not Phase.DRAW:
            said.append(self.deal(now))
            if hand := now.deal.view(PERSON).hand:
                said.append(self.tr("Your hand: {cards}.").format(cards=", ".join(map(words.card, hand))))
        elif before and len(now.table.moves) == len(before.table.moves) + 1:
            move, name = now.table.moves[-1], now.name(before.table.turn)
            said.append(f"{name}: {words.card(move) if isinstance(move, Card) else self.bid_button(move)}.")
        if before is None or now.prompt != before.prompt:
            said.append(now.prompt)
        return " ".join(said).strip()

    def results(self, moment: Moment) -> Results:
        standings = moment.phase is Phase.STANDINGS and moment.sheet
        return self._standings(moment, standings) if standings else self._summary(moment)

    def _summary(self, moment: Moment) -> Results:
        table, lines = moment.table, []
        for seat, player in enumerate(moment.players):
            bid, tricks = table.bid_of(seat) or 0, table.taken_by(seat)
            total = [number_text(moment.sheet.totals[seat])] if moment.sheet else []
            figures = str(bid), str(tricks), _gain(table.rules.points(bid, tricks)), *total
            lines.append(Line(moment.name(seat), player.portrait, figures, seat == PERSON, made=bid == tricks))
        over = table.taken_by(PERSON) - (table.bid_of(PERSON) or 0)
        title = self.tr("You made your bid")
        if over:
            missed = self.tr("You went over by {tricks}") if over > 0 else self.tr("You fell short by {tricks}")
            title = missed.format(tricks=words.tricks(abs(over)))
        columns = (self.tr("Bid"), self.tr("Tricks"), self.tr("Points"), self.tr("Total"))
        return Results.of(title, self.number(moment), columns[: len(lines[0].figures)], lines)

    def _standings(self, moment: Moment, sheet: Sheet) -> Results:
        totals, ranks, winners = sheet.totals, sheet.ranks, moment.winners
        lines = [
            Line(
                moment.name(seat),
                moment.players[seat].portrait,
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
