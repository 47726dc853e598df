"""How the expert played a deal of a daily series."""

from dataclasses import replace

from PySide6.QtCore import QTimer

from lupaus_gui.play import pacing
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.players import PERSON, Level
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.stepping import SteppingScreen
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Paper

_SLOWER = 1.5  # than the game, since all the moves are new to the watcher


class WatchScreen(SteppingScreen):
    """It plays by itself, until a step is taken by hand."""

    def __init__(self, record: Record, expert: Series, number: int, preferences: Preferences) -> None:
        super().__init__(preferences, self.tr("The expert’s way"))
        self._expert, self._number, self.history = expert, number, expert.deals[number].history()
        self._players = replace(record.players[PERSON], name=words.level(Level.EXPERT), portrait=0), *record.players[1:]
        self.column.addWidget(paper := Paper())
        for title, sheet in ((words.level(Level.EXPERT), expert.sheet), (words.name(""), record.sheet)):
            cell = sheet.cells[number][PERSON]
            line = self.tr("Bid {bid}, {tricks}, {points}")
            paper.column.addWidget(Label(title, bold=True))
            text = line.format(
                bid=cell.bid, tricks=words.tricks(cell.tricks or 0), points=words.points(cell.points or 0)
            )
            paper.column.addWidget(Label(text, wrap=True))
        self.column.addStretch()
        self.play, self.open_hands = FeltButton(self.tr("Play it out")), FeltButton(self.tr("All hands"))
        for button in (self.open_hands, self.play):
            button.setCheckable(True)
            self.column.addWidget(button)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(lambda: self.go_to(self.step + 1))
        self.open_hands.toggled.connect(lambda: self.go_to(self.step))
        self.play.clicked.connect(lambda: self.go_to(self.step % (len(self.history) - 1)))
        for button in (self.earlier, self.later):
            button.clicked.connect(self.shut)
        self.play.setChecked(True)
        self.go_to(0)

    def shut(self) -> None:
        self._pause.stop()
        self.play.setChecked(False)

    def moment(self, deal: Deal) -> Moment:
        moment = Moment.of(self._players, self._expert.at(self._number, deal))
        return replace(moment, open_hands=self.open_hands.isChecked())

    def go_to(self, step: int) -> None:
        super().go_to(step)
        table = self.history[self.step].table
        if table.over or not self.play.isChecked():
            self.shut()
        else:
            self._pause.start(
                round(_SLOWER * (pacing.CARD if table.trick else pacing.TRICK if table.tricks else pacing.BID))
            )
