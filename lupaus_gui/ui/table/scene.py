"""The scene. It is told where everything belongs and moves there, so it always settles to the true state."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from lupaus_gui.rules.cards import PACK, Card
from lupaus_gui.ui.paint import felt
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.table.burst import Burst
from lupaus_gui.ui.table.moment import Key
from lupaus_gui.ui.table.pieces import Piece, Placed
from lupaus_gui.ui.table.pixmaps import CardLook, picture
from lupaus_gui.ui.table.poses import Pose
from lupaus_gui.ui.table.sprite import Sprite, show_pixmap

_NUDGE_MS = 110  # a card that only lifts or shifts in the hand


class _Look:
    """Apart from the scene, so that its sprites do not refer back to it and keep it alive."""

    style, density = DeckStyle(), 1.0

    def of(self, card: Card, pose: Pose) -> CardLook:
        face = card if pose.face_up else None
        return CardLook(face, self.style, self.density * pose.size, pose.trump, pose.dimmed, pose.ringed, pose.focused)


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._look = _Look()
        self._light, self._grain = self.addPixmap(QPixmap()), self.addRect(QRectF(), Qt.PenStyle.NoPen, felt.grain())
        self._light.setScale(felt.COARSE)
        self._light.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        for cloth in (self._light, self._grain):
            cloth.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
            cloth.setZValue(-1)
        self.sprites = {card: Sprite(self, partial(self._look.of, card)) for card in PACK}
        self._items: dict[Key, QGraphicsPixmapItem] = {}  # kept once made: there are only some dozens of keys
        self._painted: dict[Key, Piece] = {}
        self._bursts: list[Burst] = []

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.sprites.values()) or any(one.moving for one in self._bursts)

    def set_look(self, style: DeckStyle, density: float) -> None:
        """`density` is physical pixels to the unit."""
        if (style, density) != (self._look.style, self._look.density):
            self._look.style, self._look.density = style, density
            self._painted.clear()
            QPixmapCache.clear()  # or it would keep the cards of every size of window and table
            for sprite in self.sprites.values():
                sprite.pose = None

    def lay_felt(self, pixels: QSizeF, colour: QColor) -> None:
        self._light.setPixmap(QPixmap.fromImage(felt.light(pixels, colour)))
        self._grain.setRect(QRectF(QPointF(), pixels))

    def move_cards(self, poses: Mapping[Card, Pose], duration: int) -> None:
        for card, pose in poses.items():
            sprite, pose = self.sprites[card], self._snapped(pose)
            if sprite.pose is None:
                sprite.place(pose)
            elif pose != sprite.pose:
                nudge = abs(pose.x - sprite.body.x()) + abs(pose.y - sprite.body.y()) < 24
                sprite.fly(pose, min(duration, _NUDGE_MS) if nudge else duration)

    def deal(self, pack: Pose, poses: Mapping[Card, Pose], duration: int, dealing: int) -> None:
        """Bring the cards out of the pack one at a time, over `dealing` milliseconds."""
        for card, pose in poses.items():
            self.sprites[card].place(pack)
            self.sprites[card].fly(self._snapped(pose), duration, round(pose.dealt_at * dealing))

    def burst(self, bursts: Iterable[Placed], duration: int) -> None:
        """They take the place of any that have not ended."""
        for burst in self._bursts:
            burst.stop()
        for number, placed in enumerate(bursts if duration else ()):
            if number == len(self._bursts):
                self._bursts.append(Burst(self))
            self._bursts[number].start(placed, self._look.density, duration)

    def settle(self) -> None:
        self.burst((), 0)
        for sprite in self.sprites.values():
            if sprite.moving:
                sprite.land()

    def lay(self, pieces: Mapping[Key, Placed]) -> None:
        for key in self._painted.keys() - pieces.keys():
            self._items[key].setPixmap(QPixmap())
            del self._painted[key]
        for key, item in self._items.items():
            item.setVisible(key in pieces)
        for key, (piece, x, y, z, _) in pieces.items():
            if key not in self._items:
                self._items[key] = self.addPixmap(QPixmap())
            item = self._items[key]
            if self._painted.get(key) != piece:
                self._painted[key] = piece
                show_pixmap(
                    item, picture(piece.width, piece.height, self._look.density, piece.paint), self._look.density
                )
            item.setPos(self._on_pixel(x), self._on_pixel(y))
            item.setZValue(z)

    def _on_pixel(self, length: float) -> float:
        """Between pixels a pixmap would blur."""
        return round(length * self._look.density) / self._look.density

    def _snapped(self, pose: Pose) -> Pose:
        return pose._replace(x=self._on_pixel(pose.x), y=self._on_pixel(pose.y), dealt_at=0)
