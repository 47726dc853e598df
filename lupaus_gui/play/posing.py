"""A puzzle as it is put to the player."""

from typing import NamedTuple

from msgspec.structs import replace

from lupaus_gui.ai.weighing import Weighing
from lupaus_gui.play.decisions import Choice, decision, fits
from lupaus_gui.rules.cards import Card, Move, Suit
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.errors import RuleError
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.puzzles import Puzzle


class Posed(NamedTuple):
    puzzle: Puzzle
    deal: Deal
    weighing: Weighing
    own: bool  # from a series of the player's
    tried: int  # how many times before

    def answered(self, move: Move) -> Choice:
        view = self.deal.view(PERSON)
        return Choice(0, view, decision(view, self.weighing, move))


def pose(puzzle: Puzzle, own: bool, tried: int) -> Posed | None:
    """What the player has seen before comes with other suits. None if it is unsound, as one from a backup may be."""
    try:
        deal = puzzle.deal()
    except ValueError, RuleError:
        return None
    view = deal.view(PERSON)
    sound = deal.table.turn == PERSON and view.hand and fits(puzzle.decision, view)
    if not (sound and (weighing := Choice(0, view, puzzle.decision).weighing)):
        return None
    posed = Posed(puzzle, deal, weighing, own, tried)
    return _with_other_suits(posed, own + tried) if own or tried else posed


def _with_other_suits(posed: Posed, sighting: int) -> Posed:
    puzzle, weighing = posed.puzzle, posed.weighing
    free = [suit for suit in Suit if puzzle.rules.turns_a_card or suit != puzzle.trump]
    shift = 1 + (sighting - 1) % (len(free) - 1)
    suits = {suit: suit for suit in Suit} | dict(zip(free, free[shift:] + free[:shift], strict=True))

    def changed(move: Move) -> Move:
        return Card(suits[move.suit], move.rank) if isinstance(move, Card) else move

    def text(cards: str) -> str:
        return " ".join(str(changed(Card.parse(card))) for card in cards.split())

    deal = replace(
        puzzle,
        hands=tuple(map(text, puzzle.hands)),
        turned=text(puzzle.turned),
        trump=None if puzzle.trump is None else suits[puzzle.trump],
        plays=text(puzzle.plays),
    ).deal()
    view, options = deal.view(PERSON), {changed(one.move): n for n, one in enumerate(weighing.options)}
    takes = dict(zip(map(changed, posed.deal.view(PERSON).hand), weighing.takes, strict=True))
    weighing = weighing._replace(
        options=tuple(weighing.options[options[move]]._replace(move=move) for move in view.legal_moves()),
        behind=tuple(weighing.behind[options[move]] for move in view.legal_moves()),
        best=changed(weighing.best),
        takes=tuple(takes[card] for card in view.hand),
    )
    return posed._replace(deal=deal, weighing=weighing)
