"""Making puzzles of the player's mistakes, as a job for a worker thread."""

from collections.abc import Container, Iterator
from contextlib import suppress

from lupaus_gui.ai.weighing import CLEAR
from lupaus_gui.play.assessment import Assessment, as_stored
from lupaus_gui.play.decisions import choices_in, decision
from lupaus_gui.play.rating import RECENT
from lupaus_gui.play.stored import stored_reviews
from lupaus_gui.play.thinking import coach
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.format import load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.puzzle_log import PuzzleLog
from lupaus_gui.saves.puzzles import Grade, Puzzle
from lupaus_gui.saves.record import Record


def own_puzzles(home: Home, known: Container[str]) -> Iterator[Assessment | PuzzleLog | None]:
    """First how the player stands, and then each new mistake of the latest series. Nones are chances to cancel."""
    listing, assessment = yield from as_stored(home)
    yield assessment
    forms = ((row, assessment.forms.get(row.summary.identity)) for row in listing.rows if row.counts and row.summary)
    for row, form in [pair for pair in forms if pair[1]][:RECENT]:
        if form and any(slip.worst >= CLEAR for slip in form.slips):
            with suppress(SaveError):
                yield from _of_series(home, load(row.files[0].path(home)), known)


def _of_series(home: Home, record: Record, known: Container[str]) -> Iterator[PuzzleLog | None]:
    assert isinstance(record.game, Series)
    for number, review in stored_reviews(home, record).items():
        yield None
        deal = record.game.deals[number]
        for choice in choices_in(review, deal) or ():
            found, view = choice.weighing, choice.view
            if not (found and view.hand and min(found.lead, choice.decision.lost) >= CLEAR):
                continue
            position = deal.history()[choice.decision.step]
            if (name := Puzzle.of(position, choice.decision, Grade.MEDIUM).name) not in known:
                deep = yield from coach().one_answer(view)
                if deep and not deep.plays_like_the_best(choice.made):
                    yield PuzzleLog(own={name: Puzzle.of(position, decision(view, deep, choice.made), Grade.MEDIUM)})
                else:
                    yield PuzzleLog(own={name: None})
