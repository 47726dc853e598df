"""The table as a widget: it shows a `Moment` at any size."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt, QTimer
from PySide6.QtGui import QFontInfo, QGuiApplication, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from lupaus_gui.play.game import Phase
from lupaus_gui.play.pacing import DEALING, SLOWNESS
from lupaus_gui.rules.cards import Card
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.paint.art.deck import deck_style
from lupaus_gui.ui.paint.theme import felt_colour
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.flourishes import bursts
from lupaus_gui.ui.table.geometry import LARGEST_TYPE, LEAST_HEIGHT, LEAST_WIDTH, Geometry
from lupaus_gui.ui.table.layout import pieces
from lupaus_gui.ui.table.moment import Key, Kind, Moment, Part
from lupaus_gui.ui.table.pieces import FocusRing, Placed, Pressable
from lupaus_gui.ui.table.poses import LIFT, Pose, card_poses, in_pack
from lupaus_gui.ui.table.scene import TableScene
from lupaus_gui.ui.table.screen_reader import ScreenReaderProxies
from lupaus_gui.ui.table.targets import Target, find_targets
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.viewport import give_own_viewport

_FLIGHT_MS, _BURST_MS = 340, 900
_REPAINT_MS = 120
_USUAL_TYPE = 14  # units


class TableView(QGraphicsView):
    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        give_own_viewport(self)
        self.preferences = preferences
        self.moment: Moment | None = None
        self.targets: dict[Key, Target] = {}
        self.poses: dict[Card, Pose] = {}
        self.pieces: dict[Key, Placed] = {}
        # What the player's hands are doing
        self.pointed: Key | None = None
        self.selected: Key | None = None
        self.dragged: tuple[Card, QPointF] | None = None
        self.table_scene = TableScene(self)
        self.proxies = ScreenReaderProxies(self)
        self._zoom = 1.0
        self.setScene(self.table_scene)
        self.setAccessibleName(self.tr("Card table"))
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumSize(480, 390)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # While the window is dragged to a new size the old pixmaps are stretched, and painted anew when it rests.
        self._repaint_later = QTimer(self, singleShot=True, interval=_REPAINT_MS)
        self._repaint_later.timeout.connect(self._restyle)
        self._sized = False
        preferences.changed.connect(self._restyle)

    def show_moment(self, moment: Moment) -> None:
        before, self.moment = self.moment, moment
        if before and (before.deal is not moment.deal or before.phase is not moment.phase):
            self.dragged = None
            if before.can_bid or before.can_play or before.actions:
                self.selected = None  # so that a second Enter answers nothing
        fresh = before is None or (before.phase, before.drawn) != (moment.phase, moment.drawn)
        self.refresh(deal=fresh and moment.phase in (Phase.DRAW, Phase.DEAL, Phase.STANDINGS))
        if before and self.pieces and (fresh or before.looking_back != moment.looking_back):
            sparks = bursts(moment, self._geometry(moment), self.pieces) if fresh else ()
            self.table_scene.burst(sparks, round(_BURST_MS * self._slowness))
        announce(self, commentary.news(before, moment))

    def refresh(self, animate: bool = True, deal: bool = False) -> None:
        if self.moment is None or not self._sized:
            return
        settings, geometry = self.preferences.now, self._geometry(self.moment)
        poses = card_poses(self.moment, geometry, settings.hand_order)
        shown = replace(self.moment, prompt=self.shown_prompt(self.moment), deck=deck_style(settings))
        laid = pieces(shown, geometry, poses, settings.four_colours)
        self.targets = find_targets(self.moment, poses, laid)
        if self.selected not in self.targets:
            self.selected = None
        self._respond(poses, laid)
        self.poses, self.pieces = poses, laid
        slowness = self._slowness if animate else 0
        flight = round(_FLIGHT_MS * slowness)
        if deal:
            self.table_scene.deal(in_pack(geometry), poses, flight, round((DEALING - _FLIGHT_MS) * slowness))
        else:
            if self.dragged:
                self.table_scene.sprites[self.dragged[0]].pose = None  # it follows the pointer without lag
            self.table_scene.move_cards(poses, flight)
        self.table_scene.lay(laid)
        self.proxies.reflect(self.targets, self.selected)

    def shown_prompt(self, moment: Moment) -> str:
        """An answer that is half given may have something else to say."""
        return moment.prompt

    @property
    def _slowness(self) -> float:
        settings = self.preferences.now
        return 0 if settings.reduced_motion else SLOWNESS[settings.pace]

    def _geometry(self, moment: Moment) -> Geometry:
        large = QFontInfo(QGuiApplication.font()).pixelSize() / (_USUAL_TYPE * self._zoom)
        size = self.sceneRect().size()
        return Geometry(size.width(), size.height(), len(moment.players), min(max(1, large), LARGEST_TYPE))

    def _respond(self, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> None:
        """Lift, light and ring what the pointer and the keyboard are on."""
        for key in {self.pointed, self.selected} & self.targets.keys():
            if isinstance(key, Card):
                lifts = self.targets[key].playable and not poses[key].ringed
                poses[key] = poses[key]._replace(y=poses[key].y - LIFT * lifts)
            elif key in laid and isinstance(button := laid[key].piece, Pressable):
                laid[key] = laid[key]._replace(piece=structs.replace(button, pointed=True))
        if isinstance(self.selected, Card):
            pose = poses[self.selected]
            poses[self.selected] = pose._replace(focused=True, y=pose.y - LIFT / 2)
        elif self.selected is not None:
            box = self.targets[self.selected].box.adjusted(-4, -4, 4, 4)
            laid[Part(Kind.FOCUS_RING)] = Placed.in_box(FocusRing(box.width(), box.height()), box, 900)
        if self.dragged:
            card, point = self.dragged
            poses[card] = poses[card]._replace(x=point.x(), y=point.y(), angle=0, z=900)

    def _restyle(self) -> None:
        self.table_scene.set_look(deck_style(self.preferences.now), self._zoom * self.devicePixelRatioF())
        self._lay_felt()
        self.refresh(animate=False)

    def _lay_felt(self) -> None:
        self.table_scene.lay_felt(QSizeF(self.viewport().size()), felt_colour(self.preferences.now.felt))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        size = self.viewport().size()
        self._zoom = max(0.1, min(size.width() / LEAST_WIDTH, size.height() / LEAST_HEIGHT))
        self.setSceneRect(0, 0, size.width() / self._zoom, size.height() / self._zoom)
        self.setTransform(QTransform.fromScale(self._zoom, self._zoom))
        if self._sized:
            self._lay_felt()
            self.refresh(animate=False)
            self._repaint_later.start()
        else:
            self._sized = True
            self._restyle()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.ApplicationFontChange) and self.isVisible():
            self._repaint_later.start()
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The table never scrolls."""
