"""The end of a kept series."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.saves.record import Record
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.words import names, number_text, shortened
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.sheet.chart import LineChart, running_totals
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.fitting import swapped
from lupaus_gui.ui.widgets.labels import FittedText
from lupaus_gui.ui.widgets.notices import announce

_ROWS = 4  # more players than this stand in two columns


class Standings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.chart = FittedText(ACCENT, bold=True), LineChart()
        self.places: list[tuple[FittedText, FittedText]] = []
        self.ranks: list[FittedText] = []
        self._table = QWidget()
        self.evenings = FeltButton(evening_words.all_evenings())
        self.resume = FeltButton(self.tr("Go on playing"))
        self.home = FeltButton(self.tr("Start screen"))
        self.again = FeltButton(self.tr("Play again"), gold=True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # on no button, or one Enter too many would skip the result
        layout, buttons = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(24, 10, 24, 14)
        layout.setSpacing(10)
        layout.addWidget(self.title, 13)
        layout.addWidget(self._table)
        layout.addWidget(self.chart, 56)
        layout.addLayout(buttons)
        buttons.setSpacing(0)
        self._column = layout
        buttons.addStretch()
        for button in (self.resume, self.home, self.evenings, self.again):
            buttons.addWidget(button)
        buttons.addStretch()

    def _seat(self, players: int) -> None:
        left, right = lettering.LEFT, lettering.RIGHT
        self.places = [(FittedText(align=left), FittedText(bold=True, align=right)) for _ in range(players)]
        self.ranks = [FittedText(align=left) for _ in range(players)]
        table, rows = QGridLayout(holder := QWidget()), players if players <= _ROWS else (players + 1) // 2
        table.setVerticalSpacing(0)
        table.setContentsMargins(0, 0, 0, 0)
        for place, (name, total) in enumerate(self.places):
            column, row = divmod(place, rows)
            for offset, part in enumerate((self.ranks[place], name, total), 1):
                table.addWidget(part, row, offset + column * 4)
        for column, width in enumerate((3, 1, 9, 3, 3) if rows == players else (0, 2, 10, 3, 2, 2, 10, 3)):
            table.setColumnStretch(column, width)
        self._table = swapped(self._table, holder)
        self._column.setStretchFactor(holder, rows * 6)

    def show_record(self, record: Record) -> None:
        sheet, called = record.sheet, names(record.players)
        if sheet.players != len(self.places):
            self._seat(sheet.players)
        winners = ", ".join(shortened(called[seat]) for seat in sheet.winners)
        if not sheet.finished_deals:
            self.title.setText(self.tr("No deal was finished"))
        elif len(sheet.winners) == 1:
            self.title.setText(self.tr("{name} wins!").format(name=winners))
        else:
            self.title.setText(self.tr("A shared win: {names}").format(names=winners))
        ranks, totals = sheet.ranks, sheet.totals
        for place, seat in enumerate(sorted(range(sheet.players), key=ranks.__getitem__)):
            name, total = self.places[place]
            self.ranks[place].setText(f"{ranks[seat]}." if sheet.finished_deals else "")
            name.peers = called
            name.setText(called[seat])
            total.setText(number_text(totals[seat]))
        self.chart.plot(running_totals(record))
        self.resume.setVisible(not sheet.over)
        announce(self, self.title.text())
