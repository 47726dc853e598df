"""Which pieces lie on the table at a moment, and where."""

from msgspec.structs import replace

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Card
from lupaus_gui.ui.table import speech
from lupaus_gui.ui.table.answers import answers, buttons, captions, prompt
from lupaus_gui.ui.table.facts import facts, house_rules
from lupaus_gui.ui.table.geometry import Geometry
from lupaus_gui.ui.table.marks import marks
from lupaus_gui.ui.table.moment import Key, Kind, Moment, Part
from lupaus_gui.ui.table.outcome import outcome
from lupaus_gui.ui.table.pieces import OVER_CARDS, Pieces, Placed, is_clear
from lupaus_gui.ui.table.plates import plates
from lupaus_gui.ui.table.poses import Pose
from lupaus_gui.ui.table.tool_row import tool_row
from lupaus_gui.ui.table.trick_marks import empty_places, trick_marks


def pieces(moment: Moment, geometry: Geometry, poses: dict[Card, Pose], four_colours: bool) -> dict[Key, Placed]:
    """Those that have a place of their own come first. The later ones make do with the room that is left."""
    laid: dict[Key, Placed] = {}
    if moment.phase not in (Phase.DRAW, Phase.STANDINGS):
        laid.update(facts(moment, geometry, four_colours))
    if moment.lesson:
        laid.update(speech.lesson_paper(moment.lesson, geometry, beside_facts=Part(Kind.FACTS) in laid))
    laid.update(tool_row(moment, geometry))
    if moment.shows_results:
        laid.update(_results(moment, geometry, laid))
    else:
        laid.update(plates(moment, geometry))
        laid.update(house_rules(moment, geometry))
        laid.update(trick_marks(moment, poses, four_colours))
        laid.update(captions(moment, poses))
        laid.update(answers(moment, geometry))
        laid.update(marks.of(moment, poses, dict(laid)))
        if moment.prompt:
            laid[Part(Kind.PROMPT)] = prompt(moment, geometry, poses, laid)
        places = dict(empty_places(moment, geometry))
        places = {key: place for key, place in places.items() if is_clear(place.box, {}, laid)}
        laid.update(speech.remarks(moment, geometry, poses, laid | places))
        if moment.lesson:
            laid.update(speech.pointer(moment.lesson, poses, laid | places))
        laid.update(places)
    return {key: _lettered(placed, geometry.large) for key, placed in laid.items()}


def _lettered(placed: Placed, large: float) -> Placed:
    return placed if large == 1 else placed._replace(piece=replace(placed.piece, large=large))


def _results(moment: Moment, geometry: Geometry, laid: dict[Key, Placed]) -> Pieces:
    results = outcome.results(moment)
    results = replace(results, width=results.width * min(geometry.large, 1.25))
    above = max((laid[key].box.bottom() + 6 for key in (Part(Kind.FACTS), Part(Kind.LESSON)) if key in laid), default=0)
    x, y = geometry.width / 2, max(geometry.height / 2, above + results.height / 2)
    yield Part(Kind.RESULTS), Placed(results, x, y, OVER_CARDS, results.spoken)
    yield from buttons(moment.actions, geometry, y + results.height / 2 - 36)
