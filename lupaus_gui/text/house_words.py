"""The house rules in the player's language."""

from collections.abc import Mapping
from dataclasses import replace

from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.house import LUPAUS, MOST_CARDS, PRESETS, HouseRules, Lead, Order, Rotation, Trump
from lupaus_gui.rules.scoring import Points, Scoring
from lupaus_gui.text.words import Phrases, number_text, words


class HouseWords(Phrases):
    def choices(self) -> dict[str, dict[object, str]]:
        """For each rule that is one of a few choices, a phrase for each that can stand alone."""
        return {
            "short_pack": {False: self.tr("All 52 cards"), True: self.tr("Short pack")},
            "order": {
                Order.DOWN_UP: self.tr("Down and up"),
                Order.UP_DOWN: self.tr("Up and down"),
                Order.DOWN: self.tr("Down only"),
                Order.UP: self.tr("Up only"),
            },
            "one_card_per_player": {False: self.tr("One card once"), True: self.tr("One card once per player")},
            "largest_per_player": {False: self.tr("Largest deal once"), True: self.tr("Largest deal once per player")},
            "forehead": {False: self.tr("One card in the hand"), True: self.tr("One card on the forehead")},
            "trump": {
                Trump.TURNED: self.tr("Turned card is trump"),
                Trump.ROTATING: self.tr("Rotating trump"),
                Trump.SPADES: self.tr("Spades are trump"),
                Trump.NONE: self.tr("No trump"),
            },
            "must_trump": {False: self.tr("Play anything"), True: self.tr("Trump if you can")},
            "first_hooked": {
                1: self.tr("Hook in every deal"),
                None: self.tr("No hook"),
                2: self.tr("No hook with one card"),
                **{cards: self.tr("Hook from %n card(s) up", None, cards) for cards in range(3, MOST_CARDS + 1)},
            },
            "lead": {
                Lead.DEALERS_LEFT: self.tr("Dealer’s left leads"),
                Lead.HIGHEST_BIDDER: self.tr("Highest bidder leads"),
            },
        }

    def scorings(self) -> dict[Scoring, str]:
        return {
            Scoring.LUPAUS: self.tr("Lupaus scoring"),
            Scoring.EXACT_ONLY: self.tr("Only exact bids score"),
            Scoring.PLUMP: self.tr("Plump scoring"),
            Scoring.PENALTY: self.tr("Penalty scoring"),
            Scoring.SQUARES: self.tr("Squares scoring"),
        }

    def presets(self) -> dict[str, tuple[str, str]]:
        """Each one's name, and a line about it."""
        return {
            "lupaus": ("Lupaus", self.tr("The Finnish game: every trick scores")),
            "plump": ("Plump", self.tr("The Swedish game, without trumps")),
            "strict": (self.tr("Strict"), self.tr("The highest bidder leads, and only exact bids score")),
            "kachuful": ("Kachuful", self.tr("The Indian game: hands grow and trump rotates")),
            "romanian": (self.tr("Romanian"), self.tr("A short pack, and trump if you can. Up to six players")),
        }

    def largest_hand(self, cards: int) -> str:
        return self.tr("At most %n card(s)", None, cards)

    def table_sizes(self, rules: HouseRules) -> str:
        if rules.short_pack:
            return self.tr("The short pack has 8 cards for each player, so it takes 2 to 6 players.")
        return self.tr("A deal takes 2 to 10 players.")

    def too_many(self, rules: HouseRules, players: int) -> str:
        """Why that many cannot play, if they cannot."""
        text = self.tr("The short pack has 8 cards for each player, so it is enough for six at most.")
        return text if players > rules.most_players else ""

    def pointless(self, points: Points) -> str:
        """Why they cannot be played, if they cannot."""
        if (bid := points.pointless_bid) is None:
            return ""
        text = self.tr("Making a bid must pay. Now a made {bid} scores {made}, and a trick too many {missed}.")
        return text.format(bid=bid, made=points.of(bid, bid), missed=number_text(points.of(bid, bid + 1)))

    def idle(self, rules: HouseRules, players: int) -> str:
        """A rule that the others leave with nothing to do, if there is one."""
        if rules.must_trump and rules.trump is Trump.NONE:
            return self.tr("With no trump, nobody ever has to trump.")
        if rules.first_hooked and not rules.hooks(max(rules.hand_sizes(players))):
            return self.tr("No hand is large enough for the hook.")
        return ""

    def trumps(self, trumps: Rotation) -> str:
        return ", ".join(self.tr("no trump") if suit is None else words.suit(suit) for suit in trumps)

    def pack(self, rules: HouseRules, players: int) -> str:
        pack = rules.pack(players)
        text = self.tr("The pack has {count} cards. The ace is high, and the lowest is the {rank}.")
        return text.format(count=len(pack), rank=words.rank(pack[0].rank))

    def duty(self, rules: HouseRules) -> str:
        if rules.must_trump:
            return self.tr(
                "A player who has none of the suit led must play a trump, and without one may play any card."
            )
        return self.tr("A player who has none of the suit led may play any card.")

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
            Trump.ROTATING: self.tr("Trump changes with each deal: {trumps}, and round again.").format(
                trumps=self.trumps(rules.trumps)
            ),
            Trump.SPADES: self.tr("Spades are trump in every deal."),
            Trump.NONE: self.tr("No suit is trump in any deal."),
        }[rules.trump]

    def hook(self, rules: HouseRules) -> str:
        hook = self.tr(
            "The hook: the dealer may not bid the number that makes the bids add up to the tricks, so somebody has "
            "to fail. If the others have already bid more than there are tricks, nothing is barred."
        )
        if rules.first_hooked is None:
            return self.tr("The dealer bids as freely as the others, so everyone may make their bid.")
        smaller = self.tr("Deals of fewer than %n card(s) have no hook.", None, rules.first_hooked)
        usual = {1: "", 2: self.tr("One-card deals have no hook.")}
        return f"{hook} {usual.get(rules.first_hooked, smaller)}".strip()

    def lead(self, rules: HouseRules) -> str:
        return {
            Lead.DEALERS_LEFT: self.tr("The player on the dealer’s left leads to the first trick."),
            Lead.HIGHEST_BIDDER: self.tr(
                "The highest bidder leads to the first trick. Of equal bids, the earliest counts."
            ),
        }[rules.lead]

    def forehead(self) -> str:
        return self.tr("In a one-card deal the card is held on the forehead: you see every card but your own.")

    def prize(self, points: Points) -> str:
        """For a made bid, as a sum."""
        bid = self.tr("bid × bid") if points.squared else self.tr("bid")
        by_bid = "" if not points.each else bid if points.each == 1 else f"{points.each} × {bid}"
        return " + ".join(filter(None, [str(points.bonus or ""), by_bid])) or "0"

    def short_scoring(self, rules: HouseRules) -> str:
        if rules.own_points:
            return self.tr("Made: {sum}").format(sum=self.prize(rules.own_points))
        return self.scorings()[rules.scoring]

    def _own_scoring(self, points: Points) -> str:
        said = [self.tr("A made bid scores {sum}.").format(sum=self.prize(points))]
        said += [self.tr("A made 0 scores %n point(s).", None, points.zero)] * (points.zero != points.bonus)
        said += [self.tr("A miss scores %n point(s) a trick.", None, points.taken)] * (points.taken > 0)
        said += [self.tr("Each trick over or short costs %n point(s).", None, points.off)] * (points.off > 0)
        return " ".join(said + [self.tr("A miss scores nothing.")] * (points.taken == points.off == 0))

    def scoring(self, rules: HouseRules) -> str:
        if rules.own_points:
            return self._own_scoring(rules.own_points)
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
    phrases = [] if largest == rules.usual_cards(players) else [house_words.largest_hand(largest)]
    for field, choices in house_words.choices().items():
        if getattr(rules, field) != getattr(LUPAUS, field):
            phrases.append(choices[getattr(rules, field)])
    return phrases + [house_words.short_scoring(rules)] * (rules.formula != LUPAUS.formula)


def built_in() -> dict[str, HouseRules]:
    """The presets, by the names that they are shown under."""
    return {house_words.presets()[name][0]: rules for name, rules in PRESETS.items()}


def rules_name(rules: HouseRules, presets: Mapping[str, HouseRules]) -> str:
    """The preset that these rules are. A shorter or longer series of a preset keeps its name."""
    named = [*presets.items(), *built_in().items()]
    same = [name for name, preset in named if preset == rules]
    alike = [name for name, preset in reversed(named) if replace(preset, largest_hand=rules.largest_hand) == rules]
    return (same or alike or [house_words.own_rules()])[0]
