"""What the table says, on the felt and to a screen reader."""

from lupaus_gui.play.game import Phase
from lupaus_gui.play.highlights import is_trumped, just_lost, just_met
from lupaus_gui.rules.cards import Card, Suit, best_card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.table import Table
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.text.house_words import house_words
from lupaus_gui.text.words import Phrases, shortened, words
from lupaus_gui.ui.table.moment import Lesson, Moment
from lupaus_gui.ui.table.outcome import outcome


class Commentary(Phrases):
    def dealer_mark(self) -> str:
        return self.tr("D", "the dealer's marker")

    def bids(self, table: Table) -> str:
        return self.tr("{bids} bid of {cards}").format(bids=sum(table.bids), cards=table.cards)

    def lead_mark(self) -> str:
        return self.tr("Led", "on the first card of a trick")

    def trump_mark(self) -> str:
        return self.tr("trump", "said of a card")

    def bid_button(self, bid: int) -> str:
        return self.tr("Bid {bid}").format(bid=bid)

    def captioned(self, name: str, caption: str) -> str:
        """With pauses, or one number would run into the next."""
        return "; ".join([name, *caption.splitlines()])

    def card_figure(self, caption: str, bidding: bool) -> str:
        """What the coach's figure on a card means."""
        takes, loses = self.tr("Chance of taking a trick: {figure}"), self.tr("Points against the best card: {figure}")
        return (takes if bidding else loses).format(figure=caption)

    def deal(self, moment: Moment) -> str:
        table = moment.table
        trump = house_words.trump_suit(table.trump)
        if table.turned:
            trump = self.tr("Trump card: {card}").format(card=words.card(table.turned))
        return ". ".join(filter(None, (moment.heading, words.cards(table.cards), trump))) + "."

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

    def played(self, moment: Moment, seat: int) -> str:
        card, cards = moment.on_the_table[seat], list(moment.on_the_table.values())
        marks = [self.tr("led", "said of a card")] * (card == cards[0])
        marks += [self.tr("winning", "said of a card")] * (card == best_card(cards, moment.table.trump))
        return ", ".join([f"{moment.name(seat)}: {words.card(card)}", *marks])

    def remark(self, moment: Moment, seat: int) -> str:
        return f"{moment.name(seat)}: {moment.remarks[seat]}"

    def lesson(self, lesson: Lesson) -> str:
        return f"{lesson.title}. {lesson.text}"

    def draw(self, moment: Moment) -> str:
        highest = max(card.rank for card in moment.drawn.values())
        dealer, *tied = (seat for seat, card in moment.drawn.items() if card.rank == highest)
        if tied:
            return self.tr("The highest card deals first. Those who tied draw again.")
        if dealer == PERSON:
            return self.tr("You drew the highest card, and deal first.")
        return self.tr("{name} drew the highest card, and deals first.").format(name=shortened(moment.name(dealer)))

    def taker(self, moment: Moment) -> str:
        trick = moment.table.tricks[-1]
        trumped = is_trumped(trick, moment.table.trump)
        if trick.taker == PERSON:
            return self.tr("You trump, and take the trick.") if trumped else self.tr("You take the trick.")
        text = self.tr("{name} trumps, and takes the trick.") if trumped else self.tr("{name} takes the trick.")
        return text.format(name=shortened(moment.name(trick.taker)))

    def own_bid(self, table: Table) -> str:
        """What the latest trick did to the person's bid, if anything."""
        if just_met(table, PERSON):
            return self.tr("That makes your bid.")
        if not just_lost(table, PERSON):
            return ""
        over = table.tricks[-1].taker == PERSON
        return self.tr("That is one too many.") if over else self.tr("Your bid is out of reach.")

    def must_follow(self, led: Suit) -> str:
        return (
            self.tr("Clubs were led, and you must follow suit."),
            self.tr("Diamonds were led, and you must follow suit."),
            self.tr("Hearts were led, and you must follow suit."),
            self.tr("Spades were led, and you must follow suit."),
        )[led]

    def must_trump(self) -> str:
        return self.tr("You cannot follow suit, so by the house rules you must play a trump.")

    def news(self, before: Moment | None, now: Moment) -> str:
        """What has happened since `before`, for those who do not see it."""
        said = []
        same_cards = before and before.deal.dealt == now.deal.dealt  # all puzzles have the same number
        same_deal = same_cards and before and before.number == now.number and before.phase is not Phase.DRAW
        if now.shows_results:
            if before is None or before.phase is not now.phase:
                said.append(outcome.results(now).spoken)
        elif not same_deal and now.phase is not Phase.DRAW:
            said.append(self.deal(now))
            if hand := now.deal.view(PERSON).hand:
                said.append(self.tr("Your hand: {cards}.").format(cards=", ".join(map(words.card, hand))))
        elif before and len(now.table.moves) == len(before.table.moves) + 1:
            move, name = now.table.moves[-1], now.name(before.table.turn)
            said.append(f"{name}: {words.card(move) if isinstance(move, Card) else self.bid_button(move)}.")
            if before.table.bidding and not now.table.bidding:
                said.append(words.bid_balance(sum(now.table.bids) - now.table.cards) + ".")
        if before and not now.shows_results:
            said += [self.remark(now, seat) for seat in now.remarks if now.remarks[seat] != before.remarks.get(seat)]
        if before is None or now.prompt != before.prompt:
            said.append(spoken(now.prompt))
        if now.phase is Phase.SUMMARY and before and before.phase is now.phase and before.footnote != now.footnote:
            said.append(spoken(now.footnote))
        if now.lesson and not (before and before.lesson and before.lesson.text == now.lesson.text):
            said.append(self.lesson(now.lesson))
        return " ".join(said).strip()


commentary = Commentary()
