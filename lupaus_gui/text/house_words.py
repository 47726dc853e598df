"""The house rules in the player's language."""

from collections.abc import Mapping
from dataclasses import replace

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.house import LUPAUS, PRESETS, Hook, HouseRules, Lead, Order, Scoring, Trump, usual_cards
from lupaus_gui.text.words import Phrases, number_text, words

BUILT_IN = {name.capitalize(): rules for name, rules in PRESETS.items()}


class HouseWords(Phrases):
    def choices(self) -> dict[str, dict[object, str]]:
        """For each field of `HouseRules` but the largest hand, a phrase for each value that can stand alone."""
        return {
            "order": {
                Order.DOWN_UP: self.tr("Down and up"),
                Order.UP_DOWN: self.tr("Up and down"),
                Order.DOWN: self.tr("Down only"),
                Order.UP: self.tr("Up only"),
            },
            "one_card_per_player": {False: self.tr("One card once"), True: self.tr("One card once per player")},
            "forehead": {False: self.tr("One card in the hand"), True: self.tr("One card on the forehead")},
            "trump": {
                Trump.TURNED: self.tr("Turned card is trump"),
                Trump.ROTATING: self.tr("Rotating trump"),
                Trump.SPADES: self.tr("Spades are trump"),
                Trump.NONE: self.tr("No trump"),
            },
            "hook": {
                Hook.ON: self.tr("Hook in every deal"),
                Hook.OFF: self.tr("No hook"),
                Hook.NOT_ON_ONE_CARD: self.tr("No hook with one card"),
            },
            "lead": {
                Lead.DEALERS_LEFT: self.tr("Dealer’s left leads"),
                Lead.HIGHEST_BIDDER: self.tr("Highest bidder leads"),
            },
            "scoring": {
                Scoring.LUPAUS: self.tr("Lupaus scoring"),
                Scoring.EXACT_ONLY: self.tr("Only exact bids score"),
                Scoring.PLUMP: self.tr("Plump scoring"),
                Scoring.PENALTY: self.tr("Penalty scoring"),
                Scoring.SQUARES: self.tr("Squares scoring"),
            },
        }

    def largest_hand(self, cards: int) -> str:
        return self.tr("At most %n card(s)", None, cards)

    def table_sizes(self, rules: HouseRules) -> str:
        return self.tr("A deal takes 2 to 10 players.")

    def own_rules(self) -> str:
        return self.tr("Own rules")

    def trump_suit(self, suit: Suit | None) -> str:
        return self.tr("No trump") if suit is None else self.tr("Trump: {suit}").format(suit=words.suit(suit))

    def deals(self, rules: HouseRules, players: int) -> str:
        sizes = rules.hand_sizes(players)
        return self.tr("%n deal(s). Cards for each player: {sizes}.", None, len(sizes)).format(
            sizes=", ".join(map(str, sizes))
        )

    def trump(self, rules: HouseRules) -> str:
        return {
            Trump.TURNED: self.tr(
                "After dealing, the next card is turned up on the stock, and its suit is trump. "
                "If no card is left to turn, the deal has no trump."
            ),
            Trump.ROTATING: self.tr(
                "Trump changes with each deal: hearts, diamonds, clubs, spades, no trump, and round again."
            ),
            Trump.SPADES: self.tr("Spades are trump in every deal."),
            Trump.NONE: self.tr("No suit is trump in any deal."),
        }[rules.trump]

    def hook(self, rules: HouseRules) -> str:
        hook = self.tr(
            "The hook: the dealer may not bid the number that makes the bids add up to the tricks, so somebody has "
            "to fail. If the others have already bid more than there are tricks, nothing is barred."
        )
        return {
            Hook.ON: hook,
            Hook.OFF: self.tr("The dealer bids as freely as the others, so everyone may make their bid."),
            Hook.NOT_ON_ONE_CARD: hook + " " + self.tr("One-card deals have no hook."),
        }[rules.hook]

    def lead(self, rules: HouseRules) -> str:
        return {
            Lead.DEALERS_LEFT: self.tr("The player on the dealer’s left leads to the first trick."),
            Lead.HIGHEST_BIDDER: self.tr(
                "The highest bidder leads to the first trick. Of equal bids, the earliest counts."
            ),
        }[rules.lead]

    def forehead(self) -> str:
        return self.tr("In a one-card deal the card is held on the forehead: you see every card but your own.")

    def scoring(self, rules: HouseRules) -> str:
        return {
            Scoring.LUPAUS: self.tr("Each trick scores a point, and taking exactly your bid scores ten more."),
            Scoring.EXACT_ONLY: self.tr("A made bid scores ten plus the bid. A missed bid scores nothing."),
            Scoring.PLUMP: self.tr(
                "A made bid scores ten plus the bid, but a made bid of 0 scores five. A missed bid scores nothing."
            ),
            Scoring.PENALTY: self.tr(
                "A made bid scores ten plus the bid. A missed bid loses a point for each trick over or short."
            ),
            Scoring.SQUARES: self.tr(
                "A made bid scores ten plus the bid times itself. A missed bid scores a point a trick."
            ),
        }[rules.scoring]

    def scoring_examples(self, rules: HouseRules) -> list[tuple[str, str, str, str]]:
        """A table, with its titles first."""
        examples = (
            (self.tr("Made"), 2, 2),
            (self.tr("Fell short"), 2, 1),
            (self.tr("Went over"), 2, 3),
            (self.tr("Made a zero"), 0, 0),
        )
        return [
            ("", self.tr("Bid"), self.tr("Tricks"), self.tr("Points")),
            *((how, str(bid), str(took), number_text(rules.points(bid, took))) for how, bid, took in examples),
        ]


house_words = HouseWords()


def differences(rules: HouseRules, players: int) -> list[str]:
    """A short phrase for each rule that is not the default."""
    largest = max(rules.hand_sizes(players))
    phrases = [] if largest == usual_cards(players) else [house_words.largest_hand(largest)]
    for field, choices in house_words.choices().items():
        if getattr(rules, field) != getattr(LUPAUS, field):
            phrases.append(choices[getattr(rules, field)])
    return phrases


def rules_name(rules: HouseRules, presets: Mapping[str, HouseRules]) -> str:
    """The preset that these rules are. A shorter or longer series of a preset keeps its name."""
    named = [*presets.items(), *BUILT_IN.items()]
    same = [name for name, preset in named if preset == rules]
    alike = [name for name, preset in reversed(named) if replace(preset, largest_hand=rules.largest_hand) == rules]
    return (same or alike or [house_words.own_rules()])[0]
