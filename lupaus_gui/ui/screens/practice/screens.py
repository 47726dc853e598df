"""Tables whose moves are not kept: a deal tried again, and the guided game."""

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from lupaus_gui.play.game import Phase
from lupaus_gui.play.session import Session
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.table.moment import Action
from lupaus_gui.ui.table.play_screen import PlayScreen
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.notices import announce


class _PracticeScreen(PlayScreen):
    """A table with a few words over the sheet, and a way out."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self.title, self.text = Label("", 1.6, bold=True, wrap=True), Label("", 1.25, wrap=True)
        self.leave = QPushButton()
        self.leave.clicked.connect(self.leave_requested)
        self.words = QWidget()
        column = QVBoxLayout(self.words)
        for widget in (self.title, self.text):
            column.addWidget(widget)
        column.addStretch()
        column.addWidget(self.leave)


class RetryScreen(_PracticeScreen):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self.title.setText(self.tr("Try again"))
        self.text.setText(self.tr("Your series stays as it was."))
        self.leave.setText(self.tr("Back to the review"))
        self.side.insertWidget(0, self.words)

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.phase in (Phase.SUMMARY, Phase.STANDINGS):
            back = Action(self.tr("Back to the review"), self.leave_requested.emit)
            return back, Action(self.tr("Try again"), self.again_requested.emit)
        return super().actions_now()


class GuideScreen(_PracticeScreen):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self.leave.setText(self.tr("Skip the guided game"))
        self.side.insertWidget(0, Scrolled(self.words), 2)
        self.game.changed.connect(self._teach)

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.phase is Phase.STANDINGS:
            again = Action(self.tr("New series"), self.again_requested.emit)
            return again, Action(self.tr("Close"), self.leave_requested.emit)
        return super().actions_now()

    def _teach(self) -> None:
        """A lesson stays until the next one comes up."""
        if (lesson := self._lesson()) and lesson[1] != self.text.text():
            self.title.setText(lesson[0])
            self.text.setText(lesson[1])
            announce(self, ". ".join(lesson))

    def _lesson(self) -> tuple[str, str] | None:
        game, table = self.game, self.game.series.deal.table
        if game.phase is Phase.STANDINGS:
            return self.tr("That is the game"), self.tr(
                "The highest total wins. A full series goes from ten cards down to one and up again. "
                "Whenever you are unsure, press H for a hint."
            )
        if game.phase is Phase.SUMMARY:
            return self.tr("Points"), self.tr(
                "Each trick is worth a point, and taking exactly your bid is worth ten more. "
                "Too many tricks miss the bid just as too few do."
            )
        if table.bidding and table.dealer == PERSON:
            return self.tr("The hook"), self.tr(
                "You deal, so you bid last. The dealer may not make the bids add up to the number of tricks, "
                "so somebody fails in every deal. A barred bid is struck out."
            )
        if table.bidding and game.series.number == 0:
            return self.tr("Bidding"), self.tr(
                "Everyone plays one card, and the best card takes them all. That is a trick. "
                "First you promise how many tricks you will take, from none to all. High cards usually win. "
                "So does the suit of the card turned up in the corner, which is trump."
            )
        if table.bidding:
            return self.tr("Trump"), self.tr(
                "Each deal turns up a new trump card. Even the lowest trump beats every card of another suit, "
                "but you may play one only when you cannot follow that suit. You may also lead one."
            )
        if game.can_play and not table.trick:
            return self.tr("Leading"), self.tr(
                "You start this trick, with any card. Lead high if you want the trick, and low if you do not. "
                "Whoever takes it leads the next."
            )
        if game.can_play:
            return self.tr("Following suit"), self.tr(
                "Play the suit that was led if you have it. Otherwise play anything. "
                "The highest trump takes the trick, or with no trump in it, the highest card of the suit led."
            )
        return None
