"""Words that are said on the table: an opponent's remark, and a lesson with its pointer."""

from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.rules.cards import Card
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.drawing import outline, placed
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_PAPER, PAPER
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import PLATE_WIDTH, Geometry
from lupaus_gui.ui.table.moment import Key, Kind, Lesson, Moment, Part
from lupaus_gui.ui.table.pieces import OVER_CARDS, Piece, Pieces, Placed, is_clear
from lupaus_gui.ui.table.plates import FACE
from lupaus_gui.ui.table.poses import IN_HAND, Pose

_ARROW = "M0 13 L-12 -1 L-5 -1 L-5 -13 L5 -13 L5 -1 L12 -1 Z"  # pointing down
_BESIDE_THE_FACTS, _LESSON_ROOM = 230, QSizeF(540, 146)
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class Bubble(Piece, frozen=True):
    text: str
    size: int
    tail: float  # how far along it the tail is
    over_speaker: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.shadow(painter, box, 11)
        shapes.panel(painter, box, 11, PAPER)
        edge, way = (self.height - 1, 1) if self.over_speaker else (1, -1)
        painter.drawPolygon([QPointF(self.tail + x, edge + way * y) for x, y in ((-5, 0), (-3, 9), (8, 0))])
        inner = box.adjusted(8, 0, -8, 0)
        lettering.write(painter, inner, self.text, self.size, ON_PAPER, align=lettering.CENTRE, wrap=True)


class LessonPaper(Piece, frozen=True):
    title: str
    text: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        parts.paint_paper(painter, box, 10)
        shapes.panel(painter, QRectF(11, 13, 4, self.height - 26), 2, ACCENT)
        head = QRectF(26, 8, self.width - 40, 1.6 * self.size)
        lettering.write(painter, head, self.title, self.size + 2, ON_PAPER, bold=True)
        body = QRectF(head.bottomLeft(), QPointF(head.right(), self.height - 6))
        lettering.write(painter, body, self.text, self.size, ON_PAPER, align=_TOP_LEFT, wrap=True)


class Outline(Piece, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        pen = shapes.stroke(ACCENT, 2)
        pen.setDashPattern([2.5, 3])
        shapes.panel(painter, box, 12, QColor(0, 0, 0, 0), pen)


class Arrow(Piece, frozen=True):
    angle: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(shapes.stroke(ON_ACCENT, 1.2))
        painter.setBrush(ACCENT)
        painter.drawPath(placed(outline(_ARROW), self.width / 2, self.height / 2, angle=self.angle))


def remarks(moment: Moment, geometry: Geometry, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> Pieces:
    for seat, text in moment.remarks.items():
        spoken = commentary.remark(moment, seat)
        for bubble, box in _bubbles(text, geometry, laid[Part(Kind.PLATE, seat)].box):
            if is_clear(box, poses, laid) and QRectF(0, 0, geometry.width, geometry.height).contains(box):
                yield Part(Kind.REMARK, seat), Placed.in_box(bubble, box, OVER_CARDS, spoken)
                break


def _bubbles(text: str, geometry: Geometry, plate: QRectF) -> Iterator[tuple[Bubble, QRectF]]:
    """In the largest type first: under the plate, over the speaker's cards, or in front of them."""
    face = plate.left() + FACE.center().x()
    for size, widest in product(range(int(13 * min(geometry.large, 1.3)), 11, -1), (PLATE_WIDTH - 12, 2 * PLATE_WIDTH)):
        width, height = lettering.measure(text, size, width=widest)
        width, height = max(width + 18, 56), height + 7
        for top in (plate.bottom() + 9, plate.top() - 44 - height, plate.top() - 9 - height):
            for left in (plate.left(), face + 4, face + 24 - width):
                tail = min(max(face - left, 16), width - 20)
                yield Bubble(width, height, text, size, tail, top < plate.top()), QRectF(left, top, width, height)


def lesson_paper(lesson: Lesson, geometry: Geometry, beside_facts: bool) -> Pieces:
    """Along the top, which a table of three leaves free."""
    width = min(_LESSON_ROOM.width() * geometry.large, geometry.width - _BESIDE_THE_FACTS - 14)
    for size in range(int(15 * geometry.large), 11, -1):
        height = lettering.measure(lesson.text, size, width=width - 42)[1] + 1.6 * size + 19
        if height <= _LESSON_ROOM.height():
            break
    box = QRectF(max(_BESIDE_THE_FACTS * beside_facts, (geometry.width - width) / 2), 12, width, height)
    paper = LessonPaper(width, height, lesson.title, lesson.text, size)
    yield Part(Kind.LESSON), Placed.in_box(paper, box, OVER_CARDS, commentary.lesson(lesson))


def pointer(lesson: Lesson, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> Pieces:
    """A line round what the lesson is about, and an arrow to it."""
    meant = QRectF()
    for key in lesson.about:
        if isinstance(key, Card) or key in laid:
            meant |= _in_sight(poses[key], poses) if isinstance(key, Card) else laid[key].box
    if meant.isEmpty():
        return
    meant.adjust(-6, -6, 6, 6)
    yield Part(Kind.OUTLINE), Placed.in_box(Outline(meant.width(), meant.height()), meant, 2)
    x, y = meant.center().x(), meant.center().y()
    sides = (
        (-90, meant.left() - 20, y),
        (90, meant.right() + 20, y),
        (0, x, meant.top() - 20),
        (180, x, meant.bottom() + 20),
    )
    for angle, x, y in sides:
        arrow = Placed(Arrow(26, 26, angle), x, y, OVER_CARDS)
        if min(arrow.box.left(), arrow.box.top()) > 0 and is_clear(arrow.box, poses, laid):
            yield Part(Kind.ARROW), arrow
            return


def _in_sight(pose: Pose, poses: dict[Card, Pose]) -> QRectF:
    """In the hand, the part that the next card leaves uncovered."""
    box = pose.box
    covers = [other.box.left() for other in poses.values() if other.z > pose.z >= IN_HAND]
    box.setRight(min([box.right(), *covers]))
    return box
