"""The tables of the progress page, each with a bar beside its figures."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject

from lupaus_gui.models.figures import Bar, FiguresModel
from lupaus_gui.play.assessment import Assessment
from lupaus_gui.rules.players import OPPONENTS, Level, Player
from lupaus_gui.saves.bests import Bests
from lupaus_gui.saves.statistics import Statistics, Wins
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.rating_words import rating_words
from lupaus_gui.text.words import decimal, number_text, words


class Figures(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.levels, self.sizes, self.opponents, self.bids = (FiguresModel(self) for _ in range(4))
        self.faults, self.bests = FiguresModel(self), FiguresModel(self)

    def show_statistics(self, shown: Statistics, opponents: Sequence[Player]) -> None:
        by_level = {words.levels([level]): shown.by_level[level] for level in (*Level, None) if level in shown.by_level}
        self._show_wins(self.levels, self.tr("Level"), by_level)
        by_size = {str(size): wins for size, wins in sorted(shown.by_players.items())}
        self._show_wins(self.sizes, self.tr("Players"), by_size)
        faces = {one.name: one.portrait for one in (*OPPONENTS, *opponents)}
        by_opponent = sorted(shown.by_opponent.items(), key=lambda pair: -sum(pair[1]))
        self.opponents.show(
            (self.tr("Opponent"), self.tr("You ahead"), self.tr("Tied"), self.tr("You behind")),
            [(name, *map(str, results)) for name, results in by_opponent],
            [_bar(results, faces.get(name)) for name, results in by_opponent],
        )
        self.bids.show(
            (self.tr("Cards"), self.tr("Deals"), self.tr("Made"), self.tr("Over"), self.tr("Short")),
            [
                (str(size), str(sum(bids)), *(coach_words.percent(count / sum(bids)) for count in bids))
                for size, bids in shown.bids.items()
            ],
            [_bar(bids) for bids in shown.bids.values()],
        )

    def show_faults(self, assessment: Assessment) -> None:
        found = assessment.weaknesses
        most = max((one.lost_a_deal for one in found), default=0) or 1
        self.faults.show(
            (self.tr("Kind"), self.tr("Times"), self.tr("Points a deal")),
            [
                (rating_words.fault(one.fault).capitalize(), str(one.times), decimal(one.lost_a_deal, 2))
                for one in found
            ],
            [Bar((one.lost_a_deal / most,), bad=True) for one in found],
        )

    def show_bests(self, bests: Bests, rating: int, daily_streak: int) -> None:
        rows = (
            (self.tr("Highest score"), bests.score),
            (self.tr("Widest win"), bests.winning_margin),
            (self.tr("Wins in a row"), bests.wins_in_a_row),
            (self.tr("Bids made in a row"), bests.bids_in_a_row),
            (self.tr("Highest bid made"), bests.highest_bid),
            (self.tr("Highest rating"), rating),
            (self.tr("Longest daily streak"), daily_streak),
        )
        self.bests.show(
            (self.tr("Record"), self.tr("Yours")), [(name, number_text(best) if best else "–") for name, best in rows]
        )

    def _show_wins(self, model: FiguresModel, heading: str, wins: Mapping[str, Wins]) -> None:
        rows = [
            (name, str(series), str(won), coach_words.percent(won / series)) for name, (series, won) in wins.items()
        ]
        model.show(
            (heading, self.tr("Series"), self.tr("Won"), self.tr("Share")),
            rows,
            [Bar((won / series,)) for series, won in wins.values()],
        )


def _bar(counts: Sequence[int], portrait: int | None = None) -> Bar:
    return Bar(tuple(count / sum(counts) for count in counts), portrait)
