"""Where each of the 52 cards belongs at a moment."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import PACK, Card, best_card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.table import place_of
from lupaus_gui.saves.settings import HandOrder
from lupaus_gui.ui.paint.art.deck import CARD
from lupaus_gui.ui.paint.hand_order import sorted_hand
from lupaus_gui.ui.table.geometry import HAND_CARD, Geometry
from lupaus_gui.ui.table.moment import Moment

LIFT = 16
IN_HAND = 400  # the lowest z of the person's cards
_STOCK_CARD = 0.58


class Pose(NamedTuple):
    x: float
    y: float
    size: float
    z: float
    angle: float = 0
    face_up: bool = False
    visible: bool = True
    trump: bool = False
    dimmed: bool = False
    ringed: bool = False
    focused: bool = False  # by the keyboard, or by a first click that waits for its second
    dealt_at: float = 1  # how far through the dealing it leaves the pack

    @property
    def box(self) -> QRectF:
        width, height = CARD.width() * self.size, CARD.height() * self.size
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)


Poses = Iterator[tuple[Card, Pose]]


def in_pack(geometry: Geometry) -> Pose:
    """Where a card is dealt from."""
    return Pose(*geometry.middle, size=_STOCK_CARD, z=0, visible=False)


def card_poses(moment: Moment, geometry: Geometry, order: HandOrder) -> dict[Card, Pose]:
    poses = dict.fromkeys(PACK, in_pack(geometry))
    if moment.phase is Phase.DRAW:
        return poses | dict(_drawn(moment, geometry))
    if moment.phase is Phase.STANDINGS:
        won = moment.sheet and moment.sheet.over and PERSON in moment.winners
        return poses | dict(_victory_ring(geometry)) if won else poses
    for part in (_stock(moment, geometry), _own_hand(moment, geometry, order), _tricks(moment, geometry)):
        poses.update(part)
    for card, pose in poses.items():
        if card.suit == moment.table.trump and pose.face_up:
            poses[card] = pose._replace(trump=True)
    for seat in range(1, geometry.players):  # on an open hand, the plate would cut the mark in two
        poses.update(_rival_hand(moment, geometry, order, seat))
    return poses


def _drawn(moment: Moment, geometry: Geometry) -> Poses:
    highest = max(card.rank for card in moment.drawn.values())
    for seat, card in moment.drawn.items():
        pose = Pose(
            *geometry.in_trick(seat), geometry.trick_card, 300 + seat, face_up=True, ringed=card.rank == highest
        )
        yield card, pose._replace(dealt_at=seat / geometry.players)


def _victory_ring(geometry: Geometry) -> Poses:
    """The whole pack, as a frame around the winner's standings."""
    frame, half_width = QPainterPath(), 306 if geometry.large == 1 else 334
    frame.addRoundedRect(QRectF(-half_width, -264, 2 * half_width, 528), 120, 120)
    for card in PACK:
        along = card.number / len(PACK)
        point = frame.pointAtPercent(along) + QPointF(geometry.width, geometry.height) / 2
        angle = -frame.angleAtPercent(along)
        yield card, Pose(point.x(), point.y(), _STOCK_CARD, card.number, angle, face_up=True, dealt_at=along)


def _stock(moment: Moment, geometry: Geometry) -> Poses:
    x, y = geometry.stock
    turned = moment.table.turned
    out = {turned, *(card for hand in moment.deal.dealt for card in hand)}
    for depth, card in enumerate(card for card in moment.table.pack if card not in out):
        shift = 2 * min(depth, 2)
        yield card, Pose(x - shift, y + shift, _STOCK_CARD, 60 - depth, angle=-4 if turned else 0, visible=depth < 3)
    if turned:
        yield turned, Pose(x + 4, y - 2, _STOCK_CARD, 61, angle=3, face_up=True)


def _dealt_at(moment: Moment, seat: int, index: int) -> float:
    table = moment.table
    return (index * table.players + place_of(table.dealer, seat, table.players)) / (table.cards * table.players)


def _own_hand(moment: Moment, geometry: Geometry, order: HandOrder) -> Poses:
    deal = moment.deal
    hand = sorted_hand(deal.hands[PERSON], deal.table.trump, order)
    seen = moment.open_hands or bool(deal.view(PERSON).hand)
    playable = deal.legal_moves() if moment.can_play else hand
    for index, card in enumerate(hand):
        x, y, angle = geometry.in_hand(index, len(hand))
        pose = Pose(
            x, y, HAND_CARD, IN_HAND + index, angle, seen, dimmed=card not in playable, ringed=card == moment.marked
        )
        yield card, pose._replace(y=y - LIFT * pose.ringed, dealt_at=_dealt_at(moment, PERSON, index))


def _rival_hand(moment: Moment, geometry: Geometry, order: HandOrder, seat: int) -> Poses:
    deal = moment.deal
    seen = moment.open_hands or bool(deal.view(PERSON).foreheads)
    hand = sorted_hand(deal.hands[seat], deal.table.trump, order) if seen else list(deal.hands[seat])
    step = min(26, max(12.5, 110 / len(hand))) if seen and hand else min(11, 110 / max(1, len(hand)))
    reach = step * (len(hand) - 1) / 2
    x, y = geometry.plate(seat)
    x = min(max(x, reach + 32), geometry.width - reach - 32)
    for index, card in enumerate(hand):
        along = index * step - reach
        if seen:
            pose = Pose(x + along, y - 54, 0.52, 100 + index, face_up=True)
        else:
            pose = Pose(x + along, y - 30 + along**2 / 420, 0.42, 100 + index, angle=along / 3.6)
        yield card, pose._replace(dealt_at=_dealt_at(moment, seat, index))


def _tricks(moment: Moment, geometry: Geometry) -> Poses:
    table, shown = moment.table, moment.on_the_table
    for trick in table.tricks:
        for card in trick.cards:
            yield card, Pose(*geometry.plate(trick.taker), 0.3, 150, face_up=True, visible=False)
    for turn, card in enumerate(table.trick):  # put aside, while the last trick is looked at
        yield card, _played(geometry, (table.leader + turn) % table.players, turn, card)._replace(visible=False)
    for turn, (seat, card) in enumerate(shown.items()):
        winning = card == best_card(list(shown.values()), table.trump)
        yield card, _played(geometry, seat, turn, card)._replace(ringed=winning)


def _played(geometry: Geometry, seat: int, turn: int, card: Card) -> Pose:
    tossed = (card.number * 5 % 7 - 3) * 0.6  # a little askew, and the same way every time
    return Pose(*geometry.in_trick(seat), geometry.trick_card, 300 + turn, tossed, face_up=True)
