"""The letters and figures in a card's corner. They are pen strokes, so a card looks the same without any font."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

from lupaus_gui.rules.cards import JACK
from lupaus_gui.ui.paint.art.drawing import outline

# Centre lines, 18 high.
_STROKES = {
    "0": "M6 0 C10 0 12 3 12 9 C12 15 10 18 6 18 C2 18 0 15 0 9 C0 3 2 0 6 0 Z",
    "1": "M0 3.2 L4 0 L4 18",
    "2": "M0.8 4.6 C1 -1.5 11.2 -1.7 11.2 5 C11.2 9 5 12.6 0.8 18 L11.6 18",
    "3": "M1 3 C3 -1.4 10.8 -1 10.8 4.2 C10.8 7 8.4 8.5 5.4 8.5 C9 8.5 11.5 10.2 11.5 13.2 C11.5 19 2.6 19.8 0.5 14.8",
    "4": "M9.4 18 L9.4 0 L8.6 0 L0 13 L12.4 13",
    "5": "M10.4 0 L2.4 0 L1.4 8.2 C5.4 5.2 11.5 6.8 11.5 12.2 C11.5 18.8 3 19.8 0.6 15.2",
    "6": "M8.6 0 C4 1.8 0.4 6.6 0.4 12.4 C0.4 19.9 11.6 19.9 11.6 12.4 C11.6 5.6 1.4 5.2 0.4 12",
    "7": "M0.4 0 L11.6 0 C8 5.4 5.6 11.4 4.4 18",
    "8": "M6 8.4 C-0.4 8.4 -0.4 0 6 0 C12.4 0 12.4 8.4 6 8.4 C-1.4 8.4 -1.4 18 6 18 C13.4 18 13.4 8.4 6 8.4 Z",
    "9": "M3.4 18 C8 16.2 11.6 11.4 11.6 5.6 C11.6 -1.9 0.4 -1.9 0.4 5.6 C0.4 12.4 10.6 12.8 11.6 6",
    "J": "M4.4 0 L10 0 L10 12.8 C10 19.7 0.6 19.7 0.4 13.6",
    "Q": "M7 0 C11.6 0 14 3.6 14 9 C14 14.4 11.6 18 7 18 C2.4 18 0 14.4 0 9 C0 3.6 2.4 0 7 0 Z M8 12.6 L14.4 19.2",
    "K": "M0 0 L0 18 M10.8 0 L0 11.4 M4.2 7.4 L11.6 18",
    "A": "M0 18 L6.3 0 L7.1 0 L13.4 18 M2.2 12.6 L11.2 12.6",
    "D": "M0 0 L0 18 L4 18 C9.6 18 12.4 14.4 12.4 9 C12.4 3.6 9.6 0 4 0 Z",
    "E": "M10.4 0 L0 0 L0 18 L10.4 18 M0 8.8 L8.8 8.8",
    "n": "M0 7.6 L0 18 M0 11.4 C1.2 6.6 7.6 6.2 7.6 11 L7.6 18",
}
_GAP, _NARROW = 6.4, 0.76  # two figures are squeezed to stay in the strip that a fanned hand leaves in sight


def index_text(rank: int, honours: Sequence[str]) -> str:
    """`honours` are the indices from the jack up to the ace."""
    return honours[rank - JACK] if rank >= JACK else str(rank)


@cache
def index_strokes(text: str) -> QPainterPath:
    """The text's centre lines, hanging from y = 0 and centred on x = 0. Callers share it, and change only copies."""
    line = outline(_STROKES[text[0]])
    if len(text) == 2:
        gap = _GAP if text.isdigit() else _GAP - 1  # a K leans away from what follows it
        line.addPath(outline(_STROKES[text[1]]).translated(line.boundingRect().right() + gap, 0))
        line = QTransform.fromScale(_NARROW, 1).map(line)
    return line.translated(-line.boundingRect().center().x(), 0)
