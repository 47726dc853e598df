"""What all the art is drawn with."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

PAPER, GOLD = "#FDFAF2", "#E9B949"

Recolouring = tuple[tuple[str, str], ...]
"""Pairs of a colour as an SVG file spells it and the colour to use instead."""


def outline(data: str) -> QPainterPath:
    """A path from SVG path data that keeps to the absolute commands M, L, C and Z."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    steps: dict[str, Callable[..., None]] = {
        "M": path.moveTo,
        "L": path.lineTo,
        "C": path.cubicTo,
        "Z": path.closeSubpath,
    }
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        steps[command](*map(float, numbers.split()))
    return path


def placed(path: QPainterPath, x: float, y: float, size: float = 1, angle: float = 0) -> QPainterPath:
    """A copy of the path, scaled and turned about its origin, with that origin at (x, y)."""
    return QTransform().translate(x, y).rotate(angle).scale(size, size).map(path)


@contextmanager
def smooth(painter: QPainter) -> Iterator[None]:
    """Paint with antialiasing, and hand the painter back as it was."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield
    finally:
        painter.restore()


def paint_element(painter: QPainter, file: Path, name: str, recolouring: Recolouring = ()) -> None:
    """Paint one element of an SVG sheet in its own coordinates, wherever the sheet lays it out."""
    sheet = _sheet(file, recolouring)
    sheet.render(painter, name, sheet.boundsOnElement(name))


@cache
def _sheet(file: Path, recolouring: Recolouring) -> QSvgRenderer:
    text = file.read_text(encoding="utf-8")
    for old, new in recolouring:
        text = text.replace(old, new)
    return QSvgRenderer(text.encode())
