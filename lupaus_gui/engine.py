"""Answer each JSON line on standard input with a bid or a card on standard output. See docs/engine.md."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO
from zlib import crc32

import msgspec

from lupaus_gui.ai.coach import forecasts, weigh
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.opponent import choose
from lupaus_gui.ai.protocol import LONGEST_LINE, read_view
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import Habit, Level, Temper


def coach_answer(line: bytes, seed: int) -> dict[str, object]:
    try:
        view = read_view(line)
    except ValueError as error:
        return {"error": str(error)}
    weighing = weigh(view, seed=seed and crc32(str(seed).encode()))
    options = [
        {"move": str(move) if isinstance(move, Card) else move, "lost": lost, "error": error, "chance": chance}
        for move, lost, error, chance, *_ in weighing.options
    ]
    best = weighing.of(weighing.best)
    reply = {"card": str(best.move)} if isinstance(best.move, Card) else {"bid": best.move, "chance": best.chance}
    return {**reply, "options": options}


def answer(
    line: bytes, level: Level, temper: Temper, seed: int, *, habit: Habit | None = None, search: bool = True
) -> dict[str, object]:
    try:
        view = read_view(line)
    except ValueError as error:
        return {"error": str(error)}
    own_seed = crc32(msgspec.json.encode((str(seed), view)))  # so that positions do not share their luck
    move = choose(view, level, temper, own_seed, habit=habit, search=search)
    if isinstance(move, Card):
        return {"card": str(move)}
    if level is Level.EXPERT:
        return {"bid": move, "chance": round(forecasts(view)[move].chance, 3)}
    return {"bid": move}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The stream's lines. Of one that is too long, only enough is kept to show that."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        yield line


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lupaus_gui.engine", description=__doc__)
    parser.add_argument("--level", type=str.lower, choices=list(map(str, Level)), default=Level.EXPERT)
    parser.add_argument("--temper", type=str.lower, choices=list(map(str, Temper)), default=Temper.EVEN)
    parser.add_argument("--habit", type=str.lower, choices=list(map(str, Habit)), help="for a level below the expert")
    parser.add_argument("--seed", type=int, default=0, help="the same seed and line give the same answer")
    parser.add_argument("--no-search", action="store_true", help="the expert plays by its network alone")
    parser.add_argument("--coach", action="store_true", help="answer as the coach, with figures for every legal move")
    args = parser.parse_args()
    habit = Habit(args.habit) if args.habit else None
    shipped()  # so that the first answer is as quick as the rest
    for line in _lines(sys.stdin.buffer):
        if args.coach:
            reply = coach_answer(line, args.seed)
        else:
            level, temper = Level(args.level), Temper(args.temper)
            reply = answer(line, level, temper, args.seed, habit=habit, search=not args.no_search)
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
