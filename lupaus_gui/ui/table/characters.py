"""The opponents' faces and words at a moment."""

from collections.abc import Sequence
from dataclasses import replace

from lupaus_gui.play import reactions
from lupaus_gui.play.game import Phase
from lupaus_gui.play.mood import Mood
from lupaus_gui.rules.players import PERSON
from lupaus_gui.rules.table import Table
from lupaus_gui.text.voices import voices
from lupaus_gui.text.words import shortened
from lupaus_gui.ui.table.moment import Moment

_MOST_QUOTES = 2  # that a summary has room for


def with_reactions(moment: Moment, tables: Sequence[Table]) -> Moment:
    """`tables` are those of the series so far."""
    if moment.phase in (Phase.DRAW, Phase.DEAL) or moment.looking_back:
        return moment
    if moment.phase is Phase.STANDINGS:
        return _at_the_end(moment)
    summed_up = moment.phase is Phase.SUMMARY
    moods, remarks = reactions.moods(moment.table, summed_up), {}
    for seat, rival in (
        [*reactions.sacrifices(moment.table, moment.players).items()][:_MOST_QUOTES] if summed_up else ()
    ):
        moods[seat] = Mood.SLY
        remarks[seat] = voices.sacrifice(None if rival == PERSON else shortened(moment.name(rival)))
    if not remarks and (said := reactions.remark(tables, summed_up)):
        remarks[said.seat] = voices.remark(moment.players[said.seat].portrait, said.occasion, said.wording)
    return replace(moment, moods=moods, remarks=remarks)


def _at_the_end(moment: Moment) -> Moment:
    winners = [seat for seat in moment.winners if seat != PERSON]
    earned = moment.sheet and moment.sheet.over
    remarks = {seat: voices.victory(moment.players[seat].portrait) for seat in winners[:1] if earned}
    return replace(moment, moods=dict.fromkeys(winners, Mood.GLAD), remarks=remarks)
