"""Makes the puzzles that come with the game, or checks them. The same seed makes the same ones."""

import argparse
from collections import Counter
from collections.abc import Container, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from lupaus_gui.ai.bits import code
from lupaus_gui.ai.coach import weigh
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import POINT
from lupaus_gui.ai.goals import margin_goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.one_answer import one_answer
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.playouts import finish
from lupaus_gui.ai.weighing import CLEAR, Weighing
from lupaus_gui.play.decisions import Choice, decision
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import PERSON, TABLE_SIZES, Level, Temper
from lupaus_gui.rules.shuffle import shuffled
from lupaus_gui.rules.table import View
from lupaus_gui.saves.puzzles import SHIPPED, Grade, Puzzle, shipped_puzzles

_PROMISING = 2.6  # a lead in the network's own guess. Most searches of a smaller one are wasted
_GRADES = {Level.SKILLED: Grade.HARD, Level.CASUAL: Grade.MEDIUM, Level.BEGINNER: Grade.EASY}
_TRIES, _MISSES = 6, 2  # a level gets a puzzle wrong if it misses so many of its tries
_LEAST_MOVES = 3  # between two, a guess often does
_MOST = {"bid": 0.2, "lead": 0.4, "follow": 0.35, "discard": 0.35}  # of a table size's puzzles
_MOST_OF_A_GRADE = 0.7


def positions(players: int, seed: int) -> Iterator[Deal]:
    """The person's choices in a deal among skilled players."""
    rng = Random(f"{players} {seed}")
    cards, dealer = rng.randint(_LEAST_MOVES, LUPAUS.usual_cards(players)), rng.randrange(players)
    deal = Deal.from_pack(shuffled(seed, f"puzzle {players}"), LUPAUS, players, dealer, cards)
    while len(deal.hands[PERSON]) >= _LEAST_MOVES:
        view = deal.view(deal.table.turn)
        if view.seat == PERSON and len(view.legal_moves()) >= _LEAST_MOVES:
            yield deal
        deal = deal.after(view.seat, choose(view, Level.SKILLED, Temper.EVEN, rng.getrandbits(32)))


def likely_answers(view: View) -> set[Move]:
    """The network's choice and the cards that play like it, if it thinks all else far worse."""
    known, moves = Deals.seen_from(view), view.legal_moves()
    opinion, (codes,) = shipped()(known, margin_goal(known)), known.choices()[0]
    best, points = opinion.logits[0].argmax(), opinion.prospects[0, :, 1] / POINT
    slots = [int(np.flatnonzero(codes == code(move))[0]) for move in moves]
    alike = known.play_alike(codes[[best], None], codes[slots])[0] | (codes[slots] == codes[best])
    clear = not alike.all() and points[best] - points[slots][~alike].max() >= _PROMISING
    return {move for move, same in zip(moves, alike, strict=True) if same and clear}


def answers(weighing: Weighing) -> set[Move]:
    return {one.move for one in weighing.options if weighing.plays_like_the_best(one.move)}


def graded(view: View, right: Container[Move]) -> tuple[Grade, Move] | None:
    """And the wrong move that the strongest level to miss it makes most."""
    for level, grade in _GRADES.items():
        moves = (choose(view, level, Temper.EVEN, seed) for seed in range(_TRIES))
        wrong = Counter(move for move in moves if move not in right)
        if wrong.total() >= _MISSES:
            return grade, wrong.most_common(1)[0][0]
    return None


def occasion(view: View) -> str:
    if view.table.bidding:
        return "bid"
    return "lead" if not view.table.trick else "follow" if len(view.legal_moves()) < len(view.hand) else "discard"


def searched(deal: Deal, right: set[Move], grade: Grade, tempting: Move) -> Puzzle | None:
    view = deal.view(PERSON)
    if (weighing := finish(one_answer(view))) and answers(weighing) == right:
        return Puzzle.of(deal, decision(view, weighing, tempting), grade)
    return None


def found_puzzles(players: int, number: int, seed: int) -> Iterator[Puzzle]:
    """One at most from a deal. The quotas are of what is known before the search, which takes nearly all the time."""
    occasions, grades = Counter[str](), Counter[Grade]()
    for deal_seed in count(seed):
        for deal in positions(players, deal_seed):
            kind = occasion(view := deal.view(PERSON))
            if occasions[kind] >= _MOST[kind] * number:
                continue
            if not (right := likely_answers(view)) or not (found := graded(view, right)):
                continue
            if grades[found[0]] < _MOST_OF_A_GRADE * number and (puzzle := searched(deal, right, *found)):
                occasions[kind] += 1
                grades[puzzle.grade] += 1
                yield puzzle
                break


def make(players: int, number: int, seed: int) -> list[Puzzle]:
    puzzles = []
    for puzzle in islice(found_puzzles(players, number, seed), number):
        puzzles.append(puzzle)
        print(players, len(puzzles), puzzle.grade.name.lower(), puzzle.decision.fault, flush=True)
    return puzzles


def check(every: int, seed: int) -> None:
    puzzles, found = list(shipped_puzzles().values())[::every], Counter[str]()
    for puzzle in puzzles:
        view = puzzle.deal().view(PERSON)
        stored = Choice(0, view, puzzle.decision).weighing
        fresh = weigh(view, seed=seed)
        assert stored
        found["keep their answer"] += stored.plays_like_the_best(fresh.best)
        found["are still two points clear"] += stored.plays_like_the_best(fresh.best) and fresh.lead >= CLEAR
        found["keep their grade"] += (graded(view, answers(stored)) or [None])[0] == puzzle.grade
    for what, number in found.items():
        print(f"{number} of {len(puzzles)} {what}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=102, help="how many for each table size")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="how many table sizes at once")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument("--check", type=int, metavar="N", help="weigh every Nth shipped puzzle again, and make none")
    given = parser.parse_args()
    if given.check:
        check(given.check, given.seed)
        return
    with ProcessPoolExecutor(given.jobs) as pool:
        made = pool.map(partial(make, number=given.each, seed=given.seed), TABLE_SIZES)
        lines = [msgspec.json.encode(puzzle) for puzzles in made for puzzle in puzzles]
    given.out.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


if __name__ == "__main__":
    main()
