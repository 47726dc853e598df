"""Cards in a sentence. They are written as ♠A, drawn as cards by `ui/paint`, and read out by name."""

import re

from lupaus_gui.rules.cards import PACK, Card, Move
from lupaus_gui.text.words import words


def symbol(move: Move) -> str:
    return "♣♦♥♠"[move.suit] + str(move)[0].replace("T", "10") if isinstance(move, Card) else str(move)


SYMBOLS = {symbol(card): card for card in PACK}
SYMBOL = re.compile(f"({'|'.join(SYMBOLS)})")


def spoken(text: str) -> str:
    return SYMBOL.sub(lambda found: words.card(SYMBOLS[found[0]]), text)
