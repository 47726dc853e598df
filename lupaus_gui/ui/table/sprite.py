"""One card in the scene."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPointF,
    QPropertyAnimation,
    QSequentialAnimationGroup,
    Qt,
    Slot,
)
from PySide6.QtGui import QPixmap, QVector3D
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScale, QGraphicsScene, QGraphicsWidget

from lupaus_gui.ui.table.pixmaps import CardLook
from lupaus_gui.ui.table.poses import IN_HAND, Pose

_IN_FLIGHT = 1000  # added to z, so that a card passes over the hand that it leaves


def show_pixmap(item: QGraphicsPixmapItem, pixmap: QPixmap, density: float) -> None:
    """Centre the pixmap on the item's origin, at `density` pixels to the unit."""
    item.setPixmap(pixmap)
    item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
    item.setScale(1 / density)
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)


class _Flight(QSequentialAnimationGroup):
    def __init__(self, sprite: QObject, body: QGraphicsWidget, turning: QGraphicsScale) -> None:
        super().__init__(sprite)
        self.delay = self.addPause(0)
        together = QParallelAnimationGroup(self)
        self.parts = [QPropertyAnimation(body, name, together) for name in (b"pos", b"rotation", b"scale", b"opacity")]
        self.parts += [QPropertyAnimation(turning, b"xScale", together)]


class Sprite(QObject):
    """It has one animation, which a new pose replaces. Frames run in Qt alone, and never wait for Python."""

    def __init__(self, scene: QGraphicsScene, look: Callable[[Pose], CardLook]) -> None:
        super().__init__(scene)
        self.pose: Pose | None = None  # where it is, or is going
        self.face_up = False  # as drawn now
        self._look_of = look
        self.body = QGraphicsWidget()
        self.body.setOpacity(0)
        scene.addItem(self.body)
        self._picture = QGraphicsPixmapItem(self.body)
        self._overlay = QGraphicsPixmapItem(self._picture)
        self._shown: CardLook | None = None
        self._turning = QGraphicsScale(self)
        self._turning.setOrigin(QVector3D())
        self._picture.setTransformations([self._turning])
        self._flight: _Flight | None = None  # made at the first need, so that the table opens sooner

    @property
    def moving(self) -> bool:
        return self._flight is not None and self._flight.state() == QAbstractAnimation.State.Running

    def place(self, pose: Pose) -> None:
        self.pose = pose
        self.land()

    def fly(self, pose: Pose, duration: int, delay: int = 0) -> None:
        self.pose = pose
        if not duration or not (pose.visible or self.body.opacity()):
            self.land()
            return
        if self._flight is None:
            self._flight = _Flight(self, self.body, self._turning)
            self._flight.delay.finished.connect(self._take_off)
            self._flight.finished.connect(self.land)
        self._flight.stop()
        flips = pose.face_up != self.face_up and pose.visible
        starts = self.body.pos(), self.body.rotation(), self.body.scale(), self.body.opacity(), 0.1 if flips else 1.0
        ends = QPointF(pose.x, pose.y), float(pose.angle), float(pose.size), float(pose.visible), 1.0
        for part, start, end in zip(self._flight.parts, starts, ends, strict=True):
            part.setStartValue(start)
            part.setEndValue(end)
            part.setDuration(duration)
            part.setEasingCurve(QEasingCurve.Type.OutCubic)
        fading = self._flight.parts[3]
        fading.setEasingCurve(QEasingCurve.Type.OutExpo if pose.visible else QEasingCurve.Type.InQuart)
        self._flight.delay.setDuration(delay)
        self._flight.start()
        if not delay:
            self._take_off()
            self._flight.setCurrentTime(min(16, duration // 2))  # the very next frame shows it on its way

    @Slot()
    def land(self) -> None:
        if self._flight is not None:
            self._flight.stop()
        if pose := self.pose:
            self.body.setPos(pose.x, pose.y)
            self.body.setRotation(pose.angle)
            self.body.setScale(pose.size)
            self.body.setOpacity(pose.visible)
            self._turning.setXScale(1)
            self.body.setZValue(pose.z)
            self._show(pose)

    @Slot()
    def _take_off(self) -> None:
        if (pose := self.pose) and pose.visible:
            played = pose.z < IN_HAND <= self.body.zValue()
            self.body.setZValue(pose.z + _IN_FLIGHT * played)
            self._show(pose)

    def _show(self, pose: Pose) -> None:
        self.face_up = pose.face_up
        shown, look = self._shown, self._look_of(pose) if pose.visible else None
        if look is None:
            self._picture.setPixmap(QPixmap())
        elif look != shown:
            if shown is None or look[:4] != shown[:4]:
                show_pixmap(self._picture, look.card(), look.density)
            show_pixmap(self._overlay, look.overlay(), 1)
        self._shown = look
