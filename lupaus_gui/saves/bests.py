"""Personal bests."""

from collections.abc import Iterable, Sequence
from itertools import compress, groupby
from operator import eq
from typing import NamedTuple

from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.summary import Summary


class Bests(NamedTuple):
    """Each is 0 until there is one."""

    score: int
    winning_margin: int
    wins_in_a_row: int
    bids_in_a_row: int  # made, within a series
    highest_bid: int  # that was made

    @staticmethod
    def of(played: Sequence[Summary]) -> Bests:
        """From series in the order played."""
        whole = [one for one in played if one.whole]
        made = [bytes(map(eq, one.bids, one.tricks, strict=True)) for one in played]
        return Bests(
            max((one.totals[PERSON] for one in whole), default=0),
            max((max(0, one.totals[PERSON] - max(one.totals[1:])) for one in whole), default=0),
            _longest_run(one.ranks[PERSON] == 1 for one in whole),
            max(map(len, b"\0".join(made).split(b"\0"))),
            max(compress(b"".join(one.bids for one in played), b"".join(made)), default=0),
        )


def _longest_run(facts: Iterable[bool]) -> int:
    return max((len(list(run)) for true, run in groupby(facts) if true), default=0)
