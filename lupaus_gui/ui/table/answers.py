"""The table's question, and the bids and buttons that answer it."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.text.card_symbols import spoken
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import Geometry
from lupaus_gui.ui.table.moment import Action, Key, Kind, Moment, Part
from lupaus_gui.ui.table.pieces import OVER_CARDS, Button, Note, Pieces, Placed, Tag, is_clear
from lupaus_gui.ui.table.poses import IN_HAND, Pose

_GAP = 10


def captions(moment: Moment, poses: dict[Card, Pose]) -> Pieces:
    for card, text in moment.captions.items():
        if isinstance(card, Card):
            pose = poses[card]
            yield Part(Kind.CAPTION, card.number), Placed(Tag(38, 20, text, 12), pose.x - 29, pose.y + 10, OVER_CARDS)


def answers(moment: Moment, geometry: Geometry) -> Pieces:
    """While cards are played there is room for only one row, and its buttons stand to the right of the prompt."""
    if moment.can_bid:
        bids = list(_bids(moment, geometry))
        yield from bids
        yield from buttons(moment.actions, geometry, bids[0][1].box.top() - _GAP - 20)
    elif row := list(buttons(moment.actions, geometry, geometry.above_hand - 15, 34)):
        taken = row[-1][1].box.right() - row[0][1].box.left() + _GAP
        shift = (
            (Note.of(moment.prompt, _widest(geometry) - taken, _button_type(geometry), moment.deck).width + _GAP) / 2
            if moment.prompt
            else 0
        )
        yield from ((action, placed._replace(x=placed.x + shift)) for action, placed in row)


def prompt(moment: Moment, geometry: Geometry, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> Placed:
    """Over or beside the answers, in the largest type that covers nothing."""
    row = [placed.box for placed in laid.values() if isinstance(placed.piece, Button)]
    beside = row and not moment.can_bid
    # While a trick lies whole, no card of the hand is lifted.
    bottom = geometry.above_hand + 12 * (moment.phase in (Phase.DRAW, Phase.TRICK))
    widest = geometry.between_bubbles if moment.can_bid else _widest(geometry)
    if beside:
        widest -= row[-1].right() - row[0].left() + _GAP
    elif row:
        bottom = min(box.top() for box in row) - _GAP

    def at(size: int) -> Placed:
        note = Note.of(moment.prompt, widest, size, moment.deck)
        if beside:
            y = min(row[0].center().y(), row[0].bottom() + 3 - note.height / 2)
            return Placed(note, row[0].left() - _GAP - note.width / 2, y, OVER_CARDS, spoken(moment.prompt))
        return Placed(note, geometry.width / 2, bottom - note.height / 2, OVER_CARDS, spoken(moment.prompt))

    played = {card: pose for card, pose in poses.items() if pose.z < IN_HAND}
    room = QSizeF(widest - 32, geometry.height)
    wanted = _button_type(geometry) if beside else int(15 * geometry.large)
    largest = lettering.fitting_size([moment.prompt], room, wanted, 15, wrap=True)
    notes = map(at, range(largest, 12, -1))
    return next((note for note in notes if note.box.left() > 0 and is_clear(note.box, played, laid)), None) or at(13)


def _button_type(geometry: Geometry) -> int:
    return int(15 * min(geometry.large, Button.LARGEST))


def _widest(geometry: Geometry) -> float:
    return min(geometry.width - 40, 780)


def _bids(moment: Moment, geometry: Geometry) -> Pieces:
    table = moment.table
    own = table.bid_of(PERSON)
    barred = table.rules.barred_bid(table.players, table.cards, table.bids if own is None else table.bids[:-1])
    step = min(56, (geometry.width - 24) / (table.cards + 1))
    lines = max(len(moment.captions.get(bid, "").splitlines()) for bid in range(table.cards + 1))
    height = 46 + (Button.caption_line(geometry.large) - 1) * lines
    for bid in range(table.cards + 1):
        caption = moment.captions.get(bid, "")
        states = {"gold": bid == own, "struck": bid == barred, "marked": bid == moment.marked}
        button = Button(step - 7, height, str(bid), 21, caption, **states)
        told = (
            words.hook(bid, table.cards) if bid == barred else commentary.captioned(commentary.bid_button(bid), caption)
        )
        x = geometry.width / 2 + step * (bid - table.cards / 2)
        yield bid, Placed(button, x, geometry.above_hand - height / 2, OVER_CARDS, told)


def buttons(actions: Sequence[Action], geometry: Geometry, y: float, height: float = 40) -> Pieces:
    """A row with the chief action, which comes first, in gold."""
    size = _button_type(geometry)
    widths = [max(96, lettering.measure(action.label, size, bold=True)[0] + 30) for action in actions]
    squeeze = min(1, (470 * min(geometry.large, 1.25) - 10 * len(actions)) / max(1, sum(widths)))
    left = geometry.width / 2 - (squeeze * sum(widths) + 10 * (len(actions) - 1)) / 2
    for number, (action, width) in enumerate(zip(actions, widths, strict=True)):
        button = Button(width * squeeze, height, action.label, gold=number == 0, quiet=number > 0)
        yield action, Placed(button, left + button.width / 2, y, OVER_CARDS + 1, action.label)
        left += button.width + 10
