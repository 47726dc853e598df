"""What every part is given."""

from collections.abc import Iterator
from typing import NamedTuple

from lupaus_gui.saves.home import Home
from tools.benchmark.libraries import Libraries


class Bench(NamedTuple):
    game: list[str]  # the command
    libraries: Libraries
    sizes: list[int]  # of the libraries
    rounds: int  # for each screen and each feature of the command line
    series: int  # to play while watching memory
    seconds: int  # of play, while watching frames

    def homes(self) -> Iterator[tuple[str, Home]]:
        for size in self.sizes:
            yield f"{size} series", self.libraries.home(size)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.0f} ms"
