"""Under a daily series' sheet: its par so far."""

from PySide6.QtCore import QModelIndex, Signal

from lupaus_gui.models.par import ParModel
from lupaus_gui.play.session import Session
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.daily_words import daily_words
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.figures import FiguresView
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.panels import Felt, Paper


class ParPanel(Felt):
    watch_requested = Signal(int)  # a finished deal's number

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(preferences, padding=0.01)
        self._session, self.model = session, ParModel(self)
        self.view, self.watch = FiguresView(self.model, self.tr("Par"), 8), FeltButton(self.tr("Watch the expert"))
        self._waiting = Label(
            self.tr("Par is what the expert scores in your seat. It shows after each deal."), wrap=True
        )
        self.verdict = Label("", 1.25, bold=True, wrap=True)
        self.verdict.setAlignment(lettering.CENTRE)
        set_text_colour(self.verdict, ACCENT.lighter(120))
        self.column.setSpacing(0)
        self.column.addWidget(self.verdict)
        self.column.addWidget(paper := Paper(0.3))
        self.column.addWidget(self.watch)
        paper.column.addWidget(self._waiting)
        paper.column.addWidget(self.view)
        self.view.activated.connect(self._watch)
        self.watch.clicked.connect(lambda: self._watch(self.view.currentIndex()))
        session.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        record = self._session.record
        points = [cells[PERSON].points or 0 for cells in record.sheet.cells[: record.sheet.finished_deals]]
        par = record.daily.par if record.daily else ()
        self.model.show_deals(points, par)
        self.verdict.setText(daily_words.against_par(sum(points), sum(par)))
        self.verdict.setVisible(record.sheet.over and bool(par))
        self._waiting.setVisible(not self.model.rows)
        for part in (self.view, self.watch):
            part.setVisible(bool(self.model.rows))

    def _watch(self, index: QModelIndex) -> None:
        """The chosen deal, or else the latest."""
        latest = self._session.record.sheet.finished_deals - 1
        self.watch_requested.emit(min(index.row(), latest) if index.isValid() else latest)
