"""The things on the table that can be pointed at, reached with the arrow keys, and read aloud."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Key, Kind, Moment, Part
from lupaus_gui.ui.table.pieces import Button, Placed
from lupaus_gui.ui.table.poses import IN_HAND, LIFT, Pose

FACTS, BUTTONS, HAND = range(3)  # the rows that Up and Down move between


class Target(NamedTuple):
    row: int
    box: QRectF
    spoken: str
    z: float
    angle: float = 0
    playable: bool = False

    def holds(self, point: QPointF) -> bool:
        centre = self.box.center()
        return self.box.contains(centre + QTransform().rotate(-self.angle).map(point - centre))


def find_targets(moment: Moment, poses: dict[Card, Pose], pieces: dict[Key, Placed]) -> dict[Key, Target]:
    """In reading order."""
    targets: dict[Key, Target] = {}
    for key, placed in pieces.items():
        if isinstance(placed.piece, Button):
            playable = not (placed.piece.struck or key in moment.tools)
            targets[key] = Target(BUTTONS, placed.box, placed.spoken, placed.z, playable=playable)
        elif placed.spoken:
            targets[key] = Target(FACTS, placed.box, placed.spoken, 0)
    shown = moment.shown_trick
    leader, cards = (shown.leader, shown.cards) if shown else (moment.table.leader, moment.table.trick)
    for turn, card in enumerate(cards):
        if poses[card].visible:
            seat = (leader + turn) % len(moment.players)
            spoken = f"{moment.name(seat)}: {commentary.own_card(card, seen=True, playable=True)}"
            targets[Part(Kind.PLAYED_CARD, seat)] = Target(FACTS, poses[card].box, spoken, 0)
    hand = [card for card in moment.deal.hands[PERSON] if poses[card].z >= IN_HAND]
    for card in sorted(hand, key=lambda card: poses[card].z):
        pose = poses[card]
        spoken = commentary.own_card(card, pose.face_up, not pose.dimmed)
        # It reaches up to where the card lifts, so that the card does not slip from under the pointer.
        box = pose.box.adjusted(0, -LIFT, 0, 0)
        targets[card] = Target(HAND, box, spoken, pose.z, pose.angle, moment.can_play and not pose.dimmed)
    return targets


def target_at(targets: dict[Key, Target], point: QPointF) -> Key | None:
    return max(
        (key for key, target in targets.items() if target.holds(point)), key=lambda key: targets[key].z, default=None
    )


def first_choice(targets: dict[Key, Target]) -> Key | None:
    """Where the keyboard's cursor starts."""
    return max(targets, key=lambda key: (targets[key].playable, targets[key].row), default=None)


def neighbour(targets: dict[Key, Target], key: Key, across: int, down: int) -> Key:
    rows = sorted({target.row for target in targets.values()})
    row = rows[min(max(rows.index(targets[key].row) + down, 0), len(rows) - 1)]
    keys = [other for other, target in targets.items() if target.row == row]
    if key in keys:
        return keys[(keys.index(key) + across) % len(keys)]
    return max(keys, key=lambda other: targets[other].playable)
