"""A series code with the rivals after it, so that a friend meets the same ones."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.digits import read_spelt, spelt
from lupaus_gui.rules.players import OPPONENTS, Level, Player

_MARK = "U"  # it is no digit of a code
# One digit for each rival. Codes are forever: never reorder these.
_RIVALS = [replace(one, level=level) for level in Level for one in OPPONENTS]
_DIGIT_OF = {(one.level, one.portrait): digit for digit, one in enumerate(_RIVALS)}


class Invitation(NamedTuple):
    code: SeriesCode
    rivals: Sequence[Player] = ()  # none in a code of the first release

    def __str__(self) -> str:
        digits = [digit for one in self.rivals if (digit := _DIGIT_OF.get((one.level, one.portrait))) is not None]
        if len({digit % len(OPPONENTS) for digit in digits}) != self.code.players - 1:
            return str(self.code)  # a file edited by hand can have other faces
        number = sum(digit * len(_RIVALS) ** seat for seat, digit in enumerate(digits))
        return f"{self.code}-{spelt(number, len(digits) + 2, _MARK)}"

    @staticmethod
    def parse(text: str) -> "Invitation":
        """Raises ValueError if it is mistyped."""
        first, *rest = re.split(f"(?i){_MARK}", text, maxsplit=1)
        code = SeriesCode.parse(first)
        if not rest:
            return Invitation(code)
        seats = range(code.players - 1)
        number = read_spelt(rest[0], range(len(seats) + 2, len(seats) + 3))
        rivals = tuple(_RIVALS[number // len(_RIVALS) ** seat % len(_RIVALS)] for seat in seats)
        if len({one.portrait for one in rivals}) < len(rivals):
            raise ValueError("the series code is mistyped")
        return Invitation(code, rivals)
