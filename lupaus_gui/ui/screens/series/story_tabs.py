"""Beside the standings: the choice between the series' story and its sheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from lupaus_gui.play.judge import Judge
from lupaus_gui.play.session import Session
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.screens.series.story_panel import StoryPanel
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.panels import Felt


class StoryTabs(Felt):
    """It shows either its `story`, which goes under it, or the `sheet` with whatever belongs to that."""

    def __init__(self, session: Session, judge: Judge, preferences: Preferences, sheet: Sequence[QWidget]) -> None:
        super().__init__(preferences)
        self.story, self._sheet = StoryPanel(session, judge, preferences), sheet
        titles = self.tr("The story"), self.tr("Score sheet")
        self.which = Choices(self.tr("Beside the table"), [*map(FeltButton, titles)])
        self.which.show_choice(bool(session.record.daily))  # its par is the first thing to see
        self.which.chosen.connect(self._show_chosen)
        self.column.addWidget(self.which)

    def offer(self, ended: bool) -> None:
        """A series that is taken up again has only its sheet."""
        self.setVisible(ended)
        self._show_chosen()
        if ended:
            self.story.tell()

    def _show_chosen(self) -> None:
        story = not self.isHidden() and self.which.choice == 0
        for part in self._sheet:
            part.setVisible(not story)
        self.story.setVisible(story)
