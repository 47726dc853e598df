"""What the opponents say, each in a voice that goes with its face."""

from lupaus_gui.play.reactions import Occasion
from lupaus_gui.text.words import Phrases

Lines = tuple[tuple[str, ...], ...]
"""The wordings for each `Occasion` in its order, and last the winner's words."""


class Voices(Phrases):
    def remark(self, portrait: int, occasion: Occasion, wording: int) -> str:
        return self._lines(portrait)[list(Occasion).index(occasion)][wording]

    def victory(self, portrait: int) -> str:
        return self._lines(portrait)[-1][0]

    def sacrifice(self, rival: str | None) -> str:
        """The rival is the person, unless it is named."""
        if rival is None:
            return self.tr("I gave up my own bid to break yours.")
        return self.tr("I gave up my own bid so that {name} would fail.").format(name=rival)

    def _lines(self, portrait: int) -> Lines:
        sitters = (self._aino, self._eero, self._helmi, self._vaino, self._saara, self._onni, self._tyyne, self._ilmari)
        return sitters[(portrait - 1) % len(sitters)]()

    def _aino(self) -> Lines:
        """Polite, and a little anxious."""
        return (
            (self.tr("Oh no, not my ace!"), self.tr("And I was so sure of that one.")),
            (self.tr("Sorry! It was a lovely ace."), self.tr("I hope you don't mind.")),
            (self.tr("Must I? Oh, all right."), self.tr("That hook makes me nervous.")),
            (self.tr("Oh dear. I didn't want that."), self.tr("Can I give it back?")),
            (self.tr("Zero is my favourite number."), self.tr("Nobody even noticed me.")),
            (self.tr("Phew! I hardly dared to look."), self.tr("I promised, so I had to.")),
            (self.tr("Me? Really? Oh, thank you!"),),
        )

    def _eero(self) -> Lines:
        """Has worked it all out, and says so."""
        return (
            (self.tr("That was very unlikely."), self.tr("Not in my calculations.")),
            (self.tr("Trump beats ace. Simple."), self.tr("I saw that one coming.")),
            (self.tr("The hook spoils my sums."), self.tr("I bid this under protest.")),
            (self.tr("A rounding error."), self.tr("The theory was sound.")),
            (self.tr("Zero, exactly as predicted."), self.tr("Doing nothing is a skill.")),
            (self.tr("All according to plan."), self.tr("You may take notes.")),
            (self.tr("The numbers never lie."),),
        )

    def _helmi(self) -> Lines:
        """A lady, whatever happens."""
        return (
            (self.tr("Well, I never!"), self.tr("In my day aces were respected.")),
            (self.tr("Thank you, dear. How kind."), self.tr("Pardon me, dear.")),
            (self.tr("A lady is not used to orders."), self.tr("Such an impolite rule.")),
            (self.tr("Oh, you shouldn't have."), self.tr("I had quite enough already.")),
            (self.tr("None for me, thank you."), self.tr("Modesty becomes one.")),
            (self.tr("Just like my best recipe."), self.tr("That calls for coffee.")),
            (self.tr("What a lovely evening, dears."),),
        )

    def _vaino(self) -> Lines:
        """An old sea captain."""
        return (
            (self.tr("Ace overboard!"), self.tr("There went my flagship.")),
            (self.tr("Hit and sunk."), self.tr("Mind the rocks, sailor.")),
            (self.tr("The wind picks my course."), self.tr("Hooked like a perch.")),
            (self.tr("We're taking on water."), self.tr("Too much cargo.")),
            (self.tr("Not a drop on deck."), self.tr("Slipped by in the fog.")),
            (self.tr("Safe in harbour, hold full."), self.tr("Steady as she goes.")),
            (self.tr("An old sailor knows his waters."),),
        )

    def _saara(self) -> Lines:
        """Says it all out loud."""
        return (
            (self.tr("What? No way!"), self.tr("Hey! That was my ace!")),
            (self.tr("Bye-bye, ace!"), self.tr("Surprise!")),
            (self.tr("Who invented this hook?"), self.tr("Fine. Let's live a little!")),
            (self.tr("No, no, no! Not to me!"), self.tr("Oh, come on!")),
            (self.tr("Can't catch me!"), self.tr("Danced past every one!")),
            (self.tr("Yes! Did you see that?"), self.tr("Go big or go home!")),
            (self.tr("Yes! Who wants a rematch?"),),
        )

    def _onni(self) -> Lines:
        """A cheerful boy, who trusts his luck."""
        return (
            (self.tr("Huh? Aces can lose?"), self.tr("Aw, that was my best one.")),
            (self.tr("Ha! I got an ace!"), self.tr("Small but fierce!")),
            (self.tr("Eeny, meeny… this one, then."), self.tr("Stupid hook.")),
            (self.tr("Oops."), self.tr("Was that one mine too?")),
            (self.tr("Points for nothing. Brilliant!"), self.tr("I'm great at hide-and-seek.")),
            (self.tr("It worked! It really worked!"), self.tr("My lucky hat did it.")),
            (self.tr("I won! Wait till Mum hears!"),),
        )

    def _tyyne(self) -> Lines:
        """A sharp old farmer, with a saying for everything."""
        return (
            (self.tr("The fox got my best hen!"), self.tr("Well, I'll be blowed!")),
            (self.tr("Pride comes before a fall."), self.tr("That ace is for the pot.")),
            (self.tr("Needs must."), self.tr("Beggars can't be choosers.")),
            (self.tr("That's the pot boiling over."), self.tr("Too much of a good thing.")),
            (self.tr("An empty pail is light to carry."), self.tr("Can't milk a dry cow.")),
            (self.tr("That's the hay in the barn."), self.tr("There's life in the old girl yet.")),
            (self.tr("Who laughs last, laughs best."),),
        )

    def _ilmari(self) -> Lines:
        """A smith, of few words."""
        return (
            (self.tr("Hm. Brittle ace."), self.tr("That stung.")),
            (self.tr("Hammer. Anvil."), self.tr("Even aces bend.")),
            (self.tr("So be it."), self.tr("Bent hook, that.")),
            (self.tr("One blow too many."), self.tr("Scrap.")),
            (self.tr("Nothing. Good."), self.tr("Clean.")),
            (self.tr("Made to measure."), self.tr("It holds.")),
            (self.tr("Could have been worse."),),
        )


voices = Voices()
