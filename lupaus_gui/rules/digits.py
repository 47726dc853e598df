"""Numbers as people read them aloud: Crockford's base 32, in groups of four, with ten check bits."""

import re

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK = 1021  # a prime, so that any one wrong character and any swap of two neighbours is caught


def spelt(number: int, least: int, prefix: str = "") -> str:
    """In at least that many digits, of which the last two check the rest."""
    number, text = (number << 10) + -(number << 10) % _CHECK, ""
    while number or len(text) < least:
        number, digit = divmod(number, 32)
        text = _DIGITS[digit] + text
    text = prefix + text
    return "-".join(text[start : start + 4] for start in range(0, len(text), 4))


def read_spelt(text: str, lengths: range) -> int:
    """Whatever its letter case, spaces and dashes. Raises ValueError if it is mistyped."""
    digits = re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)
    if len(digits) not in lengths or not set(digits) <= set(_DIGITS):
        raise ValueError("not a series code")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    if number % _CHECK:
        raise ValueError("the series code is mistyped")
    return number >> 10
