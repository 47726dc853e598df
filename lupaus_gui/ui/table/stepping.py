"""A deal that has been played, stepped through on the table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.deal import Deal
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Moment
from lupaus_gui.ui.table.screen import TableScreen
from lupaus_gui.ui.widgets.buttons import FeltButton, StepButton
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.screen import GAME_TYPE


class SteppingScreen(TableScreen):
    """Fill `column`, set `history`, and say in `moment` what each step shows."""

    most_side, most_type = 0.36, GAME_TYPE * 1.05

    def __init__(self, preferences: Preferences, title: str) -> None:
        super().__init__(preferences)
        self.history: Sequence[Deal] = ()
        self.step = 0
        self.back, self.earlier, self.later = FeltButton("‹ " + self.tr("Back")), StepButton("‹"), StepButton("›")
        self._count = Label()
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier.setAccessibleName(self.tr("Previous move"))
        self.later.setAccessibleName(self.tr("Next move"))
        self.back.clicked.connect(self.leave_requested)
        QShortcut(Qt.Key.Key_Escape, self, self.leave_requested.emit)
        for button, key, by in ((self.earlier, Qt.Key.Key_PageUp, -1), (self.later, Qt.Key.Key_PageDown, 1)):
            button.clicked.connect(lambda _=False, by=by: self.go_to(self.step + by))
            QShortcut(key, self, button.click)
        head, steps, felt = QHBoxLayout(), QHBoxLayout(), Felt(preferences, padding=0.1)
        head.addWidget(self.back)
        head.addWidget(Label(title, 1.2, bold=True, wrap=True), 1)
        for part in (self.earlier, self._count, self.later):
            steps.addWidget(part, part is self._count)
        self.column = QVBoxLayout(content := QWidget())
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        felt.column.addLayout(head)
        felt.column.addWidget(Scrolled(content, on_felt=True), 1)
        felt.column.addLayout(steps)
        self.side.addWidget(felt)

    def moment(self, deal: Deal) -> Moment:
        raise NotImplementedError

    def go_to(self, step: int) -> None:
        self.step = step = max(0, min(step, len(self.history) - 1))
        moment = self.moment(deal := self.history[step])
        if deal.table.tricks and not deal.table.trick and not (moment.can_play or moment.prompt):
            moment = replace(moment, phase=Phase.TRICK)
            moment = replace(moment, prompt=commentary.taker(moment))
        self.table.show_moment(moment)
        self._count.setText(self.tr("Move {number} of {moves}").format(number=step, moves=len(self.history) - 1))
