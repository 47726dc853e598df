"""A picture that swells and fades, once."""

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPropertyAnimation,
    Slot,
)
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene, QGraphicsWidget

from lupaus_gui.ui.table.pieces import Placed
from lupaus_gui.ui.table.pixmaps import picture
from lupaus_gui.ui.table.sprite import show_pixmap

_WAIT = 0.25  # of its time, while the card that caused it lands


class Burst(QObject):
    """As with a card, its frames run in Qt alone."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._body = QGraphicsWidget()
        scene.addItem(self._body)
        self._picture = QGraphicsPixmapItem(self._body)
        self._show = QParallelAnimationGroup(self)
        self._swell, self._fade = (QPropertyAnimation(self._body, name, self._show) for name in (b"scale", b"opacity"))
        self._swell.setKeyValues([(0, 0.3), (1, 1.0)])
        self._swell.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._fade.setKeyValues([(0, 0.0), (_WAIT, 0.0), (_WAIT + 0.1, 1.0), (0.7, 1.0), (1, 0.0)])
        self._show.finished.connect(self.stop)

    @property
    def moving(self) -> bool:
        return self._show.state() == QAbstractAnimation.State.Running

    def start(self, placed: Placed, density: float, duration: int) -> None:
        piece = placed.piece
        show_pixmap(self._picture, picture(piece.width, piece.height, density, piece.paint), density)
        self._body.setPos(placed.x, placed.y)
        self._body.setZValue(placed.z)
        for part in (self._swell, self._fade):
            part.setDuration(duration)
        self._show.start()

    @Slot()
    def stop(self) -> None:
        self._show.stop()
        self._picture.setPixmap(QPixmap())
