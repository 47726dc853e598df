"""The weight of a moment: a burst of sparks, and a sound. Each only underlines what the table also says in words."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lupaus_gui.play.game import Phase
from lupaus_gui.play.highlights import is_trumped, just_lost, just_met, new_leader
from lupaus_gui.rules.players import PERSON
from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.theme import ACCENT, MADE, OVER
from lupaus_gui.ui.table import signs
from lupaus_gui.ui.table.geometry import Geometry
from lupaus_gui.ui.table.moment import Key, Kind, Moment, Part
from lupaus_gui.ui.table.pieces import OVER_CARDS, Piece, Placed
from lupaus_gui.ui.table.plates import FACE
from lupaus_gui.ui.table.results import Results


class Spark(Enum):
    STARS = auto()
    RAYS = auto()  # a bid is met
    SHARDS = auto()  # a bid is broken


class Sparks(Piece, frozen=True):
    kind: Spark

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.width / 2
        painter.translate(box.center())
        painter.setPen(shapes.stroke({Spark.STARS: ACCENT, Spark.RAYS: MADE, Spark.SHARDS: OVER}[self.kind], 2.5))
        for number in range(16):
            way, long = QPointF(sin(tau * number / 16), cos(tau * number / 16)) * radius, number % 2
            if self.kind is Spark.STARS and long:
                painter.fillPath(signs.star(way.x() * 0.92, way.y() * 0.92, 3 + radius / 16), ACCENT)
            elif self.kind is not Spark.SHARDS:
                painter.drawLine(way * 0.7, way * (1 if long else 0.85))
            elif long:
                shapes.cross(painter, way.x() * 0.9, way.y() * 0.9, 3)


def bursts(moment: Moment, geometry: Geometry, laid: Mapping[Key, Placed]) -> Iterator[Placed]:
    """For a phase that has just begun."""
    table = moment.table
    if moment.phase is Phase.TRICK:
        if is_trumped(table.tricks[-1], table.trump):
            yield _burst(Spark.STARS, 220 * geometry.trick_card, QPointF(*geometry.in_trick(table.tricks[-1].taker)))
        if (met := just_met(table, PERSON)) or just_lost(table, PERSON):
            face = laid[Part(Kind.PLATE, PERSON)].box.topLeft() + FACE.center()
            yield _burst(Spark.RAYS if met else Spark.SHARDS, 92, face)
    elif (panel := laid.get(Part(Kind.RESULTS))) and isinstance(results := panel.piece, Results):
        if results.made or results.winners:
            yield _burst(Spark.STARS, 200 if results.winners else 104, panel.box.topLeft() + results.emblem)
        if results.news:
            yield _burst(Spark.STARS, 64, panel.box.topLeft() + results.crown_of(moment.winners[0]))


def _burst(kind: Spark, width: float, centre: QPointF) -> Placed:
    return Placed(Sparks(width, width, kind), centre.x(), centre.y(), OVER_CARDS + 10)


def sound(before: Moment, now: Moment) -> str | None:
    table = now.table
    if now.phase is not before.phase:
        if now.phase is Phase.DEAL:
            return "deal"
        if now.phase is Phase.TRICK and just_lost(table, PERSON):
            return "broken"
        if now.phase is Phase.TRICK and is_trumped(table.tricks[-1], table.trump):
            return "trump"
        if now.phase is Phase.SUMMARY and now.sheet and new_leader(now.sheet) == PERSON:
            return "lead"
        if now.phase is Phase.SUMMARY and table.taken_by(PERSON) == table.bid_of(PERSON):
            return "made"
        if now.phase is Phase.STANDINGS and PERSON in now.winners:
            return "win"
        if before.phase is Phase.TRICK:
            return "gather"
    if table.moves and table != before.table:
        return "play" if table.plays else "bid"
    return None
