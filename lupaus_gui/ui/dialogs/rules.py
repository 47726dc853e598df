"""The rules of the game being played, with pictures."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QWidget

from lupaus_gui.rules.cards import JACK, Card, Suit, best_card
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.house_words import differences, house_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.dialogs.illustrations import WIDTH, Illustrations
from lupaus_gui.ui.widgets.labels import scaled_font
from lupaus_gui.ui.widgets.paper_dialog import PaperDialog, PaperText
from lupaus_gui.ui.widgets.window_size import open_at


def _cards(text: str) -> list[Card]:
    return [Card.parse(word) for word in text.split()]


class _Examples(NamedTuple):
    hand: list[Card]
    turned: Card
    foreheads: list[Card]
    trick: list[Card]  # of clubs, and the third player discards an ace
    trump_rank: int


_USUAL = _Examples(_cards("4C JC 7D QH 9S AS"), Card.parse("6H"), _cards("KD 5C 9H 3S QC 8D"), _cards("9C KC AD 4C"), 3)
_HIGH = _Examples(_cards("JC KC JD QH JS AS"), Card.parse("JH"), _cards("KD JC JH AS QC"), _cards("QC KC AD JC"), JACK)


class RulesDialog(PaperDialog):
    """Not modal, so that it can lie beside the table."""

    def __init__(self, rules: HouseRules, players: int, preferences: Preferences, parent: QWidget | None) -> None:
        self.text = PaperText(title := self.tr("Rules of Lupaus"))
        super().__init__(title, self.text, preferences, parent)
        self._rules, self._players = rules.fitted(players), players
        self._examples = _HIGH if self._rules.short_pack else _USUAL
        self._turned = self._examples.turned if rules.turns_a_card else None
        trumps = (rules.trump_suit(number, self._turned) for number in range(len(rules.trumps)))
        self._trump = next((suit for suit in trumps if suit not in (None, Suit.CLUBS)), None)  # clubs are led
        self._pictures, self._drawn = Illustrations(preferences.now, self.devicePixelRatioF()), 0
        self.text.setFont(scaled_font(self, 1.15))
        self.text.document().setDocumentMargin(24)
        self.text.document().setDefaultStyleSheet("h2 { margin-top: 22px; margin-bottom: 0 } p { margin: 8px 0 }")
        self.text.setHtml(self._aim() + self._dealing() + self._bidding() + self._play() + self._points())
        self.text.setMinimumWidth(WIDTH + 70)
        open_at(self, QSize(max(WIDTH + 110, self.fontMetrics().height() * 30), 780))

    def _aim(self) -> str:
        aim = self.tr(
            "Look at your cards and promise how many tricks you will take. Then take exactly that many, "
            "no more and no fewer. The highest total after the last deal wins, and a tie is a shared win."
        )
        house = " · ".join(differences(self._rules, self._players))
        title = self.tr("House rules in force:")
        note = f"<p><b>{title}</b> {house}</p>" if house else ""
        return f"<h1>Lupaus</h1>{_paragraphs(aim)}{note}"

    def _dealing(self) -> str:
        rules = self._rules
        pack = self.tr(
            "It is shuffled for every deal. Everyone draws a card, "
            "and the highest deals first; those who tie draw again. The turn to deal then passes to the left."
        )
        stock = self.tr(
            "Cards go round one at a time, from the dealer’s left. The rest are the stock, and are not played."
        )
        caption = self.tr("A hand and the stock.") + f" {house_words.trump_suit(self._trump)}."
        html = _section(
            self.tr("Dealing"),
            f"{house_words.pack(rules, self._players)} {pack}",
            house_words.deals(rules, self._players),
        )
        html += _paragraphs(f"{stock} {house_words.trump(rules)}")
        html += self._figure(self._pictures.hand(self._examples.hand, self._turned), caption)
        if rules.on_forehead(1):
            others = self._examples.foreheads[: self._players - 1]
            html += _paragraphs(house_words.forehead())
            html += self._figure(self._pictures.row([*others, None]), self.tr("The others’ cards, and yours."))
        return html

    def _bidding(self) -> str:
        bidding = self.tr(
            "Bidding starts on the dealer’s left and ends with the dealer. A bid is a number of tricks, from 0 to "
            "the number of cards in your hand, and nobody may pass. You may change your bid until the next player "
            "has bid, and the dealer may until the first card is led."
        )
        html = _section(self.tr("Bidding"), bidding, house_words.hook(self._rules))
        cards = min(5, max(self._rules.hand_sizes(self._players)))
        others = [(cards + 1) // 2] + [0] * (self._players - 2)
        if (barred := self._rules.barred_bid(self._players, cards, others)) is not None:
            caption = self.tr("With {cards} each and {sum} bid so far, the dealer may not bid {bid}.")
            caption = caption.format(cards=words.cards(cards), sum=sum(others), bid=barred)
            html += self._figure(self._pictures.bids(cards, barred), caption)
        return html

    def _play(self) -> str:
        follow = self.tr(
            "Any card may be led. The others play one card each, clockwise, and must follow suit if they can."
        )
        taking = self.tr("The highest card of the suit led takes the trick, and its taker leads to the next.")
        html = _section(
            self.tr("Play"), f"{house_words.lead(self._rules)} {follow} {house_words.duty(self._rules)}", taking
        )
        plain = self.tr("Clubs were led, and the highest club takes the trick: {card}. The ace is only a discard.")
        html += self._trick(self._examples.trick, plain)
        if self._trump is not None:
            trumps = self.tr(
                "A trump beats every other suit, so a trick with trumps in it goes to the highest of them. "
                "A trump may be led at any time."
            )
            html += _paragraphs(trumps if self._rules.must_trump else trumps + " " + self.tr("Nobody has to trump."))
            trumped = self.tr("The third player is out of clubs and plays a trump. The {card} takes the trick.")
            html += self._trick(
                [*self._examples.trick[:2], Card(self._trump, self._examples.trump_rank), Card.parse("AC")], trumped
            )
        return html

    def _points(self) -> str:
        exact = self.tr("Too many tricks miss the bid just as too few do.")
        titles, *examples = house_words.scoring_examples(self._rules)
        rows = "".join(f"<th align=right>{title}</th>" for title in titles)
        for how, *numbers in examples:
            rows += f"</tr><tr><td>{how}</td>" + "".join(f"<td align=right>{number}</td>" for number in numbers)
        table = f"<table cellpadding=4 cellspacing=0 width={WIDTH}><tr>{rows}</tr></table>"
        sheet = self.tr(
            "On the score sheet, 1/2 means one trick taken of two bid. The other number is the running total. "
            "A made bid is ringed, and a corner marks the dealer."
        )
        return _section(self.tr("Points"), f"{house_words.scoring(self._rules)} {exact}") + table + _paragraphs(sheet)

    def _trick(self, cards: list[Card], caption: str) -> str:
        cards = cards[: max(3, self._players)]
        best = best_card(cards, self._trump)
        return self._figure(self._pictures.row(cards, best), caption.format(card=words.card(best)))

    def _figure(self, image: QImage, caption: str) -> str:
        self._drawn += 1
        name = f"picture{self._drawn}"
        self.text.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        return f'<p><img src="{name}"><br><i>{escape(caption)}</i></p>'


def _section(title: str, *paragraphs: str) -> str:
    return f"<h2>{title}</h2>{_paragraphs(*paragraphs)}"


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)
