"""Which pieces lie on the table at a moment, and where."""

from collections.abc import Iterator, Sequence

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
from lupaus_gui.ui.table.poses import Pose

Pieces = Iterator[tuple[Key, Placed]]
_OVER_CARDS = 500


def pieces(moment: Moment, places: Places, poses: dict[Card, Pose], four_colours: bool) -> dict[Key, Placed]:
    if moment.beat is Beat.STANDINGS:
        return dict(_results(moment, places))
    parts = [] if moment.beat is Beat.DRAW else [_facts(moment, places, four_colours)]
    if moment.beat is Beat.SUMMARY:
        parts.append(_results(moment, places))
    else:
        parts += [_plates(moment, places), _corner(moment, places), _captions(moment, poses), _question(moment, places)]
    return {key: placed for part in parts for key, placed in part}


def _facts(moment: Moment, places: Places, four_colours: bool) -> Pieces:
    table = moment.table
    number = words.deal_of(moment.series.number, len(moment.series.sheet.sizes))
    cards, trump, bids = words.cards(table.cards), commentary.trump(table.trump), commentary.bids(table)
    facts = DealFacts(124, 84, number, cards, table.trump, trump, bids, four_colours)
    x, y = places.stock
    yield "facts", Placed(facts, x + 106, y, 90, f"{commentary.deal(moment)} {bids}")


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
        height = ink.measure(text, 12, width=230)[1]
        yield "house rules", Placed(Smallprint(230, height, text), right - 115, 12 + height / 2, 90, text)
    # Over the person's plate, where the hand is not.
    x, y = places.plate(PERSON)
    for number, tool in enumerate(moment.tools):
        if tool:
            button = Button(PLATE_WIDTH - 24, 28, tool.label, 13, quiet=True)
            yield tool.key, Placed(button, x, y - 54 - 34 * number, spoken=tool.label)


def _captions(moment: Moment, poses: dict[Card, Pose]) -> Pieces:
    for card, text in moment.captions.items():
        if isinstance(card, Card):
            pose = poses[card]
            yield f"caption {card}", Placed(Tag(38, 20, text, 12), pose.x - 29, pose.y - 6, _OVER_CARDS)


def _question(moment: Moment, places: Places) -> Pieces:
    bottom, x = places.above_hand, places.width / 2
    if moment.can_bid:
        bids = list(_bids(moment, places))
        yield from bids
        bottom = bids[0][1].box.top() - 10
    if moment.actions:
        yield from _buttons(moment.actions, x, bottom - 20)
        bottom -= 50
    if moment.prompt:
        note = Note.of(moment.prompt, places.between_bubbles if moment.can_bid else 700)
        yield "prompt", Placed(note, x, bottom - note.height / 2, _OVER_CARDS, moment.prompt)


def _bids(moment: Moment, places: Places) -> Pieces:
    table = moment.table
    own = table.bid_of(PERSON)
    barred = table.rules.barred_bid(table.players, table.cards, table.bids if own is None else table.bids[:-1])
    step = min(56, (places.width - 24) / (table.cards + 1))
    height = 46 + 14 * max(len(moment.captions.get(bid, "").splitlines()) for bid in range(table.cards + 1))
    for bid in range(table.cards + 1):
        caption = moment.captions.get(bid, "")
        states = {"gold": bid == own, "struck": bid == barred, "marked": bid == moment.marked}
        button = Button(step - 7, height, str(bid), 21, caption, **states)
        spoken = words.hook(bid, table.cards) if bid == barred else f"{commentary.bid_button(bid)} {caption}".strip()
        x = places.width / 2 + step * (bid - table.cards / 2)
        yield bid, Placed(button, x, places.above_hand - height / 2, _OVER_CARDS, spoken)


def _results(moment: Moment, places: Places) -> Pieces:
    results = commentary.standings(moment) if moment.beat is Beat.STANDINGS else commentary.summary(moment)
    x, y = places.middle
    y += 16 if moment.beat is Beat.STANDINGS else 30
    yield "results", Placed(results, x, y, _OVER_CARDS, commentary.read_out(results))
    yield from _buttons(moment.actions, x, y + results.height / 2 - 38)


def _buttons(actions: Sequence[Action], middle: float, y: float) -> Pieces:
    """A row with the chief action, which comes first, in gold."""
    widths = [max(96, ink.measure(action.label, 15, bold=True)[0] + 30) for action in actions]
    squeeze = min(1, (470 - 10 * len(actions)) / max(1, sum(widths)))
    left = middle - (squeeze * sum(widths) + 10 * (len(actions) - 1)) / 2
    for number, (action, width) in enumerate(zip(actions, widths, strict=True)):
        button = Button(width * squeeze, 40, action.label, gold=number == 0, quiet=number > 0)
        yield action.key, Placed(button, left + button.width / 2, y, _OVER_CARDS + 1, action.label)
        left += button.width + 10
