"""A daily series beside its par, deal by deal."""

from collections.abc import Sequence

from lupaus_gui.models.figures import FiguresModel
from lupaus_gui.text.words import number_text, words


class ParModel(FiguresModel):
    def show_deals(self, points: Sequence[int], par: Sequence[int]) -> None:
        """Only the finished deals: the par of another would tell something of its cards."""
        lines = [
            (self.tr("Deal {number}").format(number=n), *both)
            for n, both in enumerate(zip(points, par, strict=False), 1)
        ]
        if lines:
            lines.append((self.tr("In all"), sum(line[1] for line in lines), sum(line[2] for line in lines)))
        rows = [(name, str(own), str(aim), "+" * (own > aim) + number_text(own - aim)) for name, own, aim in lines]
        self.show(("", words.name(""), self.tr("Par"), "±"), rows)
