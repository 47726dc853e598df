"""The scorekeeper's screen: the question on the felt, and the sheet beside it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QStackedLayout

from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.play.scorekeeper import Scorekeeper, next_question
from lupaus_gui.play.session import Session
from lupaus_gui.rules.errors import RuleError
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.commands.series import SeriesCommands
from lupaus_gui.ui.dialogs import show_dialog
from lupaus_gui.ui.screens.scorekeeper.correction import CorrectionDialog
from lupaus_gui.ui.screens.scorekeeper.prompt import Prompt
from lupaus_gui.ui.screens.scorekeeper.seating import SeatingDialog
from lupaus_gui.ui.screens.scorekeeper.standings import Standings
from lupaus_gui.ui.sheet.chart import ChartDialog
from lupaus_gui.ui.sheet.view import SheetView
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.digits import Digits
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.screen import GAME_TYPE, Command, Offers, Screen


class ScorekeeperScreen(Screen):
    most_type = GAME_TYPE
    again_requested = Signal()
    evenings_requested = Signal()

    def __init__(self, session: Session, preferences: Preferences, notices: Notices) -> None:
        super().__init__()
        self._commands = SeriesCommands(self, session, preferences, notices)
        self.rules = session.record.sheet.rules, session.record.sheet.first_players
        # The keeper belongs to the session, so that undo outlives a screen that is built again.
        self._preferences = preferences
        self._session, self._keeper = session, session.findChild(Scorekeeper) or Scorekeeper(session, session)
        self.undo_stack = self._keeper.undo_stack
        self._model = SheetModel(session.record, self)
        self.prompt, self.standings, self.sheet = Prompt(), Standings(), SheetView(self._model)
        table, self._stack = Felt(preferences), QStackedLayout()
        self._stack.addWidget(self.prompt)
        self._stack.addWidget(self.standings)
        table.column.addLayout(self._stack, 1)
        table.column.addLayout(self._tools())
        self._halves = layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(table, 10)
        layout.addWidget(self.sheet)
        self.prompt.pad.chosen.connect(self._enter)
        self.sheet.deal_activated.connect(self._correct)
        self.standings.again.clicked.connect(self.again_requested)
        self.standings.home.clicked.connect(self.leave_requested)
        self.standings.evenings.clicked.connect(self.evenings_requested)
        self.standings.resume.clicked.connect(self._resume)
        session.changed.connect(self._show)
        session.changed.connect(self.offers_changed)
        self.undo_stack.indexChanged.connect(self.offers_changed)
        self._show()

    def offers(self) -> Offers:
        stack = self.undo_stack
        steps = (Command.UNDO, stack.undo, stack.canUndo()), (Command.REDO, stack.redo, stack.canRedo())
        return self._commands.all() | {name: command for name, command, possible in steps if possible}

    def shut(self) -> None:
        self._commands.close()
        self.prompt.pad.digits.forget()

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A number can be typed wherever on the screen the focus is."""
        if Digits.takes(event.text()) and not self._session.record.finished and not event.isAutoRepeat():
            self.prompt.show_pad()
            self.prompt.pad.type(event.text())
        elif event.key() == Qt.Key.Key_Backspace and not event.isAutoRepeat():
            self.undo_stack.undo()
        else:
            super().keyPressEvent(event)

    def _tools(self) -> QHBoxLayout:
        self.undo_button, self.redo_button = FeltButton(self.tr("Undo")), FeltButton(self.tr("Redo"))
        self.undo_button.setEnabled(self.undo_stack.canUndo())
        self.redo_button.setEnabled(self.undo_stack.canRedo())
        self.correct_button, self.chart_button = FeltButton(self.tr("Correct a deal…")), FeltButton(self.tr("Chart"))
        self.players_button = FeltButton(self.tr("Players…"))
        self.players_button.clicked.connect(self._ask_seating)
        self.undo_button.clicked.connect(self.undo_stack.undo)
        self.redo_button.clicked.connect(self.undo_stack.redo)
        self.undo_stack.canUndoChanged.connect(self.undo_button.setEnabled)
        self.undo_stack.canRedoChanged.connect(self.redo_button.setEnabled)
        self.correct_button.clicked.connect(self._correct_latest)
        self.chart_button.clicked.connect(self._show_chart)
        tools = QHBoxLayout()
        tools.setSpacing(0)
        tools.setContentsMargins(8, 6, 8, 6)
        for button in (self.undo_button, self.redo_button, self.correct_button, self.players_button, self.chart_button):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Enter still belongs to the pad
            tools.addWidget(button)
        tools.insertStretch(2)
        return tools

    def _show(self) -> None:
        record = self._session.record
        self._model.show(record)
        self._halves.setStretchFactor(self.sheet, min(record.sheet.players, 9) + 2)
        self.correct_button.setEnabled(bool(record.sheet.rows))
        if question := next_question(record):
            self.prompt.ask(record, question)
        else:
            self.prompt.pad.digits.forget()
            self.standings.show_record(record)
        shown = self.prompt if question else self.standings
        self.setFocusProxy(shown)
        if shown is not self._stack.currentWidget():
            self._stack.setCurrentWidget(shown)
            shown.setFocus()

    def _enter(self, answer: int) -> None:
        if question := next_question(self._session.record):
            self.prompt.pad.setFocus()
            try:
                self._keeper.enter(answer)
            except RuleError:
                self.prompt.refuse(question, answer)

    def _resume(self) -> None:
        self._session.end_early(False)

    def _correct_latest(self) -> None:
        self._correct(len(self._session.record.sheet.rows) - 1)

    def _correct(self, number: int) -> None:
        if number < len(self._session.record.sheet.rows):
            seat = max(0, self.sheet.currentIndex().column())
            dialog = CorrectionDialog(self._session.record, number, seat, self._preferences, self)
            dialog.accepted.connect(self._corrected)
            self._open(dialog)

    def _corrected(self) -> None:
        dialog = self.sender()
        assert isinstance(dialog, CorrectionDialog)
        self._keeper.correct(dialog.rows)
        self.setFocus()

    def _ask_seating(self) -> None:
        dialog = SeatingDialog(self._session.record, self._preferences, self)
        dialog.accepted.connect(self._reseated)
        self._open(dialog)

    def _reseated(self) -> None:
        dialog = self.sender()
        assert isinstance(dialog, SeatingDialog)
        self._keeper.rearrange(dialog.record())
        self.setFocus()

    def _show_chart(self) -> None:
        self._open(ChartDialog(self._session.record, self._preferences, self))

    def _open(self, dialog: QDialog) -> None:
        self.prompt.pad.digits.forget()  # the sheet must not change behind the dialog
        show_dialog(dialog)
