"""What makes a trick readable at a glance: the lead and its suit, the winning card, and who is still to play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card, Suit, best_card
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.art.deck import CARD, RADIUS
from lupaus_gui.ui.paint.theme import ON_FELT, PANEL
from lupaus_gui.ui.table import signs
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import Geometry
from lupaus_gui.ui.table.moment import Kind, Moment, Part
from lupaus_gui.ui.table.pieces import Piece, Pieces, Placed
from lupaus_gui.ui.table.poses import Pose

_ON_THE_TRICK = 350


class LeadTag(Piece, frozen=True):
    text: str
    suit: Suit
    four_colours: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.panel(
            painter, box, self.height / 2, shapes.faded(PANEL, 255), shapes.stroke(shapes.faded(ON_FELT, 150), 1)
        )
        signs.paint_suit(painter, QRectF(2, 2, self.height - 4, self.height - 4), self.suit, self.four_colours)
        self.write(painter, box.adjusted(self.height - 1, 0, -5, 0), self.text, 12, bold=True, align=lettering.CENTRE)


class Crown(Piece, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        signs.paint_badge(painter, box, signs.crown(self.width / 2, self.height / 2, self.width * 0.62))


class Place(Piece, frozen=True):
    """Where a card is still to come."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shapes.panel(painter, box, RADIUS * 0.8, QColor(0, 0, 0, 18), shapes.stroke(shapes.faded(ON_FELT, 34), 1))


def trick_marks(moment: Moment, poses: dict[Card, Pose], four_colours: bool) -> Pieces:
    if cards := list(moment.on_the_table.values()):
        led, best = poses[cards[0]].box, poses[best_card(cards, moment.table.trump)].box
        tag = LeadTag(66, 20, commentary.lead_mark(), cards[0].suit, four_colours)
        yield Part(Kind.LEAD), Placed(tag, led.center().x(), led.bottom() - 1, _ON_THE_TRICK)
        yield Part(Kind.CROWN), Placed(Crown(22, 22), best.right() - 4, best.top() + 4, _ON_THE_TRICK)


def empty_places(moment: Moment, geometry: Geometry) -> Pieces:
    if moment.phase is Phase.TURN and moment.table.plays:
        size, played = CARD * geometry.trick_card, moment.on_the_table
        for seat in range(geometry.players):
            if seat not in played:
                yield Part(Kind.PLACE, seat), Placed(Place(size.width(), size.height()), *geometry.in_trick(seat), 1)
