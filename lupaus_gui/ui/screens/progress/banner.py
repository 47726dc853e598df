"""The chief figures of the statistics."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from lupaus_gui.saves.statistics import Statistics
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.panels import Plate


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        titles = self.tr("Series played to the end"), self.tr("Series won"), self.tr("Bids made")
        self.figures = [Label("–", 2, bold=True) for _ in titles]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for figure, title in zip(self.figures, titles, strict=True):
            set_text_colour(figure, ACCENT)
            figure.setContentsMargins(10, 0, 10, 0)
            row.addWidget(plate := Plate(0.2), 1)
            plate.column.addLayout(line := QHBoxLayout())
            line.addWidget(figure)
            line.addWidget(Label(title, wrap=True), 1)

    def show_statistics(self, shown: Statistics) -> None:
        made, deals = sum(bids.made for bids in shown.bids.values()), sum(map(sum, shown.bids.values()))
        texts = *map(str, shown.wins), coach_words.percent(made / deals) if deals else "–"
        for figure, text in zip(self.figures, texts, strict=True):
            figure.setText(text)
