"""Fuzz the save reader or the engine's line reader. Every input must load or be refused."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from lupaus_gui.engine import answer
from lupaus_gui.play.puzzles import Puzzles, Theme
from lupaus_gui.rules.players import OPPONENTS, Level, Temper
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.format import decode, encode, heading
from lupaus_gui.saves.puzzle_log import decode_log
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.coach_words import coach_words

_POSITION = {"players": 3, "dealer": 2, "seat": 0, "cards": 2, "hand": ["AS", "4D"], "turned": "7H", "bids": []}
_POSITION |= {"plays": [], "totals": [3, 12, 20], "deals_after": [1, 2]}
_LATER = {"seat": 1, "bids": [1, 0, 0], "plays": ["KS"]}
_SAVES = Path(__file__).parents[2] / "tests" / "saves" / "samples"
_TOKEN = re.compile(rb'"[^"]*"|\w+|\S')
_ODD_TOKENS = [b"-1", b"0", b"7", b"53", b"1e999", b"9" * 30, b"null", b"[]", b"{}", b'""', b'"\\ud800"', b"true", b""]


def read_save(data: bytes) -> bool:
    try:
        record = decode(data)
    except SaveError:
        return False
    assert decode(encode(record)) == record
    assert heading(data).identity == record.identity
    assert Summary.of(record).deals
    return True


def read_line(data: bytes) -> bool:
    return "error" not in json.loads(json.dumps(answer(data, Level.SKILLED, Temper.EVEN, 0)))


def read_puzzles(data: bytes) -> bool:
    try:
        log = decode_log(data)
    except ValueError:
        return False
    now = datetime(2027, 6, 1, tzinfo=UTC)
    if posed := Puzzles(log, 1300).next(Theme.MISTAKES, None, now, Random(0)):
        for option in posed.weighing.options:
            choice = posed.answered(option.move)
            assert coach_words.verdict(choice) + coach_words.reason(choice, OPPONENTS) + coach_words.loss(option.lost)
    return True


READERS = {"save": read_save, "puzzles": read_puzzles, "engine": read_line}


def samples(reader: str) -> list[bytes]:
    if reader == "save":
        return [path.read_bytes() for path in sorted(_SAVES.iterdir())]
    if reader == "puzzles":
        return [_SAVES.with_name("puzzles-2.json").read_bytes()]
    return [json.dumps(position).encode() for position in (_POSITION, _POSITION | _LATER)]


def mutations(reader: str, count: int, seed: int) -> Iterator[bytes]:
    """Samples with a token or two exchanged. This short form needs no atheris."""
    rng, originals = Random(seed), [_TOKEN.findall(sample) for sample in samples(reader)]
    for _ in range(count):
        tokens = list(rng.choice(originals))
        values = [place + 1 for place, token in enumerate(tokens[:-1]) if token in b":,["]
        for place in rng.sample(values, rng.randint(1, 2)):
            tokens[place] = rng.choice([*_ODD_TOKENS, tokens[rng.choice(values)], rng.randbytes(2)])
        yield b"".join(tokens)


def main() -> None:
    import atheris

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--seconds", type=int, default=120)
    options = parser.parse_args()
    for name, module in list(sys.modules.items()):
        # atheris leaks memory in code that compares arrays, and the network reads no input anyway.
        if name.startswith("lupaus_gui") and (name.endswith(".protocol") or ".ai." not in name):
            for owner in (module, *(one for one in vars(module).values() if isinstance(one, type))):
                for function in vars(owner).values():
                    if hasattr(function, "__code__") and function.__module__ == name:
                        atheris.instrument_func(function)
    with TemporaryDirectory() as corpus:
        for number, data in enumerate([*samples(options.reader), *mutations(options.reader, 200, seed=0)]):
            Path(corpus, str(number)).write_bytes(data)
        limits = [f"-max_total_time={options.seconds}", "-rss_limit_mb=512", "-timeout=2", "-max_len=8192"]
        atheris.Setup([sys.argv[0], corpus, *limits], lambda data: READERS[options.reader](data) and None)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
