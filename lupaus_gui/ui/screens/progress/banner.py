"""The chief figures of the statistics, large on the felt."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.saves.statistics import Statistics
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.paint.theme import ON_FELT, ON_FELT_SOFT
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.panels import Felt


class Banner(Felt):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        titles = self.tr("Series played to the end"), self.tr("Series won"), self.tr("Bids made")
        self.figures = [Label("–", 2.6, bold=True) for _ in titles]
        self.column.addLayout(grid := QGridLayout())
        grid.setContentsMargins(16, 10, 16, 14)
        grid.setVerticalSpacing(0)
        for column, (figure, title) in enumerate(zip(self.figures, titles, strict=True)):
            grid.setColumnStretch(column, 1)
            for row, (label, colour) in enumerate(((figure, ON_FELT), (Label(title, wrap=True), ON_FELT_SOFT))):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
                set_text_colour(label, colour)
                grid.addWidget(label, row, column)

    def show_statistics(self, shown: Statistics) -> None:
        made, deals = sum(bids.made for bids in shown.bids.values()), sum(map(sum, shown.bids.values()))
        texts = *map(str, shown.wins), coach_words.percent(made / deals) if deals else "–"
        for figure, text in zip(self.figures, texts, strict=True):
            figure.setText(text)
