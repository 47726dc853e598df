"""Which pieces lie on the table at a moment, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QRectF

from lupaus_gui.models.house_words import differences
from lupaus_gui.models.words import words
from lupaus_gui.play.game import Beat
from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.ui import ink
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Action, Key, Moment
from lupaus_gui.ui.table.pieces import Button, DealFacts, Note, Placed, Plate, Smallprint, Tag
from lupaus_gui.ui.table.places import PLATE_HEIGHT, PLATE_WIDTH, Places
from lupaus_gui.ui.table.poses import IN_HAND, Pose

Pieces = Iterator[tuple[Key, Placed]]
_OVER_CARDS = 500


def pieces(moment: Moment, places: Places, poses: dict[Card, Pose], four_colours: bool) -> dict[Key, Placed]:
    parts = [] if moment.beat in (Beat.DRAW, Beat.STANDINGS) else [_facts(moment, places, four_colours)]
    if moment.beat in (Beat.SUMMARY, Beat.STANDINGS):
        parts.append(_results(moment, places))
    else:
        parts += [_plates(moment, places), _corner(moment, places), _captions(moment, poses), _answers(moment, places)]
    laid = {key: placed for part in parts for key, placed in part}
    if moment.prompt and "results" not in laid:
        laid["prompt"] = _prompt(moment, places, poses, laid)
    return {key: _lettered(placed, places.large) for key, placed in laid.items()}


def _lettered(placed: Placed, large: float) -> Placed:
    return placed if large == 1 else placed._replace(piece=replace(placed.piece, large=large))


def _facts(moment: Moment, places: Places, four_colours: bool) -> Pieces:
    table = moment.table
    number = words.deal_of(moment.series.number, len(moment.series.sheet.sizes))
    cards, trump, bids = words.cards(table.cards), commentary.trump(table.trump), commentary.bids(table)
    x, y = places.stock
    # Large type has room only in a band along the top, and open hands reach up into that.
    band = places.large > 1.2 and not moment.open_hands
    box = QRectF(x + 44, 10, min(220 * places.large, 360), 54) if band else QRectF(x + 44, y - 42, 124, 84)
    facts = DealFacts(box.width(), box.height(), number, cards, table.trump, trump, bids, four_colours)
    yield "facts", Placed(facts, box.center().x(), box.center().y(), 90, f"{commentary.deal(moment)} {bids}")


def _plates(moment: Moment, places: Places) -> Pieces:
    table, totals = moment.table, moment.series.sheet.totals
    for seat, player in enumerate(moment.players):
        bid, dealer = table.bid_of(seat), seat == table.dealer and moment.beat is not Beat.DRAW
        plate = Plate(
            PLATE_WIDTH,
            PLATE_HEIGHT,
            moment.name(seat),
            words.level(player.level) if player.level else "",
            player.portrait,
            totals[seat],
            bid,
            table.taken_by(seat),
            commentary.dealer_mark() if dealer else "",
            seat == table.turn and moment.beat in (Beat.TURN, Beat.TRICK),
        )
        yield f"seat {seat}", Placed(plate, *places.plate(seat), spoken=commentary.seat(moment, seat))
        if bid is not None and seat != PERSON and table.open_bidder is not None:
            yield f"bid of {seat}", Placed(Tag(38, 38, str(bid), 20), *places.bubble(seat))


def _corner(moment: Moment, places: Places) -> Pieces:
    right = places.width - 14
    if changes := differences(moment.series.rules, places.players):
        text = "\N{NO-BREAK SPACE}· ".join(change.replace(" ", "\N{NO-BREAK SPACE}") for change in changes)
        width = min(230 * places.large, 280)
        size = next((size for size in _sizes(12, places) if _fits(text, size, width, 56)), 12)
        height = ink.measure(text, size, width=width)[1]
        yield "house rules", Placed(Smallprint(width, height, text, size), right - width / 2, 12 + height / 2, 90, text)
    # Over the person's plate, where the hand is not.
    x, y = places.plate(PERSON)
    for number, tool in enumerate(moment.tools):
        button = Button(PLATE_WIDTH - 24, 28, tool.label, 13, quiet=True)
        yield tool.key, Placed(button, x, y - 54 - 34 * number, spoken=tool.label)


def _sizes(usual: int, places: Places) -> range:
    """The sizes of type to try before the usual one, the largest first."""
    return range(int(usual * places.large), usual, -1)


def _fits(text: str, size: int, width: float, height: float) -> bool:
    widest_word = max(ink.measure(word, size)[0] for word in text.split(" "))
    return widest_word <= width and ink.measure(text, size, width=width)[1] <= height


def _captions(moment: Moment, poses: dict[Card, Pose]) -> Pieces:
    for card, text in moment.captions.items():
        if isinstance(card, Card):
            pose = poses[card]
            yield f"caption {card}", Placed(Tag(38, 20, text, 12), pose.x - 29, pose.y - 6, _OVER_CARDS)


def _answers(moment: Moment, places: Places) -> Pieces:
    bottom = places.above_hand
    if moment.can_bid:
        bids = list(_bids(moment, places))
        yield from bids
        bottom = bids[0][1].box.top() - 10
    yield from _buttons(moment.actions, places, bottom - 20)


def _prompt(moment: Moment, places: Places, poses: dict[Card, Pose], laid: dict[Key, Placed]) -> Placed:
    """Over the answers, in the largest type that covers nothing."""
    answers = [
        placed.box.top() - 10
        for placed in laid.values()
        if isinstance(placed.piece, Button) and placed.z >= _OVER_CARDS
    ]
    # While a trick lies whole, no card of the hand is lifted.
    bottom = min(answers, default=places.above_hand + 12 * (moment.beat in (Beat.DRAW, Beat.TRICK)))
    widest = places.between_bubbles if moment.can_bid else 700

    def at(size: int) -> Placed:
        note = Note.of(moment.prompt, widest, size)
        return Placed(note, places.width / 2, bottom - note.height / 2, _OVER_CARDS, moment.prompt)

    def fits(size: int) -> bool:
        box = at(size).box
        cards = (pose.box for pose in poses.values() if pose.visible and pose.face_up and pose.z < IN_HAND)
        covers = any(map(box.intersects, chain(cards, (placed.box for placed in laid.values()))))
        return not covers and _fits(moment.prompt, size, widest - 30, places.height)

    return at(next(filter(fits, _sizes(15, places)), 15))


def _bids(moment: Moment, places: Places) -> Pieces:
    table = moment.table
    own = table.bid_of(PERSON)
    barred = table.rules.barred_bid(table.players, table.cards, table.bids if own is None else table.bids[:-1])
    step = min(56, (places.width - 24) / (table.cards + 1))
    lines = max(len(moment.captions.get(bid, "").splitlines()) for bid in range(table.cards + 1))
    height = 46 + (Button.caption_line(places.large) - 1) * lines
    for bid in range(table.cards + 1):
        caption = moment.captions.get(bid, "")
        states = {"gold": bid == own, "struck": bid == barred, "marked": bid == moment.marked}
        button = Button(step - 7, height, str(bid), 21, caption, **states)
        spoken = words.hook(bid, table.cards) if bid == barred else f"{commentary.bid_button(bid)} {caption}".strip()
        x = places.width / 2 + step * (bid - table.cards / 2)
        yield bid, Placed(button, x, places.above_hand - height / 2, _OVER_CARDS, spoken)


def _results(moment: Moment, places: Places) -> Pieces:
    results = commentary.standings(moment) if moment.beat is Beat.STANDINGS else commentary.summary(moment)
    results = replace(results, width=results.width * min(places.large, 1.25))
    x, y = places.middle
    y += 16 if moment.beat is Beat.STANDINGS else 30
    yield "results", Placed(results, x, y, _OVER_CARDS, commentary.read_out(results))
    yield from _buttons(moment.actions, places, y + results.height / 2 - 38)


def _buttons(actions: Sequence[Action], places: Places, y: float) -> Pieces:
    """A row with the chief action, which comes first, in gold."""
    size = int(15 * min(places.large, Button.LARGEST))
    widths = [max(96, ink.measure(action.label, size, bold=True)[0] + 30) for action in actions]
    squeeze = min(1, (470 * min(places.large, 1.25) - 10 * len(actions)) / max(1, sum(widths)))
    left = places.width / 2 - (squeeze * sum(widths) + 10 * (len(actions) - 1)) / 2
    for number, (action, width) in enumerate(zip(actions, widths, strict=True)):
        button = Button(width * squeeze, 40, action.label, gold=number == 0, quiet=number > 0)
        yield action.key, Placed(button, left + button.width / 2, y, _OVER_CARDS + 1, action.label)
        left += button.width + 10
