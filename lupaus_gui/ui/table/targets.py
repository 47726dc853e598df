"""The things on the table that can be pointed at, reached with the arrow keys, and read aloud."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Key, Kind, Moment, Part, Tool
from lupaus_gui.ui.table.pieces import Button, Placed
from lupaus_gui.ui.table.poses import IN_HAND, LIFT, Pose

FACTS, BUTTONS, HAND, TOOLS = range(4)  # the rows that Up and Down move between


class Target(NamedTuple):
    row: int
    box: QRectF
    spoken: str
    z: float
    angle: float = 0
    playable: bool = False
    note: str = ""  # what a screen reader says after the name

    def holds(self, point: QPointF) -> bool:
        centre = self.box.center()
        return self.box.contains(centre + QTransform().rotate(-self.angle).map(point - centre))


def find_targets(moment: Moment, poses: dict[Card, Pose], pieces: dict[Key, Placed]) -> dict[Key, Target]:
    """In reading order."""
    targets: dict[Key, Target] = {}
    for key, placed in pieces.items():
        if isinstance(key, Tool):
            if key.enabled:
                targets[key] = Target(TOOLS, placed.box, placed.spoken, placed.z)
        elif isinstance(placed.piece, Button):
            targets[key] = Target(BUTTONS, placed.box, placed.spoken, placed.z, playable=not placed.piece.struck)
        elif placed.spoken:
            targets[key] = Target(FACTS, placed.box, placed.spoken, 0)
    for seat, card in moment.on_the_table.items():
        targets[Part(Kind.PLAYED_CARD, seat)] = Target(FACTS, poses[card].box, commentary.played(moment, seat), 0)
    hand = [card for card in moment.deal.hands[PERSON] if poses[card].z >= IN_HAND]
    for card in sorted(hand, key=lambda card: poses[card].z):
        pose = poses[card]
        spoken = commentary.own_card(card, pose.face_up, not pose.dimmed)
        spoken = commentary.captioned(spoken, moment.captions.get(card, ""))
        note = commentary.trump_mark() if pose.trump else ""
        # It reaches up to where the card lifts, so that the card does not slip from under the pointer.
        box = pose.box.adjusted(0, -LIFT, 0, 0)
        targets[card] = Target(HAND, box, spoken, pose.z, pose.angle, moment.can_play and not pose.dimmed, note)
    return targets


def target_at(targets: dict[Key, Target], point: QPointF) -> Key | None:
    return max(
        (key for key, target in targets.items() if target.holds(point)), key=lambda key: targets[key].z, default=None
    )


def first_choice(targets: dict[Key, Target]) -> Key | None:
    """Where the keyboard's cursor starts."""
    keys = (key for key, target in targets.items() if target.row != TOOLS)
    return max(keys, key=lambda key: (targets[key].playable, targets[key].row), default=None)


def neighbour(targets: dict[Key, Target], key: Key, across: int, down: int) -> Key:
    rows = sorted({target.row for target in targets.values()})
    row = rows[min(max(rows.index(targets[key].row) + down, 0), len(rows) - 1)]
    keys = [other for other, target in targets.items() if target.row == row]
    if key in keys:
        return keys[(keys.index(key) + across) % len(keys)]
    return max(keys, key=lambda other: targets[other].playable)
