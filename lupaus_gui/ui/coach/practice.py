"""Tables whose moves are not kept: a deal tried again, and the guided game."""

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from lupaus_gui.play.game import Beat
from lupaus_gui.play.session import Session
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.fitting import Scrolled
from lupaus_gui.ui.notices import announce
from lupaus_gui.ui.table.moment import Action
from lupaus_gui.ui.table.page import TablePage
from lupaus_gui.ui.theme import Label

# With these cards the person must follow suit in the first trick, leads the second deal, and deals the third.
GUIDED_GAME = SeriesCode(HouseRules(Order.DOWN, largest_hand=3), 3, 9683)


class _Unkept(TablePage):
    """A table with a few words over the sheet, and a way out."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self.title, self.text = Label("", 1.6, bold=True, wrap=True), Label("", 1.25, wrap=True)
        self.leave = QPushButton()
        self.leave.clicked.connect(self.home_requested)
        self.words = QWidget()
        column = QVBoxLayout(self.words)
        for widget in (self.title, self.text):
            column.addWidget(widget)
        column.addStretch()
        column.addWidget(self.leave)


class RetryPage(_Unkept):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self.title.setText(self.tr("Try again"))
        self.text.setText(self.tr("Your series stays as it was."))
        self.leave.setText(self.tr("Back to the review"))
        self.side.insertWidget(0, self.words)

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.beat in (Beat.SUMMARY, Beat.STANDINGS):
            return Action("home", self.tr("Back to the review")), Action("again", self.tr("Try again"))
        return super().actions_now()


class GuidePage(_Unkept):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session, preferences)
        self.leave.setText(self.tr("Skip the guided game"))
        self.side.insertWidget(0, Scrolled(self.words), 2)
        self.game.changed.connect(self._teach)

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.beat is Beat.STANDINGS:
            return Action("again", self.tr("New series")), Action("home", self.tr("Close"))
        return tuple(action for action in super().actions_now() if action.key != "review")

    def _teach(self) -> None:
        """A lesson stays until the next one comes up."""
        if (lesson := self._lesson()) and lesson[1] != self.text.text():
            self.title.setText(lesson[0])
            self.text.setText(lesson[1])
            announce(self, ". ".join(lesson))

    def _lesson(self) -> tuple[str, str] | None:
        game, table = self.game, self.game.series.deal.table
        if game.beat is Beat.STANDINGS:
            return self.tr("That is the game"), self.tr(
                "The highest total wins. A full series goes from ten cards down to one and up again. "
                "Whenever you are unsure, press H for a hint."
            )
        if game.beat is Beat.SUMMARY:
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
