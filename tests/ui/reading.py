"""Reads a screen: every run of text that is painted, with its place, its colour and the ground under it."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QFontInfo, QFontMetricsF, QImage, QPaintEngine, QPainter, QTransform

from lupaus_gui.ui.table.view import TableView


class Text(NamedTuple):
    words: str
    box: QRectF
    colour: QColor
    pixels: float
    bold: bool


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.texts = []

    def drawTextItem(self, point, item):
        painter, font = self.painter(), item.font()
        onto, rise = painter.deviceTransform(), QFontMetricsF(font).capHeight()
        box = QRectF(point.x(), point.y() - rise, item.width(), rise)
        if painter.hasClipping():
            box &= QRectF((painter.clipRegion() & box.toRect().adjusted(1, 0, -1, 0)).boundingRect())
        box, seen = onto.mapRect(box), self.systemClip()  # a list's rows are painted whole, and cut by its edge
        if item.text().strip() and not box.isEmpty() and (seen.isEmpty() or QRectF(seen.boundingRect()).contains(box)):
            pixels = QFontInfo(font).pixelSize() * onto.m22()
            self.texts.append(Text(item.text(), box, painter.pen().color(), pixels, font.bold()))

    def type(self):
        return QPaintEngine.Type.User

    def begin(self, *_):
        return True

    end = updateState = drawPixmap = drawTiledPixmap = drawImage = drawPath = drawPolygon = begin
    drawRects = drawLines = drawEllipse = drawPoints = begin


class _Reader(QImage):
    def __init__(self, size):
        super().__init__(size, QImage.Format.Format_Mono)
        self.engine = _Engine()

    def paintEngine(self):
        return self.engine


def texts_of_piece(piece, onto=None):
    reader = _Reader(QRectF(0, 0, 1, 1).size().toSize())
    with QPainter(reader) as painter:
        painter.setTransform(onto or QTransform())
        piece.paint(painter, QRectF(0, 0, piece.width, piece.height))
    return reader.engine.texts


def texts_in(window):
    """All but those of disabled controls, which WCAG leaves out."""
    reader = _Reader(window.size())
    window.render(reader)
    texts = reader.engine.texts
    for view in window.findChildren(TableView):  # its pieces are pixmaps by now, so they are painted again
        corner = view.viewport().mapTo(window, QPoint())
        for placed in view.pieces.values() if view.isVisible() else ():
            onto = QTransform.fromTranslate(placed.box.left(), placed.box.top()) * view.viewportTransform()
            texts += texts_of_piece(placed.piece, onto * QTransform.fromTranslate(corner.x(), corner.y()))
    return [text for text in texts if (under := window.childAt(text.box.center().toPoint())) and under.isEnabled()]


def luminance(colour):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def contrast_in(image, text):
    """Against the commonest shade along the text, other than its own. The felt's grain counts as one shade."""
    room = text.pixels / 5  # on every side: an underlined i is a run of its own, and its stem fills its box
    box = text.box.adjusted(-room, -room, room, room).toRect() & image.rect()
    across = range(box.left(), box.right() + 1, max(1, box.width() // 11))
    down = range(box.top(), box.bottom() + 1, max(1, box.height() // 7))
    shades = defaultdict(list)
    for x, y in product(across, down):
        if (pixel := image.pixelColor(x, y)) != text.colour:
            shades[pixel.lightness() // 16].append(pixel)
    commonest = sorted(max(shades.values(), key=len, default=[text.colour]), key=QColor.lightness)
    ground = commonest[len(commonest) // 2]
    *ink, alpha = text.colour.getRgbF()
    seen = QColor.fromRgbF(*(alpha * a + (1 - alpha) * b for a, b in zip(ink, ground.getRgbF(), strict=False)))
    return contrast(seen, ground)
