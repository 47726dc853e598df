"""Which pieces lie on the table at a moment, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QRectF, QSizeF

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.text.house_words import differences, house_words
from lupaus_gui.text.words import number_text, words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import PLATE_HEIGHT, PLATE_WIDTH, Geometry
from lupaus_gui.ui.table.moment import Action, Key, Kind, Moment, Part
from lupaus_gui.ui.table.pieces import Button, DealFacts, Note, Placed, Plate, Smallprint, Tag
from lupaus_gui.ui.table.poses import IN_HAND, Pose

Pieces = Iterator[tuple[Key, Placed]]
_OVER_CARDS = 500


def pieces(moment: Moment, geometry: Geometry, poses: dict[Card, Pose], four_colours: bool) -> dict[Key, Placed]:
    parts = [] if moment.phase in (Phase.DRAW, Phase.STANDINGS) else [_facts(moment, geometry, four_colours)]
    if moment.phase in (Phase.SUMMARY, Phase.STANDINGS):
        parts.append(_results(moment, geometry))
    else:
        parts += [
            _plates(moment, geometry),
            _corner(moment, geometry),
            _captions(moment, poses),
            _answers(moment, geometry),
        ]
    laid = {key: placed for part in parts for key, placed in part}
    if moment.prompt and Part(Kind.RESULTS) not in laid:
        laid[Part(Kind.PROMPT)] = _prompt(moment, geometry, poses, laid)
    return {key: _lettered(placed, geometry.large) for key, placed in laid.items()}


def _lettered(placed: Placed, large: float) -> Placed:
    return placed if large == 1 else placed._replace(piece=replace(placed.piece, large=large))


def _facts(moment: Moment, geometry: Geometry, four_colours: bool) -> Pieces:
    table = moment.table
    number = commentary.number(moment)
    cards, trump, bids = words.cards(table.cards), house_words.trump_suit(table.trump), commentary.bids(table)
    x, y = geometry.stock
    # Large type has room only in a band along the top, and open hands reach up into that.
    band = geometry.large > 1.2 and not moment.open_hands
    box = QRectF(x + 44, 10, min(220 * geometry.large, 360), 54) if band else QRectF(x + 44, y - 42, 124, 84)
    facts = DealFacts(box.width(), box.height(), number, cards, table.trump, trump, bids, four_colours)
    yield Part(Kind.FACTS), Placed(facts, box.center().x(), box.center().y(), 90, f"{commentary.deal(moment)} {bids}")


def _plates(moment: Moment, geometry: Geometry) -> Pieces:
    table, totals = moment.table, moment.sheet and moment.sheet.totals
    for seat, player in enumerate(moment.players):
        bid, dealer = table.bid_of(seat), seat == table.dealer and moment.phase is not Phase.DRAW
        plate = Plate(
            PLATE_WIDTH,
            PLATE_HEIGHT,
            moment.name(seat),
            words.level(player.level) if player.level else "",
            player.portrait,
            number_text(totals[seat]) if totals else "",
            bid,
            table.taken_by(seat),
            commentary.dealer_mark() if dealer else "",
            seat == table.turn and moment.phase in (Phase.TURN, Phase.TRICK),
        )
        yield Part(Kind.PLATE, seat), Placed(plate, *geometry.plate(seat), spoken=commentary.seat(moment, seat))
        if bid is not None and seat != PERSON and table.open_bidder is not None:
            yield Part(Kind.SPOKEN_BID, seat), Placed(Tag(38, 38, str(bid), 20), *geometry.bubble(seat))


def _corner(moment: Moment, geometry: Geometry) -> Pieces:
    right = geometry.width - 14
    if changes := differences(moment.table.rules, geometry.players):
        text = "\N{NO-BREAK SPACE}· ".join(change.replace(" ", "\N{NO-BREAK SPACE}") for change in changes)
        width = min(230 * geometry.large, 280)
        size = lettering.fitting_size([text], QSizeF(width, 56), int(12 * geometry.large), 12, wrap=True)
        height = lettering.measure(text, size, width=width)[1]
        yield (
            Part(Kind.HOUSE_RULES),
            Placed(Smallprint(width, height, text, size), right - width / 2, 12 + height / 2, 90, text),
        )
    # Over the person's plate, where the hand is not.
    x, y = geometry.plate(PERSON)
    for number, tool in enumerate(moment.tools):
        button = Button(PLATE_WIDTH - 24, 28, tool.label, 13, quiet=True)
        yield tool, Placed(button, x, y - 54 - 34 * number, spoken=tool.label)


def _captions(moment: Moment, poses: dict[Card, Pose]) -> Pieces:
    for card, text in moment.captions.items():
        if isinstance(card, Card):
            pose = poses[card]
            yield Part(Kind.CAPTION, card.number), Placed(Tag(38, 20, text, 12), pose.x - 29, pose.y - 6, _OVER_CARDS)


def _answers(moment: Moment, geometry: Geometry) -> Pieces:
    bottom = geometry.above_hand
    if moment.can_bid:
        bids = list(_bids(moment, geometry))
        yield from bids
        bottom = bids[0][1].box.top() - 10
    yield from _buttons(moment.actions, geometry, bottom - 20)


def _prompt(moment: Moment, geometry: Geometry, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> Placed:
    """Over the answers, in the largest type that covers nothing."""
    answers = [
        placed.box.top() - 10
        for placed in laid.values()
        if isinstance(placed.piece, Button) and placed.z >= _OVER_CARDS
    ]
    # While a trick lies whole, no card of the hand is lifted.
    bottom = min(answers, default=geometry.above_hand + 12 * (moment.phase in (Phase.DRAW, Phase.TRICK)))
    widest = geometry.between_bubbles if moment.can_bid else 700

    def at(size: int) -> Placed:
        note = Note.of(moment.prompt, widest, size)
        return Placed(note, geometry.width / 2, bottom - note.height / 2, _OVER_CARDS, moment.prompt)

    def covers(size: int) -> bool:
        cards = (pose.box for pose in poses.values() if pose.visible and pose.face_up and pose.z < IN_HAND)
        return any(map(at(size).box.intersects, chain(cards, (placed.box for placed in laid.values()))))

    room = QSizeF(widest - 32, geometry.height)
    largest = lettering.fitting_size([moment.prompt], room, int(15 * geometry.large), 15, wrap=True)
    return at(next((size for size in range(largest, 15, -1) if not covers(size)), 15))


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
        spoken = words.hook(bid, table.cards) if bid == barred else f"{commentary.bid_button(bid)} {caption}".strip()
        x = geometry.width / 2 + step * (bid - table.cards / 2)
        yield bid, Placed(button, x, geometry.above_hand - height / 2, _OVER_CARDS, spoken)


def _results(moment: Moment, geometry: Geometry) -> Pieces:
    results = commentary.results(moment)
    results = replace(results, width=results.width * min(geometry.large, 1.25))
    x, y = geometry.middle
    y += 16 if moment.phase is Phase.STANDINGS else 30
    yield Part(Kind.RESULTS), Placed(results, x, y, _OVER_CARDS, commentary.read_out(results))
    yield from _buttons(moment.actions, geometry, y + results.height / 2 - 38)


def _buttons(actions: Sequence[Action], geometry: Geometry, y: float) -> Pieces:
    """A row with the chief action, which comes first, in gold."""
    size = int(15 * min(geometry.large, Button.LARGEST))
    widths = [max(96, lettering.measure(action.label, size, bold=True)[0] + 30) for action in actions]
    squeeze = min(1, (470 * min(geometry.large, 1.25) - 10 * len(actions)) / max(1, sum(widths)))
    left = geometry.width / 2 - (squeeze * sum(widths) + 10 * (len(actions) - 1)) / 2
    for number, (action, width) in enumerate(zip(actions, widths, strict=True)):
        button = Button(width * squeeze, 40, action.label, gold=number == 0, quiet=number > 0)
        yield action, Placed(button, left + button.width / 2, y, _OVER_CARDS + 1, action.label)
        left += button.width + 10
