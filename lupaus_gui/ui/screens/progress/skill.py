"""The rating, and the costliest kind of mistake with examples from the player's own games."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout

from lupaus_gui.play.statistics import Gathered
from lupaus_gui.play.weaknesses import Example
from lupaus_gui.saves.home import Home
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.rating import RatingPlate

_EXAMPLES = 3


class Skill(RatingPlate):
    example_chosen = Signal(object, object)  # the files of its series, and the example

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home = home
        self._shown: list[tuple[list[Path], Example]] = []
        self.examples = [FeltButton("") for _ in range(_EXAMPLES)]
        self.column.insertLayout(self.column.indexOf(self.weakness), row := QHBoxLayout())
        self.column.removeWidget(self.weakness)
        row.addWidget(self.weakness, 1)
        for number, button in enumerate(self.examples):
            row.addWidget(button)
            button.clicked.connect(partial(self._choose, number))

    def show_gathered(self, gathered: Gathered) -> None:
        if not (assessment := gathered.assessment):
            return
        self.show_assessment(assessment)
        examples = assessment.weaknesses[0].examples[:_EXAMPLES] if assessment.ratings and assessment.weaknesses else []
        rows = [next(row for row in gathered.listing.rows if row.summary is one.series) for one in examples]
        self._shown = [
            ([file.path(self._home) for file in row.files], one) for row, one in zip(rows, examples, strict=True)
        ]
        for button, example in zip(self.examples, examples, strict=False):
            button.setText(self.tr("Example: {points}").format(points=coach_words.loss(example.lost)))
        for number, button in enumerate(self.examples):
            button.setVisible(number < len(examples))
            button.setAccessibleDescription(f"{number + 1}/{len(examples)}")

    def _choose(self, number: int) -> None:
        self.example_chosen.emit(*self._shown[number])
