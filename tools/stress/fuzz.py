"""Fuzz one of the game's readers. Every input must be refused, or else work."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tools.stress.readers import READERS

_TOKEN = re.compile(rb'"[^"]*"|[-+.\w]+|\S')
_ODD_TOKENS = b'-1 0 7 53 1e999 1e308 -1e308 1e-320 null [] {} "" "\\ud800" true "Aino"'.split()
_ODD_TOKENS += [b"", b"9" * 30, b'" two\\nlines"', b'"0001-01-01T00:00:00+23:00"', b'"9999-12-31T23:00:00-23:00"']


def mutations(samples: list[bytes], count: int, seed: int) -> Iterator[bytes]:
    """Samples with a value or two exchanged, or bytes where they are not JSON. This short form needs no atheris."""
    rng = Random(seed)
    for _ in range(count):
        sample = rng.choice(samples)
        if sample.startswith(b"{"):
            tokens, odd = _TOKEN.findall(sample), _ODD_TOKENS
            values = [place + 1 for place, token in enumerate(tokens[:-1]) if token in b":,["]
        else:
            tokens, odd, values = [bytes([one]) for one in sample], [b"", b"\0", b"\xff"], range(len(sample))
        for place in rng.sample(values, rng.randint(1, 2)):
            tokens[place] = rng.choice([*odd, tokens[rng.choice(values)], rng.randbytes(2)])
        yield b"".join(tokens)


def main() -> None:
    import atheris

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--seconds", type=int, default=120)
    options = parser.parse_args()
    read, samples = READERS[options.reader]
    for name, module in list(sys.modules.items()):
        # atheris leaks memory in code that compares arrays, and the network reads no input anyway.
        if name in ("zipfile", "lupaus_gui.ai.protocol") or (name.startswith("lupaus_gui") and ".ai." not in name):
            for owner in (module, *(one for one in vars(module).values() if isinstance(one, type))):
                for function in vars(owner).values():
                    if hasattr(function, "__code__") and function.__module__ == name:
                        atheris.instrument_func(function)
    with TemporaryDirectory() as corpus:
        for number, data in enumerate([*samples, *mutations(samples, 200, seed=0)]):
            Path(corpus, str(number)).write_bytes(data)
        limits = [f"-max_total_time={options.seconds}", "-rss_limit_mb=512", "-timeout=2", "-max_len=8192"]
        atheris.Setup([sys.argv[0], corpus, *limits], lambda data: read(data) and None)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
