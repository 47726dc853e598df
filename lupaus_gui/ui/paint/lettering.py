"""Type, and the one way that it is made to fit."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

from lupaus_gui.ui.paint.theme import ON_FELT

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAPPED, _UNCLIPPED = Qt.TextFlag.TextWordWrap.value, Qt.TextFlag.TextDontClip.value


def font(pixels: float, bold: bool = False) -> QFont:
    made = QGuiApplication.font()  # a copy
    made.setPixelSize(max(1, round(pixels)))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that widths hold at every scale
    return made


def measure(text: str, size: float, bold: bool = False, width: float = 10_000) -> tuple[float, float]:
    """The room that text takes when wrapped at `width`. A word that is wider sticks out."""
    return _measured(QGuiApplication.font().key(), text, round(size), bold, width)


@lru_cache(1024)
def _measured(_system_font: str, text: str, size: int, bold: bool, width: float) -> tuple[float, float]:
    box = QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, width, 10_000), _WRAPPED, text)
    return ceil(box.width()) + 2, ceil(box.height())


def fitting_size(
    texts: Iterable[str], room: QSizeF, largest: float, smallest: float, bold: bool = False, wrap: bool = False
) -> int:
    """The largest size at which each text fits, or else the smallest. A single line's height is not checked."""
    size, wrap_at = round(largest), room.width() if wrap else 10_000
    for text in texts:
        while size > max(1, smallest):
            width, height = measure(text, size, bold, wrap_at)
            if width - 2 <= room.width() and (not wrap or height <= room.height()):
                break
            size -= 1
    return size


def fitted_names(
    names: Sequence[str], width: float, largest: float, smallest: float, bold: bool = False
) -> tuple[int, tuple[str, ...]]:
    """One size for a list, and its names cut to the width. Those that the cut would make alike keep their ends."""
    return _fitted_names(QGuiApplication.font().key(), tuple(names), width, largest, smallest, bold)


@lru_cache(32)  # each row of a list asks for the whole
def _fitted_names(
    _system_font: str, names: tuple[str, ...], width: float, largest: float, smallest: float, bold: bool
) -> tuple[int, tuple[str, ...]]:
    size = fitting_size(names, QSizeF(width, 0), largest, smallest, bold)
    metrics, cuts = QFontMetricsF(font(size, bold)), Qt.TextElideMode

    def cut(texts: Iterable[str], where: Qt.TextElideMode) -> list[str]:
        return [metrics.elidedText(text, where, width + 1) for text in texts]

    shown = dict(zip(names, cut(names, cuts.ElideRight), strict=True))
    for short in set(shown.values()):
        if len(alike := [name for name in shown if shown[name] == short]) > 1:
            shared = sum(1 for _ in takewhile(lambda letters: len(set(letters)) == 1, zip(*alike, strict=False)))
            ends = cut((f"…{name[shared:]}" for name in alike), cuts.ElideRight)
            tries = cut(alike, cuts.ElideMiddle), cut(alike, cuts.ElideLeft)
            shown.update(zip(alike, next((one for one in tries if len(set(one)) == len(alike)), ends), strict=True))
    return size, tuple(shown[name] for name in names)


def write_name(
    painter: QPainter,
    box: QRectF,
    name: str,
    among: Sequence[str],
    size: float,
    colour: QColor = ON_FELT,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    smallest: float | None = None,
) -> None:
    """One of a list of names that all have boxes of this width."""
    size, shown = fitted_names(among, box.width(), size, size - 2 if smallest is None else smallest, bold)
    write(painter, box, shown[among.index(name)], size, colour, bold, align, size)


def enlarged(size: int, large: float, line: float) -> int:
    """`large` times the size, or as near as a line of that height holds."""
    return max(size, int(min(size * large, line / 1.2)))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor = ON_FELT,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    smallest: float | None = None,
    wrap: bool = False,
) -> None:
    """Text that is too long is set smaller, by two pixels unless `smallest` says more. After that a line is cut."""
    smallest = size - 2 if smallest is None else smallest
    if wrap:
        size = fitting_size([text], box.size(), size, smallest, bold, wrap)
    else:
        size, text = _fitted_line(QGuiApplication.font().key(), text, box.width(), size, smallest, bold)
    painter.setFont(font(size, bold))
    painter.setPen(colour)
    painter.drawText(box, align.value | (_WRAPPED if wrap else _UNCLIPPED), text)


@lru_cache(1024)
def _fitted_line(
    _system_font: str, text: str, width: float, largest: float, smallest: float, bold: bool
) -> tuple[int, str]:
    size = fitting_size([text], QSizeF(width, 0), largest, smallest, bold)
    return size, QFontMetricsF(font(size, bold)).elidedText(text, Qt.TextElideMode.ElideRight, width + 1)
